/** @file Puts advice into words that match what is on the board. */

/** @import { BoardModule, Setup, View } from "../kit/types.js" */
/** @import { Narrator } from "../words.js" */

/**
 * `cards` are those that the words name, and `marked` is one that they only point at.
 * @param {{board?: BoardModule, words: Narrator, setup: Setup}} table
 * @param {View} view That of the seat whose move it is.
 * @param {string} move
 * @returns {{text: string, cards: string[], marked?: string | null}}
 */
export function nameMove({ board, words, setup }, view, move) {
  const name = board?.nameMove?.(view, move);
  const named = name ? [name.card, name.other] : move.split(" ").slice(-1);
  return {
    text: name ? words.say("advice", name) : words.move(move),
    cards: named.flatMap((id) => setup.cards.find((card) => card.id === id)?.id ?? []),
    marked: name?.marked,
  };
}
