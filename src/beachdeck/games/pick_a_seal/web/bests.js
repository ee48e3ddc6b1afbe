/** @file What a solo round adds to the player's bests. */

import { loadBests, saveBests } from "/web/kit/bests.js";

/** @import { Table } from "/web/kit/types.js" */
/** @import { Debrief } from "../schema.js" */

/** @typedef {{count: number, fresh: boolean}} Best */

/**
 * Counts a finished round's chain toward the best, unless the game has had a hint.
 * @param {Table} table
 * @param {Debrief} debrief
 * @returns {Best | null} What to show for it.
 */
export function countBest(table, { own }) {
  if (table.setup.players > 1) return null;
  const saved = loadBests(table.setup);
  const fresh = !table.hinted && own > (saved.chain ?? 0);
  if (fresh) saveBests(table.setup, { ...saved, chain: own });
  const count = fresh ? own : saved.chain;
  return count ? { count, fresh } : null;
}
