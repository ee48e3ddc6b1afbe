/** @file The score pads that this device keeps. Each tap is stored at once, and read back by any tab. */

import { randomId } from "../app/attempts.js";
import { t } from "../app/language.js";
import { nearestPreset, optionsUnder } from "../app/presets.js";
import { link } from "../app/screen.js";
import { allKeys, keyFor } from "../groups/keys.js";
import { today } from "../kit/bests.js";
import { icon } from "../kit/icons.js";
import { keysUnder, load, save } from "../kit/storage.js";

/** @typedef {Record<string, (number | string)[]>} Entry The taps on each line. */

/**
 * @typedef {object} Scorer
 * @property {string} name
 * @property {string} [player] On this device.
 * @property {string} [person] In the group.
 * @property {(Entry | null)[]} rounds
 */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {string} game
 * @property {number} time When it was begun.
 * @property {string} day
 * @property {string | undefined} preset
 * @property {import("../app/presets.js").Options} options House rules on top of the preset.
 * @property {string} deck The id of one of this device's, or "" to tap points.
 * @property {string} group The one that it counts for, or "".
 * @property {Scorer[]} scorers In the order of play.
 * @property {"setup" | "scoring" | "saved"} step
 * @property {boolean} [wasSaved]
 */

const KEPT = 50;

/** @type {(id: string | null) => Pad | null} */
export const loadPad = (id) => load(`pad.${id}`);

/** @param {Pad} pad */
export const savePad = (pad) => save(`pad.${pad.id}`, pad);

/** @param {Pad} pad */
export const padPath = ({ game, id }) => `/score/${game}?id=${id}`;

/** @param {Pad} pad */
export const hasEntries = (pad) => pad.scorers.some(({ rounds }) => rounds.some(Boolean));

/** Leads back to a saved game's pad, on the device that has it. @param {string} id */
export function correctLink(id) {
  const pad = loadPad(id);
  const looks = { class: "button round quiet", "aria-label": t("pad.correct") };
  return pad && link(padPath(pad), looks, icon("pencil"));
}

/** The latest first. */
function allPads() {
  const all = keysUnder("pad.").flatMap((id) => loadPad(id) ?? []);
  return all.sort((one, other) => other.time - one.time);
}

/** The game whose score is being kept, if there is one. @param {string} [game] */
export function openPad(game) {
  return allPads().find(
    (pad) => hasEntries(pad) && !pad.wasSaved && (game ?? pad.game) === pad.game,
  );
}

/**
 * For those who played last, by the rules that they last had in this game, or else the box's.
 * @param {import("../app/api.js").Game} game
 * @param {string | null} asked A group's id.
 * @returns {Pad}
 */
export function newPad(game, asked) {
  const all = allPads();
  const [last] = all;
  const group =
    last?.group === "" && !asked ? "" : ((keyFor(asked ?? last?.group) ?? allKeys()[0])?.id ?? "");
  const same = last?.group === group ? last.scorers : [];
  const {
    preset = nearestPreset(game, optionsUnder(game, "printed")),
    options = {},
    deck = "",
  } = all.find((pad) => pad.game === game.name) ?? {};
  for (const { id } of all.filter((pad) => pad.wasSaved || !hasEntries(pad)).slice(KEPT))
    save(`pad.${id}`, null);
  const scorers = same.map((scorer) => ({ ...scorer, rounds: [] }));
  const begun = { id: randomId(), game: game.name, time: Date.now(), day: today() };
  return { ...begun, preset, options, deck, group, scorers, step: "setup" };
}
