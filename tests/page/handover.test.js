/** @file On a shared device, the next player's state waits while the last one has a look. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Handover } from "../../src/beachdeck/web/table/handover.js";

/** Seat 0's turn has ended, and seat 1's state has come in that phase. */
function passOn(context, phase) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const shown = [];
  const handover = new Handover((state) => shown.push(state.seat));
  handover.take({ seat: 0, next: 1, phase: "playing" }, {}, []);
  handover.take({ seat: 1, next: null, phase }, {}, []);
  return { handover, shown };
}

test("the next seat is shown after a last look", (context) => {
  const { shown } = passOn(context, "playing");
  assert.deepEqual(shown, [0]);
  context.mock.timers.runAll();
  assert.deepEqual(shown, [0, 1]);
});

test("an undo during that look keeps the device with its player", (context) => {
  const { handover, shown } = passOn(context, "playing");
  handover.take({ seat: 0, next: null, phase: "playing" }, {}, []);
  context.mock.timers.runAll();
  assert.deepEqual(shown, [0, 0]);
});

test("a round's result does not wait", (context) => {
  assert.deepEqual(passOn(context, "pause").shown, [0, 1]);
});
