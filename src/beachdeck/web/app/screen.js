/**
 * @file One screen shows at a time, with any dialogs over it. Each is drawn from plain data by a
 * function, so whatever changes that data calls `redraw`.
 */

import { create, h } from "../kit/dom.js";
import { addressOf } from "./address.js";

/** @import { Child, Props } from "../kit/dom.js" */

/** @type {(root: HTMLElement, signal: AbortSignal) => unknown} */
let route = () => {};
let paintScreen = () => {};
let leaving = new AbortController();
/** The entry in the history that `closeOnBack` has added. @type {{address: string, isOpen: boolean} | null} */
let dialogsEntry = null;

/** How each open dialog is drawn. @type {Set<() => void>} */
export const overlays = new Set();

/** @param {typeof route} router Shows the screen for the address, until the signal aborts. */
export function startScreens(router) {
  route = router;
  addEventListener("popstate", () => {
    const [inPlace, isOpen] = [dialogsEntry?.address === location.href, dialogsEntry?.isOpen];
    dialogsEntry = null;
    if (!inPlace) enter();
    else if (isOpen) closeDialogs();
  });
  enter();
}

/** @param {string} path */
export function go(path) {
  const { href } = new URL(addressOf(path), location.href);
  history[href === location.href ? "replaceState" : "pushState"](null, "", href);
  enter();
}

/**
 * Makes this the screen's drawing function, and runs it.
 * @param {() => void} paint
 */
export function paintWith(paint) {
  paintScreen = paint;
  redraw();
}

export function redraw() {
  paintScreen();
  for (const paint of overlays) paint();
}

/**
 * A link to another screen.
 * @param {string} path
 * @param {Props | null} props
 * @param {...Child} children
 */
export function link(path, props, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  };
  return h("a", { href: addressOf(path), onclick, ...props }, ...children);
}

/** The modal dialog that is in front, if any is open. */
export function topDialog() {
  return [...document.querySelectorAll("dialog:modal")].at(-1);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * For a dialog that feels like a screen: Back closes it, and the screen behind it stays as it is.
 * @returns {() => void} To call once it has closed.
 */
export function closeOnBack() {
  const entry = { address: location.href, isOpen: true };
  dialogsEntry = entry;
  history.pushState(null, "");
  return () => {
    entry.isOpen = false;
    if (dialogsEntry === entry) history.back();
  };
}

function enter() {
  dialogsEntry = null;
  leaving.abort();
  leaving = new AbortController();
  paintScreen = () => {};
  closeDialogs();
  const root = create(h("div", { id: "screen" }));
  document.getElementById("screen")?.replaceWith(root);
  scrollTo(0, 0);
  void route(root, leaving.signal);
}
