/** @file What a solo round adds to the player's bests. */

import { loadBests, saveBests } from "/web/kit/bests.js";

/** @import { Table } from "/web/kit/types.js" */
/** @import { Debrief } from "../schema.js" */
/** @import { SealState } from "./types.js" */

/** @typedef {{kind: "chain" | "game" | "daily", count: number, fresh: boolean}} Best */

/**
 * Counts a finished round toward the bests, and returns the ones to show for it. Nothing counts
 * once the game has had a hint.
 * @param {Table} table
 * @param {SealState} state
 * @param {Debrief} debrief
 * @returns {Best[]}
 */
export function countBests(table, state, debrief) {
  if (table.setup.players > 1) return [];
  const saved = loadBests(table.setup);
  /** @type {(kind: Best["kind"], count: number, kept: Record<string, any>, key?: string) => Best} */
  const beat = (kind, count, kept, key = kind) => {
    const fresh = !table.hinted && count > (kept[key] ?? 0);
    if (fresh) kept[key] = count;
    return { kind, count: kept[key] ?? 0, fresh };
  };
  const [score] = state.view.scores;
  const bests = [beat("chain", debrief.own, saved)];
  if (state.over) bests.push(beat("game", score, saved));
  if (state.over && table.day) bests.push(beat("daily", score, saved.days, table.day));
  saveBests(table.setup, saved);
  return bests.filter((best) => best.count > 0);
}
