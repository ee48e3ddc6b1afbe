/** @file Counts a state's clock down in whole seconds. */

import { secondsLeft, untilStep } from "/web/kit/clock.js";
import { sound } from "/web/kit/sound.js";

/** @import { Clock } from "/web/kit/types.js" */

export class Seconds {
  /** @type {Clock | null} */
  #clock = null;
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw Called as each second runs out. */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  get left() {
    return Math.max(1, Math.ceil(this.#clock ? secondsLeft(this.#clock) : 0));
  }

  /** @param {Clock | null} clock */
  follow(clock) {
    if (clock === this.#clock) return;
    this.#clock = clock;
    this.stop();
    if (clock && clock.kind !== "pause") this.#tick(clock);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {Clock} clock */
  #tick(clock) {
    if (clock.kind === "countdown") sound("tick");
    if (secondsLeft(clock) <= 1) return;
    const next = () => {
      this.#redraw();
      this.#tick(clock);
    };
    this.#timer = setTimeout(next, untilStep(clock, 1000));
  }
}
