/** @file Passing notices, which are shown and spoken, and never in the way of a tap. */

import { create, h } from "../kit/dom.js";
import { topDialog } from "./screen.js";

const LEAST_MS = 2200;
const MS_A_LETTER = 45;

const notices = create(h("div", { class: "notices", role: "status" }));
document.body.append(notices);
let timer = 0;

/** @param {string} text */
export function tell(text) {
  if (!text) return;
  // Whatever is outside a modal dialog is dimmed, and hidden from screen readers.
  const dialog = topDialog();
  if (dialog && notices.parentNode !== dialog) {
    dialog.append(notices);
    dialog.addEventListener("close", () => document.body.append(notices));
  }
  notices.replaceChildren(create(h("p", { class: "notice" }, text)));
  clearTimeout(timer);
  timer = setTimeout(hush, LEAST_MS + text.length * MS_A_LETTER);
}

export function hush() {
  notices.replaceChildren();
}
