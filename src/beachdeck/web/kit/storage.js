/** @file What this browser remembers. Where storage is blocked or full, it lasts for the visit. */

import { keyOfPlayer } from "./personal.js";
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
function loadAny(key) {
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
function saveAny(key, value) {
  const cameOrWent = (loadAny(key) === null) !== (value === null);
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
function anyKeysUnder(start) {
  const keys = new Set([...unsaved.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked.
  }
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** For what looks after all of a device's players at once. */
export const everyones = { load: loadAny, save: saveAny, keysUnder: anyKeysUnder };

/** This tab's own, so that a change in another cannot hand a game in play to someone else. */
let chosen = /** @type {string | undefined} */ (undefined);

export function currentPlayer() {
  chosen ??= loadAny("player") ?? "";
  return chosen ?? "";
}

/** @param {string} player */
export function choosePlayer(player) {
  chosen = player;
  saveAny("player", player || null);
}

/** The current player's, if it is personal. @type {typeof loadAny} */
export const load = (key) => loadAny(keyOfPlayer(currentPlayer(), key));

/** @type {typeof saveAny} */
export const save = (key, value) => saveAny(keyOfPlayer(currentPlayer(), key), value);

/** @type {typeof anyKeysUnder} */
export const keysUnder = (start) => anyKeysUnder(keyOfPlayer(currentPlayer(), start));
