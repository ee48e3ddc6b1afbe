/** @file Names a move by the cards that it touches, since the spaces bear no numbers. */

/** @import { MoveName } from "/web/kit/types.js" */
/** @import { View } from "../schema.js" */

/**
 * @param {View} view
 * @param {string} move
 * @returns {MoveName | null}
 */
export function nameMove(view, move) {
  const [type, first, second] = move.split(" ");
  const own = view.reefs[view.seat ?? 0].creatures;
  if (type === "flip") return { type };
  if (type === "place") return { type, card: first, other: own[Number(second)] };
  if (type === "protect") return { type, card: own[Number(first)] };
  if (move === "draw pool") return { type: "take", card: view.pool.at(-1) };
  if (type !== "shark") return null;
  const target = Number(first);
  return { type, target, card: view.reefs[target].creatures[Number(second)] };
}
