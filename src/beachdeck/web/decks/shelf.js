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
 */
export function keep(game, deck) {
  save(`deck.${game}.${deck.id}`, deck);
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
 * The cards of the deck last chosen, or null for the built-in one.
 * @param {string} game
 */
export function chosenDeck(game) {
  const id = load(`chosen-deck.${game}`);
  return keptDecks(game).find((deck) => deck.id === id)?.cards ?? null;
}
