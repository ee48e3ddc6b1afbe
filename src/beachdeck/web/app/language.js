/** @file The reader's language, and narrators that speak it. */

import { load, save } from "../kit/storage.js";
import { Narrator } from "../words.js";
import { request, site } from "./api.js";

/** @import { Message } from "../kit/types.js" */
/** @import { Arguments, Catalogue } from "../words.js" */

// The blocks of Hebrew, Arabic and the other scripts that run that way.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {Map<string, Catalogue>} */
let byGame = new Map();
let shared = new Narrator({});

export function language() {
  return document.documentElement.lang;
}

/** @param {string} [chosen] Remembered. Without it, the last choice or the browser's own. */
export async function loadLanguage(chosen) {
  const wishes = [chosen, load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wishes.find((wish) => site.languages.includes(wish)) ?? "en";
  /** @type {{shared: Catalogue, games: Record<string, Catalogue>}} */
  const words = await request("GET /api/words/{language}", { language: code });
  shared = new Narrator(words.shared);
  byGame = new Map(
    Object.entries(words.games).map(([game, own]) => [game, { ...words.shared, ...own }]),
  );
  document.documentElement.lang = code;
  if (chosen) save("language", chosen);
}

/**
 * Words that belong to no one game.
 * @param {string} key
 * @param {Arguments} [given]
 */
export function t(key, given) {
  return shared.text(key, given);
}

/**
 * @param {string} game
 * @param {ConstructorParameters<typeof Narrator>[1]} [table]
 */
export function wordsFor(game, table) {
  return new Narrator(byGame.get(game) ?? {}, table);
}

/** @param {string} game */
export function titleOf(game) {
  const words = wordsFor(game);
  return words.has("game.title") ? words.text("game.title") : game;
}

/**
 * Why a call or a move failed, in the reader's words.
 * @param {unknown} failure A refusal, or the error of a call that got no answer.
 * @param {Narrator} [words]
 */
export function explain(failure, words = shared) {
  const { reason, error } = /** @type {{reason?: Message, error?: string}} */ (failure);
  if (reason && words.has(`refusal.${reason.type}`)) return words.say("refusal", reason);
  return error ?? t("problem.no_answer");
}

/**
 * @param {string | number} when A day alone, as 2030-06-01, is that day wherever it is read.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dateOf(when, parts = { dateStyle: "medium" }) {
  const timeZone = /^\d+-\d+-\d+$/.test(String(when)) ? "UTC" : undefined;
  return new Date(when).toLocaleString(language(), { ...parts, timeZone });
}

/** @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat(language()).format(items.map(isolated));
}

/**
 * Fences in words that run from right to left, or they would swap places with their neighbours.
 * @param {string} text
 */
export function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
