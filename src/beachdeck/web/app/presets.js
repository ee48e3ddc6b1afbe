/** @file A game's named sets of options, which a player picks before any house rule. */

import { h } from "../kit/dom.js";
import { choice } from "./controls.js";
import { t, wordsFor } from "./language.js";

/** @import { Game, Value } from "./api.js" */
/** @typedef {Record<string, Value>} Options */

const FIRST = "family";

/** The one that is offered first comes first. @param {Game} game */
export function presetsOf(game) {
  const names = game.presets.map((preset) => preset.name);
  return names.includes(FIRST) ? [FIRST, ...names.filter((name) => name !== FIRST)] : names;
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
 * The presets side by side, over a line on how the chosen one differs from the box.
 * @param {Game} game
 * @param {string | undefined} preset
 * @param {(preset: string) => unknown} onPick
 */
export function presetField(game, preset, onPick) {
  if (preset === undefined) return null;
  const words = wordsFor(game.name);
  const name = (/** @type {string} */ each) => words.text(`preset.${each}`);
  return h(
    "div",
    { key: "presets", class: "presets" },
    choice({ label: t("rules.which"), value: preset, values: presetsOf(game), name }, onPick),
    differences(game, preset),
  );
}

/**
 * The chosen preset, for someone who cannot choose it.
 * @param {Game} game
 * @param {string | undefined} preset
 */
export function presetNote(game, preset) {
  if (preset === undefined) return null;
  const words = wordsFor(game.name);
  return h(
    "div",
    { key: "presets", class: "presets" },
    h("h2", null, words.text(`preset.${preset}`)),
    differences(game, preset),
  );
}

/**
 * A line on how a preset differs from the box.
 * @param {Game} game
 * @param {string} preset
 */
function differences(game, preset) {
  const words = wordsFor(game.name);
  const help = `preset.${preset}.help`;
  return words.has(help) && h("p", { class: "soft", "aria-live": "polite" }, words.text(help));
}
