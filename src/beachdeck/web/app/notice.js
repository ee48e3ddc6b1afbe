/** @file Passing notices, which are shown and spoken, and never in the way of a tap. */

import { create, h } from "../kit/dom.js";

const LEAST_MS = 2200;
const MS_A_LETTER = 45;

const notices = create(h("div", { class: "notices", role: "status" }));
document.body.append(notices);
let timer = 0;

/** @param {string} text */
export function tell(text) {
  if (!text) return;
  // Whatever is outside a modal dialog is dimmed, and hidden from screen readers.
  const host = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (notices.parentNode !== host) host.append(notices);
  notices.replaceChildren(create(h("p", { class: "notice" }, text)));
  clearTimeout(timer);
  timer = setTimeout(hush, LEAST_MS + text.length * MS_A_LETTER);
}

export function hush() {
  notices.replaceChildren();
}
