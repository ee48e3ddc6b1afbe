/** @file The generic board's cards, piles and facts, and what a tap on each does. */

import { cardBack, cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { playingArt, SUITS } from "../kit/playing.js";
import { piece } from "../kit/turns.js";
import { describe, labelOf, naming } from "./layout.js";

/** @import { Child, Props } from "../kit/dom.js" */
/** @import { Table, View } from "../kit/types.js" */
/** @import { Fact, Pile } from "./layout.js" */

/** @typedef {import("../kit/turns.js").Scene<View>} Scene */

/**
 * What the sheet shows: moves to choose from, or else a pile's cards.
 * @typedef {{title: string, moves?: string[], pile?: string, seat?: number}} Look
 */

/**
 * Plays the move, or asks which if there are several.
 * @param {Scene} scene
 * @param {string[]} moves
 * @param {string} title
 */
function tap(scene, moves, title) {
  const { table, state } = scene;
  if (moves.length > 1) return scene.look(JSON.stringify({ title, moves }));
  if (moves.length) return table.play(moves[0]);
  table.tell(table.t(state.moves.length ? "generic.not_now" : "refusal.not_playing", { title }));
}

/**
 * @param {Scene} scene
 * @param {Pile} pile
 * @param {string} card
 * @param {Props} [props]
 */
export function cardPiece(scene, pile, card, props) {
  const label = scene.table.cardName(card);
  const moves = naming(pile.moves, [card]);
  const onclick = () => tap(scene, moves, label);
  return piece(scene, { label, moves, onclick, ...props }, cardFace(scene.table, card));
}

/**
 * @param {Scene} scene
 * @param {number} count
 */
export function deck(scene, count) {
  const { table, state } = scene;
  const title = labelOf(table, "deck");
  const moves = naming(state.moves, ["deck"]);
  const props = {
    class: count > 2 && "thick",
    label: `${title}: ${table.t("kit.cards", { count })}`,
    moves,
    "data-spot": "deck",
    onclick: () => tap(scene, moves, title),
  };
  return named("deck", title, piece(scene, props, count ? cardBack(table) : space(), tag(count)));
}

/**
 * A face-up pile. A tap plays a move that names the pile or its only card, or else spreads it.
 * @param {Scene} scene
 * @param {Pile} pile
 * @param {number} [seat] Whose it is.
 */
export function faceUp(scene, { name, cards, moves }, seat) {
  const { table } = scene;
  const title = labelOf(table, name);
  const top = cards.at(-1);
  const words = [name, ...cards].filter((word) => naming(moves, [word]).length);
  const direct = words.length === 1 && (words[0] === name || cards.length === 1);
  const props = {
    class: cards.length > 2 && "thick",
    label: `${title}: ${top ? table.cardName(top) : table.t("kit.cards", { count: 0 })}`,
    moves,
    "data-spot": seat === undefined && `pile-${name}`,
    onclick: () =>
      direct ? tap(scene, moves, title) : scene.look(JSON.stringify({ title, pile: name, seat })),
  };
  const count = cards.length > 1 && tag(cards.length);
  return named(name, title, piece(scene, props, top ? cardFace(table, top) : space(), count));
}

/**
 * @param {Table} table
 * @param {Fact} fact
 */
export function fact(table, { name, value }) {
  return h(
    "p",
    { key: name, class: "fact" },
    h("span", null, labelOf(table, name)),
    h("strong", null, suitOf([value]), describe(table, value, name)),
  );
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
export function moveButton(scene, move) {
  const { table } = scene;
  const props = { key: move, class: "move", moves: [move], onclick: () => table.play(move) };
  return piece(scene, props, suitOf(move.split(" ")), table.moveName(move));
}

/** @param {unknown[]} words */
function suitOf(words) {
  const suit = SUITS.find((each) => words.includes(each));
  return suit && playingArt(suit, { class: "suit" });
}

/**
 * @param {string} key
 * @param {string} title
 * @param {Child} pile
 */
function named(key, title, pile) {
  const caption = h("span", { class: "caption", "aria-hidden": true }, title);
  return h("div", { key, class: "heap" }, pile, caption);
}

/** @param {number} count */
function tag(count) {
  return h("span", { key: "count", class: "tag" }, count);
}

function space() {
  return h("span", { key: "space", class: "space" });
}
