/** @file How a backup joins what a browser has already, so that neither loses anything. */

import { keyOfPlayer, playerOf, withoutPlayer } from "../web/kit/personal.js";

/** @import { Row } from "./database.js" */

// As in host/host.py.
const CODE_LETTERS = "BCFGHJKLMQRSTWXZ";
const TABLE_CODE = /^[A-Z]{6}$/;

/**
 * A game that was played on differently in two browsers is kept as two games.
 * @param {import("./backup.js").Stores["journal"]} journal
 * @param {Row[]} rows
 * @returns {Promise<string>} The code that they are under.
 */
export async function mergeTable(journal, rows) {
  let [{ code }] = rows;
  for (;;) {
    const here = await journal.read(code);
    if (here.every((row, at) => at >= rows.length || row.entry === rows[at].entry)) {
      const missing = rows.slice(here.length).map((row) => ({ ...row, code }));
      if (!missing.length || (await journal.add(missing))) return code;
    } else if (TABLE_CODE.test(code)) code = nextCode(code);
    else return code; // an edition, whose name stands for its content
  }
}

/**
 * Never at random, so that opening a backup twice finds the copy that the first time made.
 * @param {string} code
 * @returns {string}
 */
function nextCode(code) {
  if (!code) return "";
  const [start, next] = [code.slice(0, -1), CODE_LETTERS.indexOf(code.slice(-1)) + 1];
  return next < CODE_LETTERS.length
    ? start + CODE_LETTERS[next]
    : nextCode(start) + CODE_LETTERS[0];
}

/**
 * @param {Record<string, any>} here
 * @param {Record<string, any>} backup
 * @param {Map<string, string>} renamed The new code of each table that was given one.
 * @returns {Map<string, unknown>} What to save.
 */
export function mergeStorage(here, backup, renamed) {
  const all = new Map(Object.entries(here));
  const changes = new Map();
  const players = playersHere(here, backup);
  for (const [stored, storedValue] of Object.entries(backup)) {
    const oldKey = keyOfPlayer(
      players.get(playerOf(stored)) ?? playerOf(stored),
      withoutPlayer(stored),
    );
    const oldValue = stored === "player" ? players.get(storedValue) : storedValue;
    if (stored === "player" && !oldValue) continue;
    // A ticket is wanted for each copy of a table, but a result counts once.
    if (isSame(all.get(oldKey), oldValue) && !withoutPlayer(oldKey).startsWith("table.")) continue;
    const parts = oldKey.split(".").map((part) => renamed.get(part) ?? part);
    const code = renamed.get(oldValue?.code);
    const [key, value] = [parts.join("."), code ? { ...oldValue, code } : oldValue];
    /** @type {[string, unknown] | null} */
    const change =
      parts[0] === "deck"
        ? mergeDeck(all, key, value)
        : [key, mergeValue(withoutPlayer(key), all.get(key), value)];
    if (!change || isSame(all.get(change[0]), change[1])) continue;
    all.set(...change);
    changes.set(...change);
  }
  return changes;
}

/**
 * For each of the backup's players, who that is here: the player of that name, or else a new one.
 * @param {Record<string, any>} here
 * @param {Record<string, any>} backup
 */
function playersHere(here, backup) {
  const [ours, theirs] = [here, backup].map(namesIn);
  /** @type {Map<string, string>} */
  const players = new Map();
  for (const [id, name] of theirs) {
    const namesake = [...ours].find(([, each]) => each.toLowerCase() === name.toLowerCase());
    players.set(id, id && ours.has(id) ? id : (namesake?.[0] ?? id));
  }
  // Every browser's first player has the id "", so that alone does not make two of them one.
  const [first, firstHere] = [theirs.get(""), ours.get("")];
  if (first && firstHere && !players.get("") && first.toLowerCase() !== firstHere.toLowerCase())
    players.set("", [...first].map((letter) => letter.codePointAt(0)).join("-"));
  return players;
}

/** @param {Record<string, any>} values */
function namesIn(values) {
  const keys = Object.keys(values).filter((key) => withoutPlayer(key) === "name");
  return new Map(keys.map((key) => [playerOf(key), String(values[key])]));
}

/**
 * Where both have a value, this browser's stands, unless one is plainly further on.
 * @param {string} key
 * @param {any} ours
 * @param {any} theirs
 */
function mergeValue(key, ours, theirs) {
  if (ours === undefined) return theirs;
  if (key.includes(".best.") || key.startsWith("stars.")) return highest(ours, theirs);
  if (key === "finished-earlier" && theirs?.count > ours?.count) return theirs;
  const sameSeat = key.startsWith("table.") && theirs?.token === ours?.token;
  return sameSeat && theirs?.time > ours?.time ? theirs : ours;
}

/** @type {(ours: any, theirs: any) => any} */
function highest(ours, theirs) {
  if (typeof ours === "number" && typeof theirs === "number") return Math.max(ours, theirs);
  if (ours?.constructor !== Object || theirs?.constructor !== Object) return ours ?? theirs;
  const keys = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(keys.map((key) => [key, highest(ours[key], theirs[key])]));
}

/**
 * A deck that was edited differently in two browsers is kept as two decks.
 * @param {Map<string, any>} all
 * @param {string} key
 * @param {any} deck
 * @returns {[string, unknown] | null}
 */
function mergeDeck(all, key, deck) {
  const start = key.slice(0, key.lastIndexOf(".") + 1);
  const decks = [...all].flatMap(([each, value]) => (each.startsWith(start) ? value : []));
  const content = (/** @type {any} */ it) => [it?.rows, it?.options, it?.faces, it?.back];
  const isCopy = (/** @type {any} */ it) =>
    isSame(content(it), content(deck)) && String(it?.name).startsWith(stem);
  const stem = [...String(deck?.name)].slice(0, 76).join(""); // leaves a title room for a number
  if (decks.some(isCopy)) return null;
  let [id, name] = [key.slice(start.length), deck?.name];
  while (all.has(start + id)) id = String((Number(id) || 0) + 1);
  for (let copy = 2; decks.some((it) => it?.name === name); copy += 1) name = `${stem} ${copy}`;
  return [start + id, { ...deck, id, name }];
}

/** @type {(one: unknown, other: unknown) => boolean} */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
