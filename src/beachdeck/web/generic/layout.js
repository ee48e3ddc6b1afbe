/** @file Reads a view of an unknown game: what is a pile, what is a seat's, and what is a fact. */

/** @import { Table, View } from "../kit/types.js" */

/** @typedef {{name: string, cards: string[]}} Pile The last card is on top. */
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
 * @returns {{middle: Area, seats: Area[]}}
 */
export function layoutOf({ setup }, view) {
  const ids = new Set(setup.cards.map((card) => card.id));
  const isPile = (/** @type {any} */ value) =>
    [value].flat().every((each) => ids.has(each) || (each === null && value !== null));
  const area = () => /** @type {Area} */ ({ piles: [], facts: [] });
  const layout = { middle: area(), seats: Array.from({ length: setup.players }, area) };

  /**
   * @param {Area} where
   * @param {string} name
   * @param {any} value
   */
  function put(where, name, value) {
    if (isPile(value)) where.piles.push({ name, cards: [value].flat().filter(Boolean) });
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
  return layout;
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
