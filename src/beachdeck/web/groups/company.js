/** @file For a game that is being set up: which group it counts for, and who shares the device. */

import { button, choice } from "../app/controls.js";
import { t } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { load, save } from "../kit/storage.js";
import { allKeys, groupPage, keyFor, keyOfThisScreen } from "./keys.js";
import { someoneElseButton } from "./new-person.js";

/** @import { GroupPage, Named } from "contract" */

export class Company {
  /** @type {import("./keys.js").Key | null} */
  key = null;
  /** Those who play besides this device's person, in order. @type {Named[]} */
  chosen = [];
  /** @type {Named[]} */
  #others = [];
  #fixed = keyOfThisScreen();

  constructor() {
    this.#use(this.#fixed ?? keyFor(load("counts-for")) ?? allKeys()[0] ?? null);
  }

  /** @param {Company["key"]} key */
  #use(key) {
    [this.key, this.chosen, this.#others] = [key, [], []];
    const show = (/** @type {GroupPage} */ { people, you }) => {
      if (this.key !== key) return;
      this.#others = people.filter(({ person }) => person !== you);
      redraw();
    };
    // Opening the table says what is wrong, if the group cannot be had.
    if (key) groupPage(key).then(show, () => {});
  }

  /** Nothing on a group's own page, or on a device that is in none. */
  groupField() {
    const values = [...allKeys().map(({ id }) => id), ""];
    const name = (/** @type {string} */ id) => h("bdi", null, keyFor(id)?.title ?? t("group.none"));
    const pick = (/** @type {string} */ id) => {
      if (id) save("counts-for", id);
      this.#use(keyFor(id));
      redraw();
    };
    const field = { label: t("group.counts_for"), value: this.key?.id ?? "", values, name };
    return !this.#fixed && values.length > 1 && choice(field, pick);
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
      if (!has(this.#others, who)) this.#others.push(who);
      if (!has(this.chosen, who)) toggle(who);
    };
    const chip = (/** @type {Named} */ who) =>
      button(h("bdi", null, who.name), () => toggle(who), {
        "aria-pressed": has(this.chosen, who),
      });
    return h(
      "div",
      { class: "people-picker", role: "group", "aria-label": t("group.who") },
      this.#others.map(chip),
      this.key && someoneElseButton(this.key, add),
    );
  }
}
