/** @file Taps that show at once, and go to the server one at a time. */

/** @import { SealState } from "./types.js" */

/** A grab has the `slot` and `card` to show until it is confirmed. */
/** @typedef {{move: string, slot?: number, card?: string}} Tap */

// A hand that is already moving when a race is lost is aiming at the wrong card.
const STUMBLE_MS = 500;
// A tap with no answer by now went down with the connection.
const ANSWER_MS = 4000;

export class Taps {
  /** Unconfirmed, oldest first. Only the first has been sent. @type {Tap[]} */
  queue = [];
  /** Why taps are ignored just now. @type {"lost" | "mistake" | null} */
  held = null;
  /** @type {SealState | undefined} */
  #state;
  #answerTimer = 0;
  #holdTimer = 0;
  #play;
  #redraw;

  /**
   * @param {(move: string) => boolean} play Says whether it was sent.
   * @param {() => void} redraw
   */
  constructor(play, redraw) {
    this.#play = play;
    this.#redraw = redraw;
  }

  /** The grabs to show as if they were made. */
  get grabs() {
    return this.queue.filter((tap) => tap.card);
  }

  /** @param {Tap} tap */
  add(tap) {
    this.queue.push(tap);
    if (this.queue.length === 1) this.#sendFirst();
  }

  /**
   * Sends the next tap once a state confirms the one before it.
   * @param {SealState} state
   */
  follow(state) {
    const before = this.#state;
    this.#state = state;
    if (!before || state.at === before.at) return;
    const landed = state.view.round === before.view.round && height(state) > height(before);
    this.queue = landed ? this.queue.slice(1) : [];
    this.#sendFirst();
  }

  /**
   * Drops every tap, since each counted on the one before, and stumbles.
   * @param {number} [cost] The seconds that a mistake costs.
   */
  drop(cost) {
    this.stop();
    this.stumble(cost);
  }

  /**
   * Takes no more taps for a moment.
   * @param {number} [cost]
   */
  stumble(cost) {
    this.held = cost ? "mistake" : "lost";
    const release = () => {
      this.held = null;
      this.#redraw();
    };
    this.#holdTimer = setTimeout(release, cost ? cost * 1000 : STUMBLE_MS);
    this.#redraw();
  }

  /** Drops the taps that no answer will come for, at no cost. */
  forget() {
    this.queue = [];
    clearTimeout(this.#answerTimer);
  }

  stop() {
    this.forget();
    clearTimeout(this.#holdTimer);
  }

  #sendFirst() {
    clearTimeout(this.#answerTimer);
    if (!this.queue[0]) return;
    if (!this.#play(this.queue[0].move)) return this.forget();
    this.#answerTimer = setTimeout(() => this.drop(), ANSWER_MS);
  }
}

/** @param {SealState} state */
function height({ seat, view }) {
  return seat === null ? 0 : view.stacks[seat].height;
}
