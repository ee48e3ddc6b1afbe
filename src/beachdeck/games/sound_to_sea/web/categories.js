/** @file The deck's categories, each with its icon and colour. */

import { artUrl, cardFace, cardOf, spokenName } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";

/** @import { Table } from "/web/kit/types.js" */

/** The hues of the drawn icons. */
const HUES = new Map([
  ["wildlife", 90],
  ["plant", 150],
  ["shell", 5],
  ["landmark", 255],
  ["sound-to-sea", 305],
]);
const OTHER_HUE = 205;
// Steps of this angle keep any number of hues well apart.
const GOLDEN_ANGLE = 137.5;

/** @param {Table} table */
export function categories(table) {
  return [...new Set(table.setup.cards.flatMap((card) => card.category ?? []))];
}

/**
 * Null for an X or a Blackbeard.
 * @param {Table} table
 * @param {string} card
 */
export function categoryOf(table, card) {
  return cardOf(table, card).category ?? null;
}

/**
 * @param {Table} table
 * @param {string} category
 */
export function categoryHue(table, category) {
  const own = categories(table).filter((each) => !HUES.has(each));
  return HUES.get(category) ?? OTHER_HUE + own.indexOf(category) * GOLDEN_ANGLE;
}

/**
 * An own deck's categories share one icon, so each has its colour and initial too.
 * @param {Table} table
 * @param {string} category
 */
export function icon(table, category) {
  const drawn = HUES.has(category);
  const src = artUrl(table, `icon-${drawn ? category : "other"}.svg`);
  const turn = drawn ? null : `hue-rotate(${categoryHue(table, category) - OTHER_HUE}deg)`;
  const [initial] = table.categoryName(category);
  return h(
    "span",
    { class: "kind", "data-initial": drawn ? null : initial.toUpperCase(), "aria-hidden": true },
    h("img", { src, alt: "", style: { filter: turn } }),
  );
}

/**
 * @param {Table} table
 * @param {string} card
 */
export function face(table, card) {
  const category = categoryOf(table, card);
  return cardFace(table, card, { corner: category && icon(table, category) });
}

/**
 * "Whelk, 2 points, Shell"
 * @param {Table} table
 * @param {string} card
 */
export function described(table, card) {
  const category = categoryOf(table, card);
  const partner = cardOf(table, card).pairs_with;
  const words = [
    spokenName(table, card),
    category && table.categoryName(category),
    partner && table.t("board.pairs_with", { other: partner }),
  ];
  return words.filter(Boolean).join(", ");
}

/**
 * Cards by category, with those that have none last.
 * @param {Table} table
 * @param {string[]} cards
 */
export function grouped(table, cards) {
  return [...categories(table), null].flatMap((category) =>
    cards.filter((card) => categoryOf(table, card) === category),
  );
}
