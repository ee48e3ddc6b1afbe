/** @file Asks before something that cannot be undone. */

import { button } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { h } from "../kit/dom.js";

/**
 * @param {string} key The action's label; with `.ask` after it, the question.
 * @param {Record<string, string | number>} given
 * @param {() => unknown} action
 */
export function confirmThen(key, given, action) {
  openDialog({
    title: () => t(key, given),
    body: () => h("p", null, t(`${key}.ask`, given)),
    foot: (close) => [
      button(t("group.cancel"), close, { "data-focus": "" }),
      button(t(key, given), () => [close(), action()], { look: "primary" }),
    ],
  });
}
