/** @file A game's options and deck: to set, and to read. */

import { h } from "../kit/dom.js";
import { lookOf } from "../kit/looks.js";
import { choice, fold, range, stepper } from "./controls.js";
import { t, wordsFor } from "./language.js";
import { departures, nearestPreset, optionWords } from "./presets.js";

/** @import { Game, Value } from "./api.js" */
/** @typedef {import("./presets.js").Options} Options */

const FINE_STEPS = 40;

/**
 * @param {Game} game
 * @param {Options} options
 * @param {(changed: Options) => unknown} onChange Given only the option that was picked.
 */
export function optionFields(game, options, onChange) {
  return game.options.map((option) => {
    const value = options[option.name] ?? option.default;
    const onPick = (/** @type {Value} */ picked) => onChange({ [option.name]: picked });
    const words = optionWords(game, option);
    if (option.values) return choice({ ...words, value, values: option.values }, onPick);
    const all = range(option.least ?? 0, option.most ?? 0);
    const round = (/** @type {number} */ each) =>
      each % 5 === 0 || [option.least, option.default, option.most].includes(each);
    const values = all.length > FINE_STEPS ? all.filter(round) : all;
    return stepper({ ...words, value: Number(value), values }, onPick);
  });
}

/**
 * Every option as a table has it, with those that differ from its preset marked.
 * @param {Game} game
 * @param {{options: Options, own_deck: boolean, edition?: string | null}} setup
 */
export function optionList(game, setup) {
  const preset = nearestPreset(game, setup.options);
  const changed = departures(game, preset, setup.options);
  /** @type {(label: string, value: string, marked: boolean) => ReturnType<typeof h>} */
  const line = (label, value, marked) =>
    h(
      "div",
      null,
      h("dt", null, label),
      h("dd", null, marked && h("mark", { class: "tag" }, t("rules.house_rule")), " ", value),
    );
  const lines = game.options.map((option) => {
    const { label, name } = optionWords(game, option);
    return line(label, name(setup.options[option.name]), changed.includes(option.name));
  });
  const named =
    preset && line(t("rules.which"), wordsFor(game.name).text(`preset.${preset}`), false);
  const title = lookOf(setup)?.title || t("rules.own_deck");
  const deck = (setup.own_deck || setup.edition) && line(t("rules.deck"), title, true);
  return h("dl", { class: "facts" }, named, lines, deck);
}

/**
 * The house rules, folded away under a line that says how many are changed.
 * @param {number} count
 * @param {...import("../kit/dom.js").Child} fields
 */
export function foldedRules(count, ...fields) {
  const summary = [t("rules.house"), h("small", null, t("rules.changed", { count }))];
  return fold(summary, h("div", { class: "stack" }, ...fields));
}
