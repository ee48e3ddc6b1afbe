/** @file Asks for a person's name, and makes sure before anyone new is added to a group. */

import { button, fallible, form, nameField } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { ask } from "./keys.js";

/** @import { Named } from "contract" */

/**
 * Looser than the server, since it only decides whether to ask.
 * @template {{name: string}} T
 * @param {T[]} people
 * @param {string} name
 */
export function findNamed(people, name) {
  const alike = new Intl.Collator(undefined, { sensitivity: "base", ignorePunctuation: true });
  return people.find((each) => alike.compare(each.name, name) === 0);
}

/**
 * @param {object} asking
 * @param {string} asking.action The key of the dialog's title, and of its button.
 * @param {string} [asking.name]
 * @param {(name: string) => Promise<unknown>} send
 */
export function askForName({ action, name: first = "" }, send) {
  let name = first;
  const { submit, note } = fallible(() => send(name).then(close));
  const close = openDialog({
    title: () => t(action),
    body: () =>
      form(
        { class: "stack" },
        submit,
        nameField(t("page.name"), first, (text) => (name = text), { "data-focus": "" }),
        note(),
        button(t(action), null, { look: "primary" }),
      ),
  });
}

/**
 * @param {import("./keys.js").Key} key
 * @param {(person: Named) => unknown} onAdded Also for a name that the group had already.
 */
export function someoneElseButton(key, onAdded) {
  const add = async (/** @type {string} */ name) =>
    onAdded(await ask(key, "POST /api/groups/{group}/people", { body: { name } }));
  const open = () => askForName({ action: "group.add" }, add);
  return button(t("group.someone_else"), open, { icon: "plus", look: "quiet" });
}
