/** @file The preset goes in the address, from a table's rules to their page and on to a new game. */

import { here } from "../app/address.js";

/** @import { Game } from "../app/api.js" */

/**
 * @param {"rules" | "play" | "score"} screen
 * @param {Game} game
 * @param {string | undefined} preset
 * @param {string | null} [edition] A table's, where "" is the built-in deck.
 */
export function presetPath(screen, game, preset, edition = null) {
  const query = new URLSearchParams(preset ? { preset } : {});
  if (edition !== null) query.set("edition", edition);
  return `/${screen}/${game.name}?${query}`.replace(/\?$/, "");
}

/** @param {Game} game */
export function presetInAddress(game) {
  return game.presets.find(({ name }) => name === here().query.get("preset"))?.name;
}
