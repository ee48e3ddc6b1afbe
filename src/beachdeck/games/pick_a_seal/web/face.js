/** @file A seal's card, which has no name or points on it. */

import { cardFace } from "/web/kit/cards.js";

/**
 * @param {import("/web/kit/types.js").Table} table
 * @param {string} card
 */
export function face(table, card) {
  return cardFace(table, card, { name: false, points: false });
}
