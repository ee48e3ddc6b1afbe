/** @file Modal dialogs, which are redrawn with the screen. */

import { create, h, render } from "../kit/dom.js";
import { iconButton } from "./controls.js";
import { t } from "./language.js";
import { overlays } from "./screen.js";

/** @import { Child } from "../kit/dom.js" */

/**
 * @param {object} dialog
 * @param {() => string} dialog.title
 * @param {(close: () => void) => Child} dialog.body
 * @param {(close: () => void) => Child} [dialog.foot] Stays in sight while the body scrolls.
 * @param {string} [dialog.look]
 * @param {() => void} [dialog.onClose]
 * @returns {() => void} Closes it.
 */
export function openDialog({ title, body, foot, look, onClose }) {
  const dialog = /** @type {HTMLDialogElement} */ (create(h("dialog", { class: ["sheet", look] })));
  const content = dialog.appendChild(create(h("div", { class: "sheet-content" })));
  const close = () => dialog.close();
  const paint = () => {
    if (!dialog.open && dialog.isConnected) return; // closed, with its event still to come
    dialog.setAttribute("aria-label", title());
    render(
      content,
      h(
        "div",
        { class: "sheet-head" },
        h("h2", null, title()),
        iconButton("close", t("page.close"), close),
      ),
      h("div", { class: "sheet-body stack", tabindex: 0 }, body(close)),
      foot && h("div", { class: "sheet-foot" }, foot(close)),
    );
  };
  dialog.onmousedown = (event) => {
    if (event.target === dialog) close();
  };
  dialog.onclose = () => {
    overlays.delete(paint);
    dialog.remove();
    onClose?.();
  };
  overlays.add(paint);
  paint();
  document.body.append(dialog);
  dialog.showModal();
  // Not `autofocus`, which a browser refuses in another site's frame.
  /** @type {HTMLElement | null} */ (dialog.querySelector("[data-focus]"))?.focus();
  return close;
}
