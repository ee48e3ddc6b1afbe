/** @file A deck that is at no table, ready for the rules to picture. */

import { looks } from "../kit/looks.js";
import { chosenDeck, contentOfEdition } from "./deck-store.js";
import { checkDeck } from "./drafts.js";
import { rowOf } from "./edits.js";
import { pictureFile } from "./picture-store.js";
import { editionCalled } from "./published.js";

/** @import { Content } from "./deck-store.js" */

const PREVIEW = "preview";

/**
 * The edition with this id, or with none given, the deck that a new game would have.
 * @param {string} game
 * @param {string | null} id Empty for the built-in deck.
 */
export async function deckToShow(game, id) {
  if (id === null) return chosenDeck(game);
  const edition = await editionCalled(id);
  return edition?.game === game ? { ...contentOfEdition(edition), name: edition.title } : null;
}

/**
 * Its cards and pictures, as a table's setup would give them.
 * @param {string} game
 * @param {Content & {name: string}} deck
 */
export async function previewOf(game, { rows, options, faces, name }) {
  const { cards, card_rows } = await checkDeck(game, { rows, options });
  const pictures = new Map();
  for (const [at, { id }] of cards.entries()) {
    const key = rowOf(rows, card_rows[at])?.picture;
    const file = key && (await pictureFile(key).catch(() => null));
    if (file) pictures.set(id, URL.createObjectURL(file));
  }
  looks.set(PREVIEW, { title: name, bare: faces === "bare", pictures });
  return { cards, edition: PREVIEW };
}
