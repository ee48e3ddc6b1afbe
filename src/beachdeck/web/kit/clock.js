/** @file One reading of a state's clock, so that the page and a board never disagree. */

/** @import { Clock } from "./types.js" */

// So that a timer that fires a little early still finds its step has passed.
const MARGIN_MS = 5;

/** @type {WeakMap<Clock, number>} */
const arrivals = new WeakMap();

/** @param {Clock} clock */
export function secondsLeft(clock) {
  const now = performance.now();
  const arrived = arrivals.get(clock) ?? now;
  arrivals.set(clock, arrived);
  return Math.max(0, clock.seconds - (now - arrived) / 1000);
}

/**
 * The milliseconds until the time left next passes a multiple of `stepMs`.
 * @param {Clock} clock
 * @param {number} stepMs
 */
export function untilStep(clock, stepMs) {
  return ((secondsLeft(clock) * 1000) % stepMs || stepMs) + MARGIN_MS;
}
