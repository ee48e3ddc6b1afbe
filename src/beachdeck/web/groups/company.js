/** @file For a game that is being set up: which group it counts for, and who shares the device. */

import { button, choice } from "../app/controls.js";
import { t } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { load, save } from "../kit/storage.js";
import { allKeys, groupPage, keyFor, keyOfThisScreen } from "./keys.js";
import { someoneElseButton } from "./new-person.js";

/** @import { Named } from "contract" */
/** @import { Key } from "./keys.js" */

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
    const has = (/** @type {Named[]} */ list, /** @type {Named} */ { person }) =>
      list.some((each) => each.person === person);
    const toggle = (/** @type {Named} */ who) => {
      const rest = this.chosen.filter(({ person }) => person !== who.person);
      this.chosen = has(this.chosen, who) ? rest : [...rest, who].slice(-most);
      redraw();
    };
    const add = (/** @type {Named} */ who) => {
      if (who.person === this.key?.person) return;
      if (!has(this.#people, who)) this.#people.push(who);
      if (!has(this.chosen, who)) toggle(who);
    };
    const chip = (/** @type {Named} */ who) =>
      button(h("bdi", null, who.name), () => toggle(who), {
        "aria-pressed": has(this.chosen, who),
      });
    return h(
      "div",
      { class: "people-picker", role: "group", "aria-label": t("group.who") },
      this.#people.filter(({ person }) => person !== this.key?.person).map(chip),
      this.key && someoneElseButton(this.key, add),
    );
  }
}
