/** @file The editor's cards, drawn as a table will draw them. */

import { pictureOf } from "../app/api.js";
import { t, wordsFor } from "../app/language.js";
import { cardBack, cardFace, spokenName } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { BACK, looks } from "../kit/looks.js";
import { pictureAddress } from "./picture-store.js";

/** @import { Tag } from "../kit/dom.js" */
/** @import { Place, DeckEditor } from "./editor.js" */

/** @typedef {{place: Place, id: string, name: string, spoken: string, note: string, face: Tag}} Sample */

const EDITION = "in the editor";

/**
 * One for each row that has no fault, and one for the back.
 * @param {DeckEditor} editor
 * @returns {Sample[]}
 */
export function samplesOf(editor) {
  const game = editor.info;
  const { cards = [], card_rows: rows = [] } = editor.report ?? {};
  const address = (/** @type {Place} */ place) => pictureAddress(editor.pictureAt(place));
  const pictures = new Map(cards.map((card, at) => [card.id, address(rows[at])]));
  pictures.set(BACK, address("back"));
  looks.set(EDITION, { title: "", bare: editor.content.faces === "bare", pictures });
  const words = wordsFor(game.name, { cards });
  const table = {
    setup: { game: game.name, players: 0, options: {}, cards, own_deck: true, edition: EDITION },
    art: game.art,
    cardName: words.card.bind(words),
    t: words.text.bind(words),
  };
  const faces = cards.map(({ id, kind, count }, at) => {
    const icon = pictureOf(game, `icon-${kind}`);
    const corner = icon && h("img", { src: icon, alt: "" });
    const face = cardFace(table, id, game.decks ? { corner } : { name: false, points: false });
    const name = words.card(id);
    const [spoken, note] = game.decks ? [spokenName(table, id), `× ${count}`] : [name, name];
    return { place: rows[at], id, name, spoken, note, face };
  });
  const name = t("deck.back");
  return [
    ...faces,
    { place: "back", id: "back", name, spoken: name, note: name, face: cardBack(table) },
  ];
}
