/** @file From a kept deck to the cards that a table takes. */

import { request } from "../app/api.js";
import { t } from "../app/language.js";
import { ticketFor } from "../app/tickets.js";
import { keep, keptDeck, sameRows } from "./shelf.js";

/** @import { Card } from "../kit/types.js" */
/** @import { Deck } from "./shelf.js" */

/**
 * A deck whose last edit was never checked is checked now. One with faults is refused in words.
 * @param {string} game
 * @param {Deck | null} chosen Null is the built-in one.
 * @returns {Promise<Card[] | null>}
 */
export async function cardsOf(game, chosen) {
  if (!chosen) return null;
  const { cards, rows, name } = keptDeck(game, chosen.id) ?? chosen;
  if (cards) return cards;
  const report = await request(`/api/games/${game}/deck/check`, { rows });
  if (report.faults.length > 0) throw { error: t("deck.has_faults", { name }) };
  const kept = keptDeck(game, chosen.id);
  // Unless it was edited meanwhile. A lobby knows its deck by these cards.
  if (kept && sameRows(kept.rows, rows)) keep(game, { ...kept, cards: report.cards });
  return report.cards;
}

/**
 * Gives a waiting table a deck.
 * @param {string} code
 * @param {string} game
 * @param {Deck | null} chosen
 */
export async function sendToTable(code, game, chosen) {
  const deck = await cardsOf(game, chosen);
  const path = `/api/tables/${encodeURIComponent(code)}/deck`;
  await request(path, { token: ticketFor(code)?.token, deck });
}
