/** @file A racer's taps, which show at once and go to the table one at a time. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Taps } from "../../src/beachdeck/games/pick_a_seal/web/taps.js";

const state = (at, height, round = 1) => ({ at, seat: 0, view: { round, stacks: [{ height }] } });

/** Two quick grabs. */
function tapTwice(context, online = true) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const sent = [];
  const taps = new Taps(
    (move) => online && sent.push(move) > 0,
    () => {},
  );
  taps.follow(state("a", 1));
  for (const slot of [0, 1]) taps.add({ move: `grab ${slot}`, slot, card: "seal" });
  return { taps, sent };
}

test("a tap is sent only once the one before it has landed", (context) => {
  const { taps, sent } = tapTwice(context);
  taps.follow(state("a", 1)); // a rival's grab
  assert.deepEqual([sent, taps.grabs.length], [["grab 0"], 2]);
  taps.follow(state("b", 2));
  assert.deepEqual([sent, taps.grabs.length], [["grab 0", "grab 1"], 1]);
});

test("no tap is carried into the next round", (context) => {
  const { taps, sent } = tapTwice(context);
  taps.follow(state("b", 2, 2));
  assert.deepEqual([sent, taps.queue], [["grab 0"], []]);
});

test("a mistake drops the taps behind it, and holds the hand for what it cost", (context) => {
  const { taps } = tapTwice(context);
  taps.drop(1);
  context.mock.timers.tick(999);
  assert.deepEqual([taps.queue, taps.held], [[], "mistake"]);
  context.mock.timers.tick(1);
  assert.equal(taps.held, null);
});

test("a tap that could not be sent is forgotten at no cost", (context) => {
  const { taps } = tapTwice(context, false);
  assert.deepEqual([taps.queue, taps.held], [[], null]);
});
