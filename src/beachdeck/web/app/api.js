/** @file The calls that the host answers. */

import { artFile } from "../kit/cards.js";
import { fileUrl } from "../kit/place.js";
import { transport } from "./transport.js";

/** @import { Edition } from "../decks/deck-store.js" */
/** @import { Card, Message } from "../kit/types.js" */

/** @typedef {string | number | boolean} Value */

/**
 * A house rule: one of `values`, or a number from `least` to `most`.
 * @typedef {{name: string, default: Value, values?: Value[], least?: number, most?: number}} Option
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {[number, number]} players
 * @property {boolean} real_time
 * @property {boolean} face_to_face Whether two can race on one device.
 * @property {Option[]} options
 * @property {{name: string, options: Record<string, Value>}[]} presets
 * @property {Card[]} cards
 * @property {string[]} art
 * @property {string[]} levels Its bots. A game that has only `random` has no coach.
 * @property {boolean} own_board
 * @property {boolean} decks Whether its cards can be changed, and not only their pictures.
 * @property {boolean} lesson
 */

/**
 * `device` draws what a site says of this browser's storage.
 * `editions` are those that a site offers.
 * @type {{games: Game[], languages: string[], address: string | null, device?: Record<"warning" | "note" | "settings", () => import("../kit/dom.js").Tag | null>, uploads?: boolean, editions?: Edition[]}}
 */
export const site = { games: [], languages: [], address: null };

/** The host said no. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, reason?: Message}} body
   */
  constructor(status, body) {
    super(body.error);
    this.status = status;
    this.error = body.error;
    this.reason = body.reason;
  }
}

/**
 * GETs, or POSTs a body: a file as it is, and anything else as JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @param {AbortSignal} [signal] Tells the host that nobody waits any longer.
 * @param {string} [token] That of the person, in a group, who is calling.
 */
export async function call(path, body, signal, token) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const post = body === undefined ? {} : { method: "POST", body: sent };
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const answer = await transport.call(path, { ...post, signal, headers });
  if (answer.ok) return answer;
  throw new Refused(answer.status, await answer.json().catch(() => ({})));
}

/**
 * A call's answer, as data.
 * @param {Parameters<typeof call>} asked
 * @returns {Promise<any>}
 */
export async function request(...asked) {
  return (await call(...asked)).json();
}

/**
 * A call's answer, as a file.
 * @param {Parameters<typeof call>} asked
 */
export async function requestFile(...asked) {
  return (await call(...asked)).blob();
}

/**
 * Saves a call's answer as a file, and returns it for its headers.
 * @param {string} name
 * @param {Parameters<typeof call>} asked
 */
export async function download(name, ...asked) {
  const answer = await call(...asked);
  saveFile(name, await answer.blob());
  return answer;
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function saveFile(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function loadSite() {
  Object.assign(site, await request("/api/games"));
}

/** @param {string} name */
export function gameNamed(name) {
  const game = site.games.find((each) => each.name === name);
  if (!game) throw new Error(`This server has no game "${name}".`);
  return game;
}

/**
 * The address of a game's picture, if it has one by that name.
 * @param {Game} game
 * @param {string} name Without its suffix.
 */
export function pictureOf(game, name) {
  const file = artFile(game, name);
  return file ? fileUrl(`games/${game.name}/art/${file}`) : null;
}
