/** @file Reads a view of an unknown game: what is a pile, what is a seat's, and what is a fact. */

/** @import { Table, View } from "../kit/types.js" */

/** @typedef {{name: string, cards: string[], moves: string[]}} Pile The last card is on top. */
/** @typedef {{name: string, value: unknown}} Fact */
/** @typedef {{piles: Pile[], facts: Fact[]}} Area */

const SEATS = ["seat", "target", "turn"];
const DRAWN_ELSEWHERE = [
  ...["seat", "to_move", "moves", "scores", "winners", "breakdown", "log", "prompt"],
  ...["hand", "hand_sizes"],
];

/**
 * @param {Table} table
 * @param {View} view
 * @param {string[]} moves Each goes to the piles that it is played from.
 * @returns {{hand: Pile, middle: Area, seats: Area[]}}
 */
export function layoutOf({ setup }, view, moves) {
  const ids = new Set(setup.cards.map((card) => card.id));
  const isPile = (/** @type {any} */ value) =>
    [value].flat().every((each) => ids.has(each) || (each === null && value !== null));
  const area = () => /** @type {Area} */ ({ piles: [], facts: [] });
  const hand = { name: "hand", cards: view.hand ?? [], moves: [] };
  const layout = { hand, middle: area(), seats: Array.from({ length: setup.players }, area) };

  /**
   * @param {Area} where
   * @param {string} name
   * @param {any} value
   */
  function put(where, name, value) {
    if (isPile(value)) where.piles.push({ name, cards: [value].flat().filter(Boolean), moves: [] });
    else if (value !== null) where.facts.push({ name, value });
  }

  for (const [name, value] of Object.entries(view)) {
    if (DRAWN_ELSEWHERE.includes(name) || (name === "deck" && typeof value === "number")) continue;
    if (Array.isArray(value) && value.length === setup.players && !isPile(value)) {
      for (const [seat, own] of value.entries()) put(layout.seats[seat], name, own);
    } else {
      put(layout.middle, name, value);
    }
  }
  const piles = [layout.middle, ...layout.seats].flatMap((each) => each.piles);
  for (const move of moves) {
    const named = piles.filter(({ name }) => move.split(" ").includes(name));
    for (const pile of new Set([...named, ...sources(move, moves, hand, piles)])) {
      pile.moves.push(move);
    }
  }
  return layout;
}

/**
 * Where the cards that a move names are. Copies of one may lie anywhere, so it is taken to be in
 * the place that has most of the cards which moves of that kind name, and in the hand if that ties.
 * @param {string} move
 * @param {string[]} moves
 * @param {Pile} hand
 * @param {Pile[]} piles
 */
function sources(move, moves, hand, piles) {
  const words = move.split(" ");
  const alike = moves.map((each) => each.split(" ")).filter(([verb]) => verb === words[0]);
  return words.flatMap((card, at) => {
    const holders = [hand, ...piles].filter(({ cards }) => cards.includes(card));
    const counts = holders.map(
      ({ cards }) => alike.filter((its) => cards.includes(its[at])).length,
    );
    const likeliest = holders.filter((_, each) => counts[each] === Math.max(...counts));
    return likeliest.includes(hand) ? [hand] : likeliest;
  });
}

/**
 * The moves that have one of these names among their words.
 * @param {string[]} moves
 * @param {string[]} names
 */
export function naming(moves, names) {
  return moves.filter((move) => move.split(" ").some((word) => names.includes(word)));
}

/**
 * A field's label: its catalogue's `view.NAME`, or else its own name.
 * @param {Table} table
 * @param {string} name
 */
export function labelOf(table, name) {
  const label = table.t(`view.${name}`);
  if (label !== `view.${name}`) return label;
  return name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

/**
 * Any value in words.
 * @param {Table} table
 * @param {unknown} value
 * @param {string} [name] Its field's.
 * @returns {string}
 */
export function describe(table, value, name = "") {
  if (value === null) return "–";
  if (Array.isArray(value)) return value.map((each) => describe(table, each)).join(", ") || "–";
  if (typeof value === "number" && SEATS.includes(name)) return table.seatName(value);
  if (typeof value === "boolean") return table.t(value ? "generic.yes" : "generic.no");
  if (typeof value === "object") {
    const fields = Object.entries(value);
    return fields
      .map(([key, each]) => `${labelOf(table, key)}: ${describe(table, each, key)}`)
      .join("; ");
  }
  const { cards } = table.setup;
  const text = String(value);
  if (cards.some((card) => card.id === text)) return table.cardName(text);
  return cards.some((card) => card.kind === text) ? table.categoryName(text) : text;
}
