/** @file The games that were finished on this device, and how many it won. */

import { language, t, titleOf } from "../app/language.js";
import { link } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { keysUnder, load, save } from "../kit/storage.js";
import { replayPath } from "../replay/source.js";

/**
 * @typedef {object} Finished
 * @property {string} code
 * @property {number} number Which of the table's games.
 * @property {string} game
 * @property {number[]} mine
 * @property {number[]} winners
 * @property {boolean} [solo] There was nobody to beat.
 */

const SHOWN = 10;
const KEPT = 200;

/** Under a key of its own, so that a reload or a second tab counts it once. @param {Finished} game */
export function keepFinished(game) {
  const key = `finished.${game.code}.${game.number}`;
  if (!game.mine.length || load(key)) return;
  save(key, { ...game, time: Date.now() });
  const old = allFinished().slice(KEPT);
  if (!old.length) return;
  save("finished-earlier", tally(old));
  for (const { code, number } of old) save(`finished.${code}.${number}`, null);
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

export function finishedPanel() {
  const games = allFinished();
  if (!games.length) return null;
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium" });
  const row = (/** @type {(typeof games)[0]} */ each) => {
    const [game, day] = [titleOf(each.game), format.format(each.time)];
    const replay = { class: "button round quiet", "aria-label": t("group.replay", { game, day }) };
    return h(
      "li",
      null,
      h(
        "div",
        null,
        h("small", null, day),
        h("p", null, game, isWon(each) && h("span", { class: "placing won" }, t("finished.won"))),
      ),
      link(replayPath(each), replay, icon("eye")),
    );
  };
  return h(
    "section",
    { key: "finished", class: "panel" },
    h(
      "details",
      { class: "fold" },
      h("summary", null, t("finished.title"), h("small", null, t("finished.tally", tally(games)))),
      h("ol", { class: "group-results" }, games.slice(0, SHOWN).map(row)),
    ),
  );
}
