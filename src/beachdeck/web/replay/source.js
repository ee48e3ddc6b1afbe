/** @file Where a replay's record comes from, and its frames. */

import { request } from "../app/api.js";

/** @import { Message, Seat, Setup, View } from "../kit/types.js" */

/**
 * `logged` is the log's length by the end of the frame, and `moves` the moves made by then.
 * @typedef {object} Frame
 * @property {View} view
 * @property {Record<string, any>} secrets
 * @property {[number, string] | null} move
 * @property {number} logged
 * @property {number} moves
 */

/** @typedef {{setup: Setup, frames: Frame[], log: Message[]}} Film */

/** A record has no names, so those of the table just left are kept. @type {Map<string, Seat[]>} */
const seatsSeen = new Map();

/**
 * The address of the replay of a table's game.
 * @param {{code: string, number: number, seats: Seat[]}} table
 * @param {number} [moves] How many have been made where it opens.
 */
export function replayPath({ code, number, seats }, moves) {
  seatsSeen.set(`${code} ${number}`, seats);
  return `/replay?table=${code}&game=${number}${moves ? `&move=${moves}` : ""}`;
}

/**
 * @param {string} code
 * @param {string} number
 * @returns {Promise<{record: unknown, seats: Seat[] | undefined}>}
 */
export async function tableRecord(code, number) {
  const path = `/api/tables/${encodeURIComponent(code)}/record?game=${encodeURIComponent(number)}`;
  return { record: await request(path), seats: seatsSeen.get(`${code} ${number}`) };
}

/**
 * @param {unknown} record
 * @returns {Promise<Film>}
 */
export async function filmOf(record) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Message[]} */
  const log = [];
  let moves = 0;
  for (;;) {
    const part = await request(`/api/replay?from=${frames.length}`, record);
    for (const frame of part.frames) {
      log.push(...frame.view.log);
      if (frame.move) moves++;
      frames.push({ ...frame, logged: log.length, moves });
    }
    if (frames.length >= part.total) return { setup: part.setup, frames, log };
  }
}
