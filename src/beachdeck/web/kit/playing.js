/** @file The faces of the ordinary 52 cards, for a game that brings no art of its own. */

import { h } from "./dom.js";
import { fileUrl } from "./place.js";

/** @import { Tag } from "./dom.js" */

export const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const CARD = new RegExp(`^(ace|[2-9]|10|jack|queen|king)-of-(${SUITS.join("|")})$`);

/**
 * Where the pips lie, from 0 at the top to 6 at the foot: down both sides, then down the middle.
 * @type {Record<string, [number[], number[]] | undefined>}
 */
const PIPS = {
  ace: [[], [3]],
  2: [[], [0, 6]],
  3: [[], [0, 3, 6]],
  4: [[0, 6], []],
  5: [[0, 6], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  10: [
    [0, 2, 4, 6],
    [1, 5],
  ],
};

/**
 * @param {string} name A suit, a picture card's rank, or `back`.
 * @param {Record<string, any>} [props]
 */
export function playingArt(name, props) {
  return h("img", {
    src: fileUrl(`web/art/playing/${name}.svg`),
    alt: "",
    draggable: "false",
    ...props,
  });
}

/**
 * @param {string} id
 * @returns {Tag | null} Null for any other card.
 */
export function playingFace(id) {
  const [, rank, suit] = CARD.exec(id) ?? [];
  if (!rank) return null;
  const index = h("b", null, rank === "10" ? rank : rank[0].toUpperCase(), playingArt(suit));
  const classes = ["card playing-card", `rank-${rank}`, `suit-${suit}`];
  return h(
    "span",
    { key: id, class: classes, "aria-hidden": true },
    index,
    middle(rank, suit),
    index,
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  const pips = PIPS[rank];
  if (!pips) return h("span", { class: "court" }, playingArt(rank), playingArt(suit));
  const columns = [pips[0], pips[1], pips[0]].map((rows, x) =>
    rows.map((y) => playingArt(suit, { style: { "--x": x, "--y": y }, class: y > 3 && "low" })),
  );
  return h("span", { class: "pips" }, columns);
}
