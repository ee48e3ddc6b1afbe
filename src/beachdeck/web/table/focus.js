/** @file Leads the keyboard's focus to where the game goes on. */

import { topDialog } from "../app/screen.js";

// So that a key meant for the board does not skip a round's result, or show the next hand.
const GRACE_MS = 800;

// A ring on a card would look like a hint to someone who is tapping.
let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    byKeyboard = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}

/** @param {Element} board */
export function focusBoard(board) {
  if (!byKeyboard || topDialog()) return;
  const first = [".pointed", ".playable", "button"]
    .map((wanted) => board.querySelector(wanted))
    .find((element) => element instanceof HTMLButtonElement);
  first?.focus({ preventScroll: true });
}

/**
 * Moves to the button marked `data-next`, if there is one.
 * @param {Element} stage
 */
export function focusNextStep(stage) {
  const next = stage.querySelector("[data-next]");
  if (next instanceof HTMLElement) setTimeout(() => byKeyboard && next.focus(), GRACE_MS);
}
