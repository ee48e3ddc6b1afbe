/** @file For a game that is being set up: which group it counts for, and who shares the device. */

import { button, choice } from "../app/controls.js";
import { t } from "../app/language.js";
import { link, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { load, save } from "../kit/storage.js";
import { allKeys, groupPage, keyFor, keyOfThisScreen } from "./keys.js";
import { someoneElseButton } from "./new-person.js";

/** @import { Named } from "contract" */
/** @import { Key } from "./keys.js" */

/** @type {(key: Key, look: string) => ReturnType<typeof h>} */
export const groupLink = ({ id, title }, look) =>
  link(`/group/${id}`, { class: ["button", look] }, icon("friends"), h("bdi", null, title));

/**
 * Nothing on a device that is in no group.
 * @param {string} value A group's id, or "" for none.
 * @param {(id: string) => unknown} onPick
 */
export function groupField(value, onPick) {
  const values = [...allKeys().map(({ id }) => id), ""];
  const name = (/** @type {string} */ id) => h("bdi", null, keyFor(id)?.title ?? t("group.none"));
  return values.length > 1 && choice({ label: t("group.counts_for"), value, values, name }, onPick);
}

/**
 * A list that fills when the group answers. If it cannot be had, the next step says why.
 * @param {Key | null} key
 */
export function peopleOf(key) {
  /** @type {Named[]} */
  const list = [];
  const show = (/** @type {import("contract").GroupPage} */ { people }) => {
    list.splice(0, list.length, ...people.map(({ person, name }) => ({ person, name })));
    redraw();
  };
  if (key) groupPage(key).then(show, () => {});
  return list;
}

export class Company {
  /** @type {Key | null} */
  key = null;
  /** Those who play besides this device's person, in order. @type {Named[]} */
  chosen = [];
  /** @type {Named[]} */
  #people = [];
  #fixed = keyOfThisScreen();

  constructor() {
    this.#use(this.#fixed ?? keyFor(load("counts-for")) ?? allKeys()[0] ?? null);
  }

  /** @param {Key | null} key */
  #use(key) {
    [this.key, this.chosen, this.#people] = [key, [], peopleOf(key)];
  }

  /** Nothing on a group's own page. */
  groupField() {
    const pick = (/** @type {string} */ id) => {
      if (id) save("counts-for", id);
      this.#use(keyFor(id));
      redraw();
    };
    return !this.#fixed && groupField(this.key?.id ?? "", pick);
  }

  /** @param {number} most With more, whoever was picked first makes room. */
  peopleField(most) {
    const isChosen = (/** @type {Named} */ who) =>
      this.chosen.some((each) => each.person === who.person);
    const toggle = (/** @type {Named} */ who) => {
      const rest = this.chosen.filter(({ person }) => person !== who.person);
      this.chosen = isChosen(who) ? rest : [...rest, who].slice(-most);
      redraw();
    };
    const add = (/** @type {Named} */ who) => {
      if (who.person === this.key?.person) return;
      if (!this.#people.some(({ person }) => person === who.person)) this.#people.push(who);
      if (!isChosen(who)) toggle(who);
    };
    const chip = (/** @type {Named} */ who) =>
      button(h("bdi", null, who.name), () => toggle(who), { "aria-pressed": isChosen(who) });
    return h(
      "div",
      { class: "people-picker", role: "group", "aria-label": t("group.who") },
      this.#people.filter(({ person }) => person !== this.key?.person).map(chip),
      this.key && someoneElseButton(this.key, add),
    );
  }
}
