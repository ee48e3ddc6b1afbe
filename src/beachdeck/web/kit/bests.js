/** @file A player's personal bests, kept in this browser. */

import { load, save } from "./storage.js";

/**
 * `game` is the best final score alone, and `of2`, `of3`... that among so many players.
 * @typedef {Record<string, number | undefined>} Bests
 */
/** @typedef {{game: string, options: object}} Rules Every option, in the game's order. */

/** The player's own date, as 2030-06-01. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * A daily deal's date in words, unless it is today.
 * @param {string | null | undefined} day
 */
export function pastDay(day) {
  if (!day || day === today()) return null;
  const words = /** @type {const} */ ({ month: "short", day: "numeric", timeZone: "UTC" });
  return new Date(day).toLocaleDateString(document.documentElement.lang, words);
}

/**
 * @param {Rules} rules
 * @returns {Bests}
 */
export function loadBests(rules) {
  return load(keyOf(rules)) ?? {};
}

/**
 * @param {Rules} rules
 * @param {Bests} bests
 */
export function saveBests(rules, bests) {
  save(keyOf(rules), bests);
}

/**
 * House rules change what can be scored, so each set of them has its own bests.
 * @param {Rules} rules
 */
function keyOf({ game, options }) {
  // The usual rows, columns, attributes and copies go unsaid, as in the keys of version 1.0.
  return `${game}.best.${Object.values(options).join(".")}`.replace(/\.5\.6\.5\.3$/, "");
}
