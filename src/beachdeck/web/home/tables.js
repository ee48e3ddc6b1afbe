/** @file Opens new tables, and remembers how each game was last set up. */

import { request } from "../app/api.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { presetsOf } from "../app/presets.js";
import { go } from "../app/screen.js";
import { keepTicket, tickets } from "../app/tickets.js";
import { transport } from "../app/transport.js";
import { chosenDeck } from "../decks/deck-store.js";
import { deckFields } from "../decks/playable.js";
import { keyOfThisScreen } from "../groups/keys.js";
import { load, save } from "../kit/storage.js";
import { botsOf, nextRival, opponents } from "./ladder.js";

/** @import { Game } from "../app/api.js" */
/** @import { Deck } from "../decks/deck-store.js" */
/** @import { Options } from "../app/presets.js" */

/** @typedef {{bots: number, level: string, preset?: string, options: Options}} Plan `options` go over the preset. */

let opening = false;

/**
 * The last plan for this game, less whatever this server would not accept.
 * @param {Game} game
 * @returns {Plan}
 */
export function lastPlan(game) {
  /** @type {Partial<Plan>} */
  const { bots = 1, level = "", preset = "", options = {} } = load(`plan.${game.name}`) ?? {};
  const presets = presetsOf(game);
  const known = Object.entries(options).filter(([name]) =>
    game.options.some((o) => o.name === name),
  );
  return {
    bots: Math.min(Math.max(bots, game.players[0] - 1), game.players[1] - 1),
    level: nextRival(game) ?? (botsOf(game).includes(level) ? level : botsOf(game)[0]),
    preset: presets.includes(preset) ? preset : presets[0],
    options: Object.fromEntries(known),
  };
}

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export function keepPlan(game, plan) {
  save(`plan.${game.name}`, plan);
}

/**
 * Opens a table and goes to it, or says why not. A second press meanwhile does nothing.
 * @param {Game} game
 * @param {Omit<import("contract").NewTable, "game" | "deck"> & {deck?: Deck | null}} fields
 * @param {import("../groups/keys.js").Key | null} [key] That of the group that it is for.
 */
export async function openTable(game, fields, key = keyOfThisScreen()) {
  if (opening) return;
  opening = true;
  try {
    const name = load("name") || t("avatar.0");
    const settings = { patient: true, pace: load("pace") ?? undefined, ...fields.settings };
    const deck = await deckFields(game.name, fields.deck ?? null);
    const body = {
      game: game.name,
      name,
      avatar: load("animal"),
      ...fields,
      settings,
      deck: null,
      ...deck,
    };
    const { code, token } = await request("POST /api/tables", { body, token: key?.token });
    keepTicket(code, { token, group: key?.id, game: game.name, day: fields.day, names: [] });
    if (!fields.start) await transport.together?.invite(code, fields.display ? undefined : name);
    go(`/t/${code}`);
  } catch (error) {
    tell(explain(error));
  } finally {
    opening = false;
  }
}

/**
 * @param {Game} game
 * @param {Plan} plan
 * @param {Deck | null} [deck]
 */
export function playAgainstBots(game, { bots, level, preset, options }, deck = null) {
  const seats = ["human", ...opponents(game, level, bots)];
  return openTable(game, { seats, preset, options, deck, start: true });
}

/** One against one, by the rules and cards last used. @param {Game} game */
export function playNextRival(game) {
  return playAgainstBots(game, { ...lastPlan(game), bots: 1 }, chosenDeck(game.name));
}

/**
 * Carries on with one that was left half played.
 * @param {Game} game
 * @param {string} day
 */
export function playDaily(game, day) {
  const begun = begunDeal(game, day);
  if (begun) return go(`/t/${begun.code}`);
  return openTable(game, { mode: "daily", day, start: true }, null);
}

/** A real game, by the rules that the lesson taught. @param {Game} game */
export function playWhatWasTaught(game) {
  return playAgainstBots(game, { ...lastPlan(game), preset: presetsOf(game)[0], options: {} });
}

/** @param {Game} game */
export function startLesson(game) {
  return openTable(game, { mode: "lesson", start: true });
}

/**
 * @param {Game} game
 * @param {string} day
 */
export function begunDeal(game, day) {
  return tickets().find((each) => each.game === game.name && each.day === day && !each.done);
}
