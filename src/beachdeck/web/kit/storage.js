/** @file What this browser remembers. Where storage is blocked or full, it lasts for the visit. */

import { build, root } from "./place.js";

// Sites often share a file host, each with games of its own.
const PREFIX = build.site ? `beachdeck${root.pathname}.` : "beachdeck.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** Each is told of a key that has been saved, and whether it has just come or gone. */
export const watchers = /** @type {Set<(key: string, cameOrWent: boolean) => void>} */ (new Set());

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 * @returns {boolean} Whether it will outlast this visit.
 */
export function save(key, value) {
  const cameOrWent = (load(key) === null) !== (value === null);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  for (const watcher of watchers) watcher(key, cameOrWent);
  return !unsaved.has(key);
}

/**
 * The keys that start this way, less that start.
 * @param {string} start
 */
export function keysUnder(start) {
  const keys = new Set([...unsaved.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked.
  }
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}
