/** @file On a shared device, lets a player see how their turn ended before it is covered. */

/** @import { Message, State, TableInfo } from "../kit/types.js" */

const LAST_LOOK_MS = 2500;

export class Handover {
  #show;
  #timer = 0;
  /** The seat that is having its last look. @type {number | null} */
  #parting = null;
  /** @type {{state: State, table: TableInfo} | null} */
  #held = null;

  /** @param {(state: State, table: TableInfo, events: Message[]) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * Shows a state, unless it is another player's and must wait.
   * @param {State} state
   * @param {TableInfo} table
   * @param {Message[]} events
   */
  take(state, table, events) {
    if (this.#parting !== null && state.seat !== this.#parting && state.phase === "playing") {
      this.#held = { state, table };
      return;
    }
    this.cancel();
    if (state.next !== null) {
      this.#parting = state.seat;
      this.#timer = setTimeout(() => this.finish(), LAST_LOOK_MS);
    }
    this.#show(state, table, events);
  }

  /** Goes on to the next player. */
  finish() {
    const held = this.#held;
    this.cancel();
    if (held) this.#show(held.state, held.table, []);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#parting = this.#held = null;
  }
}
