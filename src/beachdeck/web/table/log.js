/** @file What has happened, in words. */

import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { lookOf } from "../kit/looks.js";
import { avatar } from "../kit/seats.js";

/** @import { Message, Seat, Setup } from "../kit/types.js" */
/** @import { Narrator } from "../words.js" */

/** @typedef {{log: Message[], words: Narrator, seats: Seat[], setup: Setup}} Story */

/**
 * A line for each event that has words. Where the catalogue has `event.TYPE.run`, a seat's events
 * of that type in a row make one line, which is given their `count` and any `cards`.
 * @param {Message[]} events
 * @param {Narrator} words
 * @returns {{at: number, seat: number | null, text: string}[]}
 */
export function linesOf(events, words) {
  const lines = [];
  for (let at = 0, end = 1; at < events.length; at = end++) {
    const { type, seat = null } = events[at];
    const key = `event.${type}.run`;
    while (words.has(key) && events[end]?.type === type && events[end].seat === seat) end++;
    const cards = events.slice(at, end).flatMap((event) => event.card ?? []);
    const run = { seat, count: end - at, cards: cards.length ? cards : null };
    const text = run.count > 1 ? words.text(key, run) : words.say("event", events[at]);
    if (text) lines.push({ at, seat, text });
  }
  return lines;
}

/**
 * The log, scrolled to its end.
 * @param {Story} story
 */
export function logList({ log, words, seats, setup }) {
  const deck = { setup, cardName: (/** @type {string} */ id) => words.card(id) };
  // An owner's cards are known by their pictures sooner than by their names.
  const picture = (/** @type {Message} */ { card }) =>
    card &&
    lookOf(setup)?.pictures.has(card) &&
    cardFace(deck, card, { name: false, points: false });
  const items = linesOf(log, words).map(({ at, seat, text }) =>
    h(
      "li",
      { key: at, class: seat === null && "log-table" },
      seat !== null && avatar({ seats }, seat),
      h("span", null, text),
      picture(log[at]),
    ),
  );
  const props = { class: "log", tabindex: 0, role: "group", "aria-label": t("log.title") };
  return h("div", props, h("ol", null, items));
}

/** @param {() => Story} story */
export function openLog(story) {
  openDialog({ title: () => t("log.title"), body: () => logList(story()), look: "log-sheet" });
}
