/** @file The illustrated rules. */

import { request } from "../app/api.js";
import { language, wordsFor } from "../app/language.js";
import { departures, nearestPreset } from "../app/presets.js";
import { cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";

/** @import { Game } from "../app/api.js" */
/** @import { Tag } from "../kit/dom.js" */

/** @typedef {Partial<import("../kit/types.js").Setup>} Deck */

const PLAIN_TAGS = "blockquote br code em li ol p strong table tbody td th thead tr ul".split(" ");
const HEADINGS = ["h2", "h3", "h4"];

/**
 * @param {Game} game
 * @param {import("../app/presets.js").Options} options The text has their numbers in it.
 * @param {number} level That of the text's main headings, under the title of whatever shows it.
 * @param {Deck} [deck] A table's, whose own cards are then the ones shown.
 */
export async function rulesText(game, options, level, deck = {}) {
  const { html } = await request(
    "GET /api/games/{name}/rules/{language}",
    rulesAsked(game, options),
  );
  return fromHtml(html, game, level, deck);
}

/**
 * What a call needs, to give the rules under these options.
 * @param {Game} game
 * @param {import("../app/presets.js").Options} options
 */
export function rulesAsked(game, options) {
  const preset = nearestPreset(game, options);
  /** @type {Record<string, string>} */
  const query = preset ? { preset } : {};
  // A site has each preset's text ready, and must start Python for any other.
  if (departures(game, preset, options).length) query.options = JSON.stringify(options);
  return { name: game.name, language: language(), query };
}

/**
 * @param {string} html
 * @param {Game} game
 * @param {number} level
 * @param {Deck} [deck]
 */
export function fromHtml(html, game, level, deck = {}) {
  return childrenOf(new DOMParser().parseFromString(html, "text/html").body, game, level, deck);
}

/**
 * Rebuilds the text from known tags and no attributes, with a card for each `card:ID` image.
 * @param {Element} parent
 * @param {Game} game
 * @param {number} level
 * @param {Deck} deck
 * @returns {(Tag | string)[]}
 */
function childrenOf(parent, game, level, deck) {
  return [...parent.childNodes].flatMap((node) => {
    if (!(node instanceof Element)) return [node.textContent ?? ""];
    const tag = node.localName;
    if (tag === "h1") return [];
    if (tag === "img") return [picture(node, game, deck)];
    // A bold lead-in, such as "Ruling:", marks what is our own.
    if (tag === "strong" && node.textContent?.endsWith(":")) {
      return [h("mark", { class: "tag" }, node.textContent)];
    }
    const plain = PLAIN_TAGS.includes(tag) ? tag : "span";
    const name = HEADINGS.includes(tag) ? `h${level + HEADINGS.indexOf(tag)}` : plain;
    const gallery = !node.textContent?.trim() && node.querySelector("img");
    return [h(name, { class: gallery && "gallery" }, childrenOf(node, game, level, deck))];
  });
}

/**
 * @param {Element} image
 * @param {Game} game
 * @param {Deck} deck
 */
function picture(image, game, deck) {
  const id = image.getAttribute("src")?.replace(/^card:/, "");
  const alt = image.getAttribute("alt") ?? "";
  const cards = [deck.cards, game.cards].find((each) => each?.some((card) => card.id === id));
  return id && cards ? pictured(game, { ...deck, cards }, id, alt) : alt;
}

/**
 * Every card of a table's deck, since the text pictures only the game's usual ones.
 * @param {Game} game
 * @param {Deck} deck
 */
export function deckGallery(game, deck) {
  const cards = deck.cards ?? [];
  const words = wordsFor(game.name, { cards });
  const each = cards.map(({ id, count }) =>
    pictured(game, deck, id, `${words.card(id)} ×\u00a0${count}`),
  );
  return h("div", { class: "rules-text" }, h("p", { class: "gallery" }, each));
}

/**
 * @param {Game} game
 * @param {Deck} deck
 * @param {string} id
 * @param {string} caption
 */
function pictured(game, { cards = [], edition = null }, id, caption) {
  const words = wordsFor(game.name, { cards });
  const setup = { game: game.name, cards, edition, players: 0, options: {}, own_deck: false };
  const allAlike = cards.every((card) => card.points === cards[0].points);
  const show = { name: false, points: allAlike ? false : undefined };
  const face = cardFace({ setup, cardName: (card) => words.card(card) }, id, show);
  return h("span", { class: "pictured" }, face, h("small", null, caption));
}
