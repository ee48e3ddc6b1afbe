/** @file Shows a link that holds a secret, to scan with another device or to send. */

import { call } from "../app/api.js";
import { button } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { ticketFor } from "../app/tickets.js";
import { h } from "../kit/dom.js";
import { isReachable, letIn, outsideAddress, shareButton } from "./invite.js";

/**
 * @param {() => string} title
 * @param {() => string} help
 * @param {string} path It goes after a #, which no browser sends to a server.
 */
export function handOver(title, help, path) {
  let [drawn, picture] = ["", ""];
  const draw = async (/** @type {string} */ link) => {
    drawn = link;
    const answer = await call("POST /api/qr.svg", { body: new Blob([link]) });
    picture = URL.createObjectURL(await answer.blob());
    redraw();
  };
  const body = () => {
    const link = `${outsideAddress()}/#${path}`;
    // The link is there to copy even if its picture never comes.
    if (isReachable() && link !== drawn) draw(link).catch(() => {});
    return h(
      "div",
      { class: "stack handing-over" },
      h("p", null, help()),
      picture && h("img", { class: "qr", src: picture, alt: t("hand.qr") }),
      h("p", { id: "handed-link", class: "soft" }, link),
      shareButton(link),
      !isReachable() && letIn(),
    );
  };
  openDialog({ title, body, onClose: () => URL.revokeObjectURL(picture) });
}

/** A button that gives this device's seats at a table to another. @param {string} code */
export function anotherDevice(code) {
  const show = () =>
    handOver(
      () => t("hand.title"),
      () => t("hand.title.help"),
      `t/${code}?key=${ticketFor(code)?.token}`,
    );
  return button(t("hand.title"), show, { icon: "device" });
}
