/** @file How far Python has loaded. It shows only to someone who is waiting for it. */

import { t } from "../web/app/language.js";
import { topDialog } from "../web/app/screen.js";
import { create, h, render } from "../web/kit/dom.js";

// The rest of the bar is Python's own start, which cannot be measured.
const DOWNLOAD = 0.85;

export class Progress {
  #element = create(h("div", { class: "getting-ready", role: "status" }));
  /** Null while nothing is loading. @type {number | null} */
  #share = null;

  begin() {
    this.#share = 0;
  }

  /** @param {number} share Of the download. */
  reach(share) {
    this.#share = share;
    if (this.#element.isConnected) this.#paint();
  }

  show() {
    if (this.#share === null) return;
    this.#paint();
    // Whatever is outside a modal dialog is dimmed, and hidden from screen readers.
    (topDialog() ?? document.body).prepend(this.#element);
  }

  end() {
    this.#share = null;
    this.#element.remove();
  }

  #paint() {
    const label = t("site.loading");
    const value = (DOWNLOAD * (this.#share ?? 0)).toFixed(2);
    render(this.#element, h("b", null, label), h("progress", { value, "aria-label": label }));
  }
}
