/** @file Who sits where. */

import { cardBack, signed } from "./cards.js";
import { h } from "./dom.js";
import { fileUrl } from "./place.js";
import { load } from "./storage.js";

/** @import { Child, Tag } from "./dom.js" */
/** @import { Table } from "./types.js" */

const LEVELS = ["random", "easy", "normal", "hard"];

/**
 * @param {Pick<Table, "seats">} table
 * @param {number} seat
 * @returns {Tag}
 */
export function avatar(table, seat) {
  const sitter = table.seats[seat];
  const rival = rivalIn(sitter);
  const picture = rival ? `rival-${rival}` : `avatar-${sitter?.avatar ?? seat}`;
  return h(
    "span",
    { class: "avatar" },
    h("img", { src: fileUrl(`web/art/${picture}.svg`), alt: "" }),
    ((sitter?.kind === "bot" && !rival) || sitter?.stand_in || sitter?.program) &&
      h("img", { class: "avatar-bot", src: fileUrl("web/art/bot.svg"), alt: "" }),
  );
}

/** The id of the rival who sits there, if one does. @param {{level?: string | null}} [sitter] */
export function rivalIn({ level } = {}) {
  return level && !LEVELS.includes(level) ? level : null;
}

/**
 * What to call a seat where there is little room. A player with no name of their own is You.
 * @param {Pick<Table, "mine" | "t" | "seatName">} table
 * @param {number} seat
 */
export function shortName(table, seat) {
  return isYou(table, seat) && !load("name") ? table.t("kit.you") : table.seatName(seat);
}

/**
 * Whether the seat is that of the one person at this device.
 * @param {Pick<Table, "mine">} table
 * @param {number} seat
 */
export function isYou({ mine }, seat) {
  return mine.length === 1 && mine[0] === seat;
}

/**
 * A seat's avatar (as wide as `--avatar`), name, score and standing. Its spot is `seat-N`.
 * @param {Table} table
 * @param {number} seat
 * @param {{score?: number, toMove?: boolean, detail?: Child}} [show]
 * @returns {Tag}
 */
export function seatBadge(table, seat, { score, toMove = false, detail } = {}) {
  const sitter = table.seats[seat];
  const away = table.presence.away.includes(seat);
  const standing = sitter?.program ? "program" : sitter?.help;
  const note = sitter?.stand_in ? "stand_in" : away ? "away" : standing;
  return h(
    "span",
    { class: ["badge", toMove && "to-move", away && "away"], "data-spot": `seat-${seat}` },
    avatar(table, seat),
    h(
      "span",
      { class: "badge-text" },
      h("bdi", { class: "badge-name" }, shortName(table, seat)),
      note && h("span", { class: "badge-note" }, table.t(`kit.seat.${note}`)),
      detail,
    ),
    score !== undefined && [
      h("span", { class: "badge-score", "aria-hidden": true }, signed(score)),
      spoken(table.t("kit.points", { points: score })),
    ],
    toMove && spoken(table.t("kit.seat.to_move")),
  );
}

/**
 * How many cards a seat holds. Its spot is `hand-N`.
 * @param {Table} table
 * @param {number} seat
 * @param {number} count
 */
export function handTally(table, seat, count) {
  return h(
    "span",
    { class: "tally", role: "img", "aria-label": table.t("kit.cards", { count }) },
    h("span", { "data-spot": `hand-${seat}` }, cardBack(table)),
    count,
  );
}

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export function spoken(text) {
  return h("span", { class: "unseen" }, ` ${text} `);
}

/**
 * The other seats in order of play from `seat`'s left; every seat for a spectator.
 * @param {number} players
 * @param {number | null} seat
 */
export function othersOf(players, seat) {
  const first = seat === null ? 0 : seat + 1;
  const seats = Array.from({ length: players }, (_, step) => (first + step) % players);
  return seats.filter((each) => each !== seat);
}
