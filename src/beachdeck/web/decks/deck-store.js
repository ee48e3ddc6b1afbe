/** @file The decks that this browser keeps, and which of them is chosen for the next game. */

import { BACK } from "../kit/looks.js";
import { keysUnder, load, save } from "../kit/storage.js";
import { publishedKey } from "./picture-store.js";

/** @import { Options } from "../app/presets.js" */

/** @typedef {"name" | "kind" | "points" | "count" | "pairs_with"} Column */

/**
 * A kind of card, as typed. `image` is the file that a deck file names for it, and `picture` a key
 * in the picture store.
 * @typedef {Record<Column, string> & {number: number, image?: string, picture?: string}} Row
 */

/** @typedef {"framed" | "bare"} Faces */

/**
 * All that an edit can change. A deck from before editions has only its rows.
 * @typedef {{rows: Row[], options?: Options, faces?: Faces, back?: string}} Content
 */

/**
 * Until it is changed, `published` is the id that the host keeps it under, and `origin` that of the
 * edition that it is a copy of.
 * @typedef {Content & {id: string, name: string, published?: string, origin?: string}} Deck
 */

/** @typedef {import("contract").EditionInfo} Edition */

// As in editions/limits.py.
export const LONGEST_TITLE = 80;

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
 * As text, to compare or to go back to.
 * @param {Content} content
 */
export function snapshot({ rows, options = {}, faces = "framed", back = "" }) {
  return JSON.stringify({ rows, options, faces, back });
}

/** @param {Content} content */
export function pictureKeys({ rows, back }) {
  return [...rows.map((row) => row.picture), back].flatMap((key) => key || []);
}

/** Of every deck, even one whose game is not installed just now. */
export function picturesInUse() {
  const decks = keysUnder("deck.").map((key) => load(`deck.${key}`));
  return new Set(decks.filter((deck) => Array.isArray(deck?.rows)).flatMap(pictureKeys));
}

/**
 * A deck that is not kept yet, under a name that no other has.
 * @param {string} game
 * @param {string} wanted
 * @param {Content} content
 * @returns {Deck}
 */
export function newDeck(game, wanted, content) {
  const decks = keptDecks(game);
  let name = cut(wanted, LONGEST_TITLE);
  for (let copy = 2; decks.some((deck) => deck.name === name); copy += 1) {
    name = `${cut(wanted, LONGEST_TITLE - 4)} ${copy}`;
  }
  const id = Math.max(Date.now(), ...decks.map((deck) => Number(deck.id) + 1));
  return { ...content, id: String(id), name };
}

/** @type {(text: string, letters: number) => string} */
const cut = (text, letters) => [...text].slice(0, letters).join("");

/**
 * @param {Edition} edition
 * @returns {Content}
 */
export function contentOfEdition({ id, options, faces, ...edition }) {
  const rows = edition.rows.map((row, at) => {
    const card = edition.deck[at];
    return edition.pictured.includes(card) ? { ...row, picture: publishedKey(id, card) } : row;
  });
  return { rows, options, faces, back: edition.back ? publishedKey(id, BACK) : "" };
}

/**
 * Keeps a copy of an edition, unless there is one, and chooses it.
 * @param {Edition} edition
 * @param {string} untitled What to call one with no title.
 */
export function adopt(edition, untitled) {
  const { id, game, title } = edition;
  const content = contentOfEdition(edition);
  const same = keptDecks(game).find((deck) => [deck.origin, deck.published].includes(id));
  const deck = same ?? { ...newDeck(game, title || untitled, content), origin: id };
  keep(game, deck);
  choose(game, deck);
  leaveOpen(game, deck);
  return deck;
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
  for (const part of ["deck", "copy"]) save(`${part}.${game}.${deck.id}`, null);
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
