/** @file The ways to ask someone to a table: its link, its QR code and its code. */

import { request, site } from "../app/api.js";
import { button } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { fileUrl, root } from "../kit/place.js";
import { load } from "../kit/storage.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Whether other devices can open this page. A tunnel may hide that from the server. */
export function isReachable() {
  return site.address !== null || !LOOPBACK.test(root.hostname);
}

/** The home screen's address for other devices, with no slash at its end. */
export function outsideAddress() {
  return (site.address || root.href).replace(/\/$/, "");
}

/** @param {string} code */
export function qrCode(code) {
  const link = encodeURIComponent(`${outsideAddress()}/t/${code}`);
  return h("img", { class: "qr", src: fileUrl(`api/qr.svg?link=${link}`), alt: t("invite.qr") });
}

/** @param {string} code */
export function invitation(code) {
  const reachable = isReachable();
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
        linkToShare(`/t/${code}`),
      ),
    ),
    !reachable && letIn(),
  );
}

/** @param {string} path */
export function linkToShare(path) {
  const origin = outsideAddress();
  return [
    h("p", { id: "invite-link" }, origin, h("wbr"), path),
    shareButton(origin + path, "invite-link"),
  ];
}

/** Whoever started the server was given its key, in the address that it opened. */
export function letIn() {
  const key = load("owner");
  const open = async () => {
    try {
      site.address = (await request("POST /api/lan", { body: { key } })).address;
      redraw();
    } catch (failure) {
      tell(explain(failure));
    }
  };
  return [
    h("p", { class: "aside" }, t("invite.local", { owner: key !== null })),
    key && button(t("invite.let_in"), open, { look: "sunny", icon: "friends" }),
  ];
}

function canShare() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {string} url
 * @param {string} shownIn The id of the element that has it as its text.
 */
export function shareButton(url, shownIn) {
  const label = t(canShare() ? "invite.share" : "invite.copy");
  return button(label, () => share(url, shownIn), { icon: "copy" });
}

/** @type {(url: string, shownIn: string) => Promise<void>} */
async function share(url, shownIn) {
  // Closing the share sheet counts as a failure, but needs no answer.
  if (canShare()) return navigator.share({ url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(url);
    tell(t("invite.copied"));
  } catch {
    // Over plain HTTP there is no clipboard API, only the old command.
    const text = document.getElementById(shownIn);
    if (text) getSelection()?.selectAllChildren(text);
    tell(t(document.execCommand("copy") ? "invite.copied" : "invite.selected"));
  }
}
