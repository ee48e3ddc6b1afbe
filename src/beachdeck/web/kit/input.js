/** @file Keys and taps that every board treats alike. */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    byKeyboard = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}

/** Whether the last thing pressed was a key. */
export function usingKeyboard() {
  return byKeyboard;
}

/**
 * Arrow keys move the focus to the nearest button that way within `root`, as it is laid out.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Ends it.
 */
export function arrowKeys(root, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const from = centre(event.target);
    let [nearest, least] = [event.target, Infinity];
    for (const button of buttonsOf(event.target.closest("dialog") ?? root)) {
      const to = centre(button);
      const ahead = (to.x - from.x) * way[0] + (to.y - from.y) * way[1];
      const aside = Math.abs((to.x - from.x) * way[1] + (to.y - from.y) * way[0]);
      const distance = ahead + aside * (way[0] ? 8 : 2);
      if (ahead > 16 && distance < least) [nearest, least] = [button, distance];
    }
    nearest.focus();
  };
  root.addEventListener("keydown", onKey, { signal });
}

/**
 * Drops the second half of a double tap, and a held key's repeats. The server's `at` cannot: on a
 * quick connection the second tap already acts on the next state.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Ends it.
 * @param {string} [guarded] A selector for where a second tap is dropped, if not everywhere.
 */
export function singleTaps(root, signal, guarded = "*") {
  let last = { timeStamp: -Infinity, x: 0, y: 0 };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 0) return; // from the keyboard
    const near = Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PX;
    const again = near && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (again && /** @type {Element} */ (event.target).closest(guarded)) event.stopPropagation();
    else last = event;
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  root.addEventListener("click", onClick, { capture: true, signal });
  root.addEventListener("keydown", onKey, { signal });
}

/**
 * Runs `draw`, then moves the focus to something playable if it was in `root` and is no longer on
 * anything playable. So a keyboard player is always where the next move is.
 * @param {HTMLElement} root
 * @param {() => void} draw
 * @param {boolean} [lead] False leaves the focus alone unless its element has gone.
 */
export function keepFocus(root, draw, lead = true) {
  const focused = document.activeElement;
  const within = focused && root.contains(focused);
  draw();
  if (!within) return;
  const buttons = buttonsOf(root.querySelector("dialog[open]") ?? root);
  const kept = buttons.find((button) => button === focused);
  if (kept && (!lead || kept.matches(".playable"))) return;
  focusPlay(root, kept ?? buttons[0]);
}

/**
 * Focuses what is pointed at, or else the first thing that can be played.
 * @param {Element} root
 * @param {HTMLElement | null} [otherwise]
 */
export function focusPlay(root, otherwise) {
  const buttons = buttonsOf(root);
  const first = (/** @type {string} */ wanted) => buttons.find((button) => button.matches(wanted));
  // To someone who is tapping, a focus ring would look like a hint.
  const how = /** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: byKeyboard });
  (first(".pointed") ?? first(".playable") ?? otherwise)?.focus(how);
}

/** @param {Element} root */
function buttonsOf(root) {
  const buttons = [...root.querySelectorAll("button")];
  const shows = (/** @type {Element} */ button) =>
    button.getClientRects().length && getComputedStyle(button).visibility === "visible";
  return buttons.filter((button) => !button.disabled && shows(button));
}

/** @param {Element} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
