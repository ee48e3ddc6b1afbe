/** @file The server's HTTP calls. */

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
 * @property {Option[]} options
 * @property {Card[]} cards
 * @property {string[]} art
 * @property {boolean} own_board
 * @property {boolean} decks
 * @property {boolean} lesson
 */

/** @type {{games: Game[], levels: string[], languages: string[], address: string | null}} */
export const site = { games: [], levels: [], languages: [], address: null };

/** The server said no. */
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
 * GETs, or POSTs a body as JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const headers = { "content-type": "application/json" };
  const post = { method: "POST", headers, body: JSON.stringify(body) };
  const answer = await fetch(path, body === undefined ? {} : post);
  if (answer.ok) return answer.json();
  throw new Refused(answer.status, await answer.json().catch(() => ({})));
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
 * @param {string} file
 */
export function pictureOf(game, file) {
  return game.art.includes(file) ? `/games/${game.name}/art/${file}` : null;
}
