/** @file Names a move without its place in the grid, which bears no numbers. */

/** @import { MoveName } from "/web/kit/types.js" */
/** @import { SealState } from "./types.js" */

/**
 * @param {SealState["view"]} view
 * @param {string} move
 * @returns {MoveName | null}
 */
export function nameMove(view, move) {
  const [type, slot] = move.split(" ");
  return slot === undefined ? null : { type, marked: view.grid[Number(slot)] };
}
