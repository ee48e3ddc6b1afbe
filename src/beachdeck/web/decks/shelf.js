/** @file The decks that this browser keeps, and which of them is chosen for the next game. */

import { keysUnder, load, save } from "../kit/storage.js";

/** @import { Card } from "../kit/types.js" */

/** @typedef {"name" | "kind" | "points" | "count" | "pairs_with"} Column */
/** @typedef {Record<Column, string> & {number: number}} Row A kind of card, as typed. */

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} name
 * @property {Row[]} rows
 * @property {Card[] | null} cards What a table takes. Null until the rows have passed the checks.
 */

/**
 * @param {string} game
 * @returns {Deck[]} Oldest first.
 */
export function keptDecks(game) {
  const start = `deck.${game}.`;
  const ids = keysUnder(start).sort();
  return ids.map((id) => load(start + id)).filter((deck) => Array.isArray(deck?.rows));
}

/**
 * @param {string} game
 * @param {string | null} id
 */
export function keptDeck(game, id) {
  return keptDecks(game).find((deck) => deck.id === id) ?? null;
}

/**
 * @param {Row[]} one
 * @param {Row[]} other
 */
export function sameRows(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * A deck that is not kept yet, under a name that no other has.
 * @param {string} game
 * @param {string} wanted
 * @param {Row[]} rows
 * @returns {Deck}
 */
export function newDeck(game, wanted, rows) {
  const taken = new Set(keptDecks(game).map((deck) => deck.name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy += 1) name = `${wanted} ${copy}`;
  return { id: String(Date.now()), name, rows, cards: null };
}

/**
 * @param {string} game
 * @param {Deck} deck
 * @returns {boolean} Whether it will outlast this visit.
 */
export function keep(game, deck) {
  return save(`deck.${game}.${deck.id}`, deck);
}

/**
 * @param {string} game
 * @param {Deck} deck
 */
export function forget(game, deck) {
  save(`deck.${game}.${deck.id}`, null);
}

/**
 * @param {string} game
 * @param {Deck | null} deck Null is the built-in one.
 */
export function choose(game, deck) {
  save(`chosen-deck.${game}`, deck?.id ?? null);
}

/**
 * The deck last chosen, or null for the built-in one.
 * @param {string} game
 */
export function chosenDeck(game) {
  return keptDeck(game, load(`chosen-deck.${game}`));
}

/**
 * Notes which deck the editor opens on.
 * @param {string} game
 * @param {Deck | null} deck
 */
export function leaveOpen(game, deck) {
  save(`open-deck.${game}`, deck?.id ?? null);
}
