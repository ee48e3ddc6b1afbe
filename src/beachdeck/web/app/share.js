/** @file Passes something on by the device's share sheet, or else by the clipboard. */

import { create, h } from "../kit/dom.js";
import { openDialog } from "./dialog.js";
import { t } from "./language.js";
import { tell } from "./notice.js";
import { topDialog } from "./screen.js";

export function canShare() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** @param {{text?: string, url: string}} what */
export async function share(what) {
  // Closing the share sheet counts as a failure, but needs no answer.
  if (canShare()) return navigator.share(what).catch(() => {});
  const whole = [what.text, what.url].filter(Boolean).join("\n");
  if (await copy(whole)) return tell(t("share.copied"));
  openDialog({ title: () => t("share.by_hand"), body: () => h("p", { class: "to-copy" }, whole) });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, only the old command.
    const shown = (topDialog() ?? document.body).appendChild(
      create(h("p", { class: "unseen to-copy" }, text)),
    );
    getSelection()?.selectAllChildren(shown);
    const copied = document.execCommand("copy");
    shown.remove();
    return copied;
  }
}
