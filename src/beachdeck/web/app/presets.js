/** @file A game's named sets of options, which a player picks before any house rule. */

import { h } from "../kit/dom.js";
import { load, save } from "../kit/storage.js";
import { choice } from "./controls.js";
import { t, wordsFor } from "./language.js";

/** @import { Game, Option, Value } from "./api.js" */
/** @typedef {Record<string, Value>} Options */

const FIRST = "family";

/** The one that is offered first comes first. Of two that are the same, one is enough. @param {Game} game */
export function presetsOf(game) {
  const names = game.presets.map((preset) => preset.name);
  const all = names.includes(FIRST) ? [FIRST, ...names.filter((name) => name !== FIRST)] : names;
  const rules = all.map((name) => JSON.stringify(optionsUnder(game, name)));
  return all.filter((_, at) => rules.indexOf(rules[at]) === at);
}

/**
 * Every option's value. With no preset, the defaults hold.
 * @param {Game} game
 * @param {string | undefined} preset
 * @param {Options} [changes]
 * @returns {Options}
 */
export function optionsUnder(game, preset, changes) {
  const defaults = Object.fromEntries(game.options.map((each) => [each.name, each.default]));
  return { ...defaults, ...game.presets.find(({ name }) => name === preset)?.options, ...changes };
}

/**
 * The names of the options that are not as the preset has them.
 * @param {Game} game
 * @param {string | undefined} preset
 * @param {Options} options
 */
export function departures(game, preset, options) {
  const usual = optionsUnder(game, preset);
  return Object.keys(usual).filter((name) => (options[name] ?? usual[name]) !== usual[name]);
}

/**
 * A table keeps its options and no preset's name, so this tells which one it started from.
 * @param {Game} game
 * @param {Options} options
 * @returns {string | undefined}
 */
export function nearestPreset(game, options) {
  const distance = (/** @type {string} */ preset) => departures(game, preset, options).length;
  return presetsOf(game).sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * What the real cards were last read about or scored by.
 * @param {Game} game
 * @returns {string | undefined}
 */
export function boxPreset(game) {
  return presetsOf(game).find((name) => name === load(`box.${game.name}`));
}

/** @type {(game: Game, preset?: string) => void} */
export const keepBoxPreset = (game, preset) => void save(`box.${game.name}`, preset ?? null);

/**
 * An edition's house rules, which go on top of whichever preset is chosen. The editor and `tune`
 * write out every option, so theirs are those that depart from the preset that they started from.
 * @param {Game} game
 * @param {Options} [options] The edition's.
 * @returns {{preset?: string, options: Options}}
 */
export function ownRules(game, options = {}) {
  if (!namesAll(game, options)) return { options };
  const preset = nearestPreset(game, options);
  const own = departures(game, preset, options).map((name) => [name, options[name]]);
  return { preset, options: Object.fromEntries(own) };
}

/**
 * What a waiting table takes from an edition: only the rules that the one before it did not have,
 * so that the host's own changes stand.
 * @param {Game} game
 * @param {Options} [options]
 * @param {Options} [before]
 * @returns {Options}
 */
export function newRules(game, options = {}, before = {}) {
  const old = namesAll(game, options) ? optionsUnder(game, presetsOf(game)[0], before) : before;
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== old[name]));
}

/** @type {(game: Game, options: Options) => boolean} */
const namesAll = (game, options) =>
  game.options.length > 0 && game.options.every(({ name }) => name in options);

/**
 * @param {Game} game
 * @param {Option} option
 */
export function optionWords(game, option) {
  const words = wordsFor(game.name);
  /** @type {(suffix: string, otherwise: string) => string} */
  const text = (suffix, otherwise) => {
    const key = `option.${option.name}${suffix}`;
    return words.has(key) ? words.text(key) : otherwise;
  };
  return {
    label: text("", option.name),
    help: text(".help", ""),
    name: (/** @type {Value} */ value) => text(`.${value}`, String(value)),
  };
}

/**
 * The presets side by side, over a line on how the chosen one differs from the box.
 * @param {Game} game
 * @param {string | undefined} preset
 * @param {Options} options Those in force.
 * @param {(preset: string) => unknown} [onPick] Without it, the chosen one is only named.
 */
export function presetField(game, preset, options, onPick) {
  if (preset === undefined) return null;
  const name = (/** @type {string} */ each) => wordsFor(game.name).text(`preset.${each}`);
  const field = { label: t("rules.which"), value: preset, values: presetsOf(game), name };
  const chosen = onPick ? choice(field, onPick) : h("h2", null, name(preset));
  return h("div", { key: "presets", class: "presets" }, chosen, differences(game, preset, options));
}

/**
 * A line on how a preset differs from the box. House rules could make that untrue, so they are
 * listed in its place.
 * @param {Game} game
 * @param {string} preset
 * @param {Options} options
 */
function differences(game, preset, options) {
  const words = wordsFor(game.name);
  const changed = departures(game, preset, options);
  const rules = game.options
    .filter(({ name }) => changed.includes(name))
    .map((option) => {
      const { label, name } = optionWords(game, option);
      return `${label}: ${name(options[option.name])}`;
    });
  const help = `preset.${preset}.help`;
  const usual = words.has(help) && words.text(help);
  const line = rules.length > 0 ? t("deck.with_rules", { rules: rules.join(" · ") }) : usual;
  return line && h("p", { class: "soft", "aria-live": "polite" }, line);
}
