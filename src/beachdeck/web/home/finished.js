/** @file The games that were finished on this device, and how many it won. */

import { fold } from "../app/controls.js";
import { dateOf, t, titleOf } from "../app/language.js";
import { allPlayers } from "../app/players.js";
import { link } from "../app/screen.js";
import { loadBests, saveBests, today } from "../kit/bests.js";
import { signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { keyOfPlayer } from "../kit/personal.js";
import { currentPlayer, everyones, keysUnder, load, save } from "../kit/storage.js";
import { correctLink } from "../pad/pads.js";
import { replayPath } from "../replay/source.js";
import { endingOf } from "../table/ending.js";
import { markBeaten } from "./ladder.js";

/**
 * @typedef {object} Finished
 * @property {string} code
 * @property {number} number Which of the table's games.
 * @property {string} game
 * @property {number[]} mine
 * @property {number[]} winners
 * @property {boolean} [solo] There was nobody to beat.
 * @property {number[]} [scores] A game from before scores were kept has none.
 * @property {string[]} [rivals]
 * @property {string[]} [names] In a game with real cards, whose `code` is its score pad's id.
 * @property {import("../table/ending.js").Ending} [ending] For a player with the device to themselves.
 */

const SHOWN = 10;
const KEPT = 200;

/**
 * Under a key of its own, so that a reload or a second tab counts it once.
 * @param {Finished & {scores: number[]}} game
 * @param {{options?: object, hinted?: boolean}} [played] Only a game with no hint sets a best.
 */
export function keepFinished(game, { options, hinted } = {}) {
  const key = `finished.${game.code}.${game.number}`;
  if (!game.mine.length || load(key)) return;
  const ending = game.mine.length === 1 ? countProgress(game, options, !hinted) : undefined;
  save(key, { ...game, ending, time: Date.now() });
  const old = allFinished().slice(KEPT);
  if (!old.length) return;
  save("finished-earlier", tally(old));
  for (const { code, number } of old) save(`finished.${code}.${number}`, null);
}

/**
 * For whoever kept the score, and each of the device's players who took part.
 * @param {import("../pad/pads.js").Pad} pad
 * @param {import("contract").Pad} sums
 */
export function keepRealGame({ id, game, day, player: keeper, scorers }, { scores, winners }) {
  const time = day === today() ? Date.now() : Date.parse(`${day}T12:00`);
  const names = scorers.map(({ name }) => name);
  const played = {
    code: id,
    number: 0,
    game,
    scores,
    winners,
    names,
    solo: names.length < 2,
    time,
  };
  for (const { id: player } of allPlayers()) {
    const mine = scorers.flatMap((scorer, seat) => (scorer.player === player ? [seat] : []));
    const kept = mine.length > 0 || player === keeper || player === currentPlayer();
    everyones.save(keyOfPlayer(player, `finished.${id}.0`), kept ? { ...played, mine } : null);
  }
}

/**
 * @param {Finished & {scores: number[]}} finished
 * @param {object | undefined} options
 * @param {boolean} counts
 */
function countProgress(finished, options, counts) {
  const { game, scores, mine, rivals = [] } = finished;
  if (isWon(finished)) for (const rival of rivals) markBeaten(game, rival);
  const bests = options ? loadBests({ game, options }) : {};
  const [name, score] = [scores.length > 1 ? `of${scores.length}` : "game", scores[mine[0]]];
  const best = bests[name];
  if (options && counts && score > (best ?? -Infinity))
    saveBests({ game, options }, { ...bests, [name]: score });
  return endingOf(finished, mine[0], { best, counts });
}

/**
 * @param {{code: string, number: number}} table
 * @returns {Finished | null}
 */
export function finishedAt({ code, number }) {
  return load(`finished.${code}.${number}`);
}

/** @param {string} game */
export function hasPlayed(game) {
  return allFinished().some((each) => each.game === game && !each.names);
}

/** @returns {(Finished & {time: number})[]} The latest first. */
function allFinished() {
  const all = keysUnder("finished.").flatMap((key) => load(`finished.${key}`) ?? []);
  return all.sort((one, other) => other.time - one.time);
}

/** On a device that is passed round, someone always wins, so that is no win. @param {Finished} game */
function isWon({ mine, winners, solo }) {
  return !solo && mine.length === 1 && winners.includes(mine[0]);
}

/** With those that are too old to be kept one by one. @param {Finished[]} games */
function tally(games) {
  const { count = 0, wins = 0 } = load("finished-earlier") ?? {};
  return { count: count + games.length, wins: wins + games.filter(isWon).length };
}

/** The player's own comes first. @param {Finished} game */
function scoresOf({ scores = [], mine, names }) {
  if (names)
    return names.map((name, seat) =>
      h("span", { class: "placing" }, h("bdi", null, name), ` ${signed(scores[seat])}`),
    );
  const order = [...scores.keys()].sort(
    (a, b) => Number(mine.includes(b)) - Number(mine.includes(a)),
  );
  return (
    scores.length > 0 &&
    h("span", { class: "placing" }, order.map((seat) => signed(scores[seat])).join(" : "))
  );
}

/** @type {(path: string, about: {game: string, day: string}) => ReturnType<typeof h>} */
export const replayLink = (path, about) =>
  link(path, { class: "button round quiet", "aria-label": t("group.replay", about) }, icon("eye"));

export function finishedPanel() {
  const games = allFinished();
  if (!games.length) return null;
  const row = (/** @type {(typeof games)[0]} */ each) => {
    const [game, day] = [titleOf(each.game), dateOf(each.time)];
    const won = isWon(each) && h("span", { class: "placing won" }, t("finished.won"));
    return h(
      "li",
      null,
      h("div", null, h("small", null, day), h("p", null, game, scoresOf(each), won)),
      each.names ? correctLink(each.code) : replayLink(replayPath(each), { game, day }),
    );
  };
  const summary = [t("finished.title"), h("small", null, t("finished.tally", tally(games)))];
  const list = h("ol", { class: "group-results" }, games.slice(0, SHOWN).map(row));
  return h("section", { key: "finished", class: "panel" }, fold(summary, list));
}
