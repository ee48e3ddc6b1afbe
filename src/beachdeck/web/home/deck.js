/** @file Puts the deck workshop in the page's frame. */

import { showProblem } from "../app/frame.js";
import { t } from "../app/language.js";

/**
 * @param {HTMLElement} root
 * @param {import("../app/api.js").Game} _game
 * @param {AbortSignal} _signal
 */
export function showDeck(root, _game, _signal) {
  showProblem(root, () => t("problem.no_deck"));
}
