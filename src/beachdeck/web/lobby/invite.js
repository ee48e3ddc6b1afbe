/** @file The ways to ask someone to a table: its link, its QR code and its code. */

import { request, site } from "../app/api.js";
import { button, problem } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { go, redraw } from "../app/screen.js";
import { canShare, share } from "../app/share.js";
import { transport } from "../app/transport.js";
import { h } from "../kit/dom.js";
import { build, fileUrl, root } from "../kit/place.js";
import { load } from "../kit/storage.js";

/** @import { Child } from "../kit/dom.js" */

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
export function invitation(code) {
  if (build.site) return transport.together && invitationOnSite(transport.together, code);
  const link = `${outsideAddress()}/t/${code}`;
  const reachable = isReachable();
  const letters = [...code];
  const typed = h(
    "p",
    { class: "code", role: "img", "aria-label": t("invite.code", { letters }) },
    letters.map((letter) => h("span", null, letter)),
  );
  const picture = reachable && fileUrl(`api/qr.svg?link=${encodeURIComponent(link)}`);
  return panel(ways(link, picture, typed, linkToShare(`/t/${code}`)), !reachable && letIn());
}

/**
 * There is no code to type, since six letters are too few for a public relay.
 * @param {import("../../site/together.js").Together} together
 * @param {string} code
 */
function invitationOnSite(together, code) {
  const link = together.linkTo(code);
  if (!link) {
    const invite = () => together.invite(code, load("name")).then(() => go(`/t/${code}`));
    return (
      isSecureContext &&
      panel(whoSeesAddress(), button(t("new.friends"), invite, { icon: "friends" }))
    );
  }
  const shown = h("p", { id: "invite-link", class: "long" }, link);
  const help = t(isReachable() ? "together.keep_open" : "together.local");
  return panel(
    ways(link, together.pictureOf(link), shown, shareButton(link)),
    together.isHere(code) && (problem(together.trouble(code)) || h("p", { class: "soft" }, help)),
  );
}

export function whoSeesAddress() {
  return transport.together && h("p", { class: "soft privacy" }, t("together.privacy"));
}

/** @param {...Child} content */
function panel(...content) {
  return h(
    "section",
    { class: "panel stack invite" },
    h("h2", null, t("invite.title")),
    ...content,
  );
}

/**
 * @param {string} link
 * @param {string | false} picture The address of its QR code.
 * @param {...Child} others
 */
function ways(link, picture, ...others) {
  return h(
    "div",
    { class: "invite-ways", "data-invitation": link },
    picture && h("img", { class: "qr", src: picture, alt: t("invite.qr") }),
    h("div", { class: "stack" }, ...others),
  );
}

/** @param {string} path */
export function linkToShare(path) {
  const origin = outsideAddress();
  return [h("p", { id: "invite-link" }, origin, h("wbr"), path), shareButton(origin + path)];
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

/** @param {string} url */
export function shareButton(url) {
  const label = t(canShare() ? "invite.share" : "invite.copy");
  return button(label, () => share({ url }), { icon: "copy" });
}
