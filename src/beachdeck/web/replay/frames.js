/** @file A record's frames. A long game has too many to hold, so they come a stretch at a time. */

import { request } from "../app/api.js";

/** @import { Message, Setup, View } from "../kit/types.js" */

/** @typedef {{view: View, secrets: Record<string, any>}} Frame */

/** The log's length, and the moves made, by a frame's end. @typedef {{logged: number, moves: number}} Step */

/** @typedef {{setup: Setup, log: Message[], steps: Step[], frames: Frame[], seen?: View}} Outline */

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
    const query = eyes ? `&seat=${eyes.seat}&move=${eyes.move}` : "";
    return new ReplayFrames(
      record,
      await request(`/api/replay?outline=1${query}`, record, signal),
      signal,
    );
  }

  /**
   * @param {unknown} record
   * @param {Outline} outline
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
    const { frames } = await request(`/api/replay?from=${first}`, this.#record, this.#signal);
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
