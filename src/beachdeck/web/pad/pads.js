/** @file The score pads that this device keeps. Each tap is stored at once, and read back by any tab. */

import { site } from "../app/api.js";
import { randomId } from "../app/attempts.js";
import { t } from "../app/language.js";
import { boxPreset, nearestPreset, optionsUnder } from "../app/presets.js";
import { link } from "../app/screen.js";
import { allKeys, keyFor } from "../groups/keys.js";
import { today } from "../kit/bests.js";
import { icon } from "../kit/icons.js";
import { currentPlayer, keysUnder, load, save } from "../kit/storage.js";

/** @typedef {Record<string, (number | string)[]>} Entry The taps on each line. */

/**
 * @typedef {object} Scorer
 * @property {string} name
 * @property {string} [player] On this device.
 * @property {string} [person] In the group.
 * @property {(Entry | null)[]} rounds
 */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {string} game
 * @property {number} time When it was begun.
 * @property {string} day
 * @property {string | undefined} preset
 * @property {import("../app/presets.js").Options} options House rules on top of the preset.
 * @property {string} deck The id of one of this device's, or "" to tap points.
 * @property {string} player Who keeps it, though any of the device's players may carry on.
 * @property {string} group The one that it counts for, or "".
 * @property {Scorer[]} scorers In the order of play.
 * @property {"setup" | "scoring" | "saved"} step
 * @property {boolean} [wasSaved]
 */

const KEPT = 50;
const BLANKS_KEPT = 10; // for the players and rules that they name

/** @type {(id: string | null) => Pad | null} */
export const loadPad = (id) => load(`pad.${id}`);

/** @param {Pad} pad */
export const savePad = (pad) => save(`pad.${pad.id}`, pad);

/** @param {Pad} pad */
export const dropPad = (pad) => save(`pad.${pad.id}`, null);

/** @param {Pad} pad */
export const padPath = ({ game, id }) => `/score/${game}?id=${id}`;

/** @param {Pad} pad */
export const hasEntries = (pad) => pad.scorers.some(({ rounds }) => rounds.some(Boolean));

/** Leads back to a saved game's pad, on the device that has it. @param {string} id */
export function correctLink(id) {
  const pad = loadPad(id);
  const looks = { class: "button round quiet", "aria-label": t("pad.correct") };
  return pad && link(padPath(pad), looks, icon("pencil"));
}

/** The latest first. */
function allPads() {
  const all = keysUnder("pad.").flatMap((id) => loadPad(id) ?? []);
  return all.sort((one, other) => other.time - one.time);
}

/** Whether it has scores that its saved result lacks. @param {Pad} pad */
export const isOpen = (pad) => hasEntries(pad) && pad.step !== "saved";

/**
 * The latest whose score is being kept.
 * @param {string | null} group If it must be this group's.
 * @param {string} [game]
 */
export function openPad(group, game) {
  return allPads().find(
    (pad) => isOpen(pad) && (group ?? pad.group) === pad.group && (game ?? pad.game) === pad.game,
  );
}

/** Where Keep score leads. @param {string | null} [group] */
export function scorePath(group = null) {
  const game = (openPad(group) ?? allPads()[0])?.game ?? site.games[0]?.name;
  return `/score/${game}${group ? `?group=${group}` : ""}`;
}

/**
 * For those who played last, by the rules that they last had in this game.
 * @param {import("../app/api.js").Game} game
 * @param {string | null} asked A group's id.
 */
export function newPad(game, asked) {
  const all = allPads();
  const [last] = all;
  const group =
    last?.group === "" && !asked ? "" : ((keyFor(asked ?? last?.group) ?? allKeys()[0])?.id ?? "");
  const preset = boxPreset(game) ?? nearestPreset(game, optionsUnder(game, "printed"));
  const { options = {}, deck = "" } =
    all.find((pad) => pad.game === game.name && pad.preset === preset) ?? {};
  const scorers = last?.group === group ? last.scorers : [];
  const player = currentPlayer();
  return blankPad({
    game: game.name,
    preset,
    options,
    deck,
    player,
    group,
    scorers,
    step: "setup",
  });
}

/**
 * Another game like this one. The oldest pads make room for it.
 * @param {Omit<Pad, "id" | "time" | "day">} like
 * @returns {Pad}
 */
export function blankPad(like) {
  const all = allPads();
  const [saved, blank] = [
    all.filter((pad) => pad.step === "saved"),
    all.filter((pad) => !hasEntries(pad)),
  ];
  for (const old of [...saved.slice(KEPT), ...blank.slice(BLANKS_KEPT)]) dropPad(old);
  const scorers = like.scorers.map((scorer) => ({ ...scorer, rounds: [] }));
  return { ...like, id: randomId(), time: Date.now(), day: today(), scorers, wasSaved: false };
}
