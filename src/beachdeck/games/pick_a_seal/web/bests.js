/** @file A solo player's personal bests, kept in this browser. */

import { load, save } from "/web/kit/storage.js";

/** @import { Table } from "/web/kit/types.js" */
/** @import { Debrief, SealState } from "./types.js" */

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
  // House rules change what can be scored, so each set of them has its own bests.
  const key = `pick-a-seal.best.${Object.values(table.setup.options).join(".")}`;
  const saved = { ...load(key) };
  if (table.day && saved.day !== table.day) Object.assign(saved, { day: table.day, daily: 0 });
  const beat = (/** @type {Best["kind"]} */ kind, /** @type {number} */ count) => {
    const fresh = !table.hinted && count > (saved[kind] ?? 0);
    if (fresh) saved[kind] = count;
    return { kind, count: saved[kind] ?? 0, fresh };
  };
  const bests = [beat("chain", debrief.own)];
  if (state.over) bests.push(beat("game", state.view.scores[0]));
  if (state.over && table.day) bests.push(beat("daily", state.view.scores[0]));
  save(key, saved);
  return bests.filter((best) => best.count > 0);
}
