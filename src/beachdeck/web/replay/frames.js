/** @file A record's frames. A long game has too many to hold, so they come a stretch at a time. */

import { request } from "../app/api.js";

/** @import { Frame, Frames } from "contract" */

export class ReplayFrames {
  #record;
  #signal;
  #stretch;
  /** The stretch on show and the one last fetched, by their first frame. @type {[number, Frame[]][]} */
  #held;

  /**
   * @param {unknown} record
   * @param {{seat: number, move: number} | null} eyes Whose view to fetch too, after which move.
   * @param {AbortSignal} signal
   */
  static async of(record, eyes, signal) {
    const asked = { query: { outline: 1, ...eyes }, body: record, signal };
    return new ReplayFrames(record, await request("POST /api/replay", asked), signal);
  }

  /**
   * @param {unknown} record
   * @param {Frames} outline
   * @param {AbortSignal} signal
   */
  constructor(record, { setup, log, steps, frames, seen }, signal) {
    this.#record = record;
    this.#signal = signal;
    this.#stretch = frames.length;
    this.#held = [[0, frames]];
    this.setup = setup;
    this.log = log;
    this.steps = steps;
    this.seen = seen;
  }

  /**
   * @param {number} at
   * @returns {Frame | undefined} Nothing until it has been fetched.
   */
  frame(at) {
    return this.#held.map(([first, frames]) => frames[at - first]).find(Boolean);
  }

  /**
   * @param {number} at
   * @param {() => number} [shown] Gives the frame that must stay at hand.
   */
  async fetch(at, shown = () => at) {
    if (this.frame(at)) return;
    const first = at - (at % this.#stretch);
    const { frames } = await request("POST /api/replay", {
      query: { from: first },
      body: this.#record,
      signal: this.#signal,
    });
    const kept = this.#held.filter(([start, held]) => held[shown() - start]);
    this.#held = [[first, frames], ...kept];
  }

  /** The last frame before the next move. @param {number} moves How many have been made. */
  after(moves) {
    return Math.max(
      this.steps.findLastIndex((step) => step.moves <= moves),
      0,
    );
  }
}
