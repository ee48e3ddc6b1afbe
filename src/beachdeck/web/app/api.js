/** @file The calls that the host answers. */

import { artFile } from "../kit/cards.js";
import { fileUrl } from "../kit/place.js";
import { transport } from "./transport.js";

/** @import { Calls, Games } from "contract" */
/** @import { Message } from "../kit/types.js" */

/** @typedef {string | number | boolean} Value */
/** @typedef {import("contract").OptionInfo} Option */
/** @typedef {import("contract").GameInfo} Game */

/**
 * What any call may have. `token` is that of the person or seat that is calling, and `signal`
 * tells the host that nobody waits any longer.
 * @typedef {{query?: Record<string, string | number>, token?: string, signal?: AbortSignal}} Extras
 */

/**
 * A value for each {name} in a call's path, and its `body`: a file as it is, or else JSON.
 * @template {keyof Calls} K
 * @typedef {Calls[K]["takes"] & Extras} Asked
 */

/**
 * `device` draws what a site says of this browser's storage.
 * @type {Games & {device?: Record<"warning" | "note" | "settings", () => import("../kit/dom.js").Tag | null>}}
 */
export const site = { games: [], languages: [], address: null, uploads: false, editions: [] };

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
 * @template {keyof Calls} K
 * @param {K} route
 * @param {Asked<K>} asked
 */
export async function call(route, asked) {
  const { body, query = {}, token, signal, ...parts } = /** @type {Record<string, any>} */ (asked);
  const [method, pattern] = route.split(" ");
  const path = pattern.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(parts[name]));
  const search = String(new URLSearchParams(query));
  const answer = await transport.call(search ? `${path}?${search}` : path, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: token ? { authorization: `Bearer ${token}` } : undefined,
    signal,
  });
  if (answer.ok) return answer;
  throw new Refused(answer.status, await answer.json().catch(() => ({})));
}

/**
 * A call's answer, as data.
 * @template {keyof Calls} K
 * @param {K} route
 * @param {Asked<K>} asked
 * @returns {Promise<Calls[K]["gives"]>}
 */
export async function request(route, asked) {
  return (await call(route, asked)).json();
}

/**
 * Saves a call's answer as a file, and returns it for its headers.
 * @template {keyof Calls} K
 * @param {string} name
 * @param {K} route
 * @param {Asked<K>} asked
 */
export async function download(name, route, asked) {
  const answer = await call(route, asked);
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
  Object.assign(site, await request("GET /api/games", {}));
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
