/** @file The preset goes in the address, from a table's rules to their page and on to a new game. */

import { here } from "../app/address.js";

/** @import { Game } from "../app/api.js" */

/**
 * @param {"rules" | "play"} screen
 * @param {Game} game
 * @param {string | undefined} preset
 */
export function presetPath(screen, game, preset) {
  return `/${screen}/${game.name}${preset ? `?preset=${encodeURIComponent(preset)}` : ""}`;
}

/** @param {Game} game */
export function presetInAddress(game) {
  return game.presets.find(({ name }) => name === here().query.get("preset"))?.name;
}
