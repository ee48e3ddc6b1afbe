/** @file What a passed-round device shows between one player's cards and the next's. */

import { button } from "../app/controls.js";
import { t } from "../app/language.js";
import { h } from "../kit/dom.js";
import { avatar } from "../kit/seats.js";

/**
 * @param {import("./session.js").Session} session
 * @param {number} seat
 * @param {() => void} reveal
 */
export function coverPanel({ table, words }, seat, reveal) {
  return h(
    "div",
    { key: seat, class: "panel stack cover" },
    avatar(table, seat),
    h("h2", null, words.text("cover.pass", { seat })),
    h("p", { class: "soft" }, t("cover.no_peeking")),
    button(t("cover.show"), reveal, { look: "primary big", icon: "eye", "data-next": true }),
  );
}
