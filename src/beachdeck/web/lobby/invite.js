/** @file The ways to ask someone to a table: its link, its QR code and its code. */

import { site } from "../app/api.js";
import { button } from "../app/controls.js";
import { t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { h } from "../kit/dom.js";

/** @param {string} code */
export function qrCode(code) {
  return h("img", { class: "qr", src: `/api/tables/${code}/qr.svg`, alt: t("invite.qr") });
}

/** @param {string} code */
export function invitation(code) {
  const origin = (site.address || location.origin).replace(/\/$/, "");
  const path = `/t/${code}`;
  const reachable = site.address !== null;
  const letters = [...code];
  return h(
    "section",
    { class: "panel stack invite" },
    h("h2", null, t("invite.title")),
    h(
      "div",
      { class: "invite-ways" },
      reachable && qrCode(code),
      h(
        "div",
        { class: "stack" },
        h(
          "p",
          { class: "code", role: "img", "aria-label": t("invite.code", { letters }) },
          letters.map((letter) => h("span", null, letter)),
        ),
        h("p", { id: "invite-link" }, origin, h("wbr"), path),
        button(t(canShare() ? "invite.share" : "invite.copy"), () => share(origin + path), {
          icon: "copy",
        }),
      ),
    ),
    !reachable &&
      h("p", { class: "aside" }, t("invite.local"), " ", h("code", null, "beachdeck serve --lan")),
  );
}

function canShare() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** @param {string} url */
async function share(url) {
  // Closing the share sheet counts as a failure, but needs no answer.
  if (canShare()) return navigator.share({ url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(url);
    tell(t("invite.copied"));
  } catch {
    // Over plain HTTP there is no clipboard API, only the old command.
    const text = document.getElementById("invite-link");
    if (text) getSelection()?.selectAllChildren(text);
    tell(t(document.execCommand("copy") ? "invite.copied" : "invite.selected"));
  }
}
