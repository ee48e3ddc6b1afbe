/** @file Leads the keyboard's focus to where the game goes on. */

import { topDialog } from "../app/screen.js";
import { focusPlay, usingKeyboard } from "../kit/input.js";

// So that a key meant for the board does not skip a round's result, or show the next hand.
const GRACE_MS = 800;

/** @param {Element} board */
export function focusBoard(board) {
  if (usingKeyboard() && !topDialog()) focusPlay(board, board.querySelector("button"));
}

/**
 * Moves to the button marked `data-next`, if there is one.
 * @param {Element} stage
 */
export function focusNextStep(stage) {
  const next = stage.querySelector("[data-next]");
  if (next instanceof HTMLElement) setTimeout(() => usingKeyboard() && next.focus(), GRACE_MS);
}
