/** @file Which card of a photo is which. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assigned, isConvex, rectangle, turned } from "../../src/beachdeck/web/decks/blocks.js";

test("a skip passes the names along, and naming that card passes them back", () => {
  const skipped = assigned([2, 3, "back"], 1, null);
  assert.deepEqual(skipped, [2, null, 3, "back"]);
  assert.deepEqual(assigned(skipped, 1, 3), [2, 3, "back"]);
});

test("a name that is taken is swapped, and never given twice", () => {
  const places = assigned(assigned(assigned([2, 3, "back"], 0, 3), 4, "back"), 1, 9);
  assert.deepEqual([...places], [3, 9, undefined, undefined, "back"]);
});

test("crossed, mirrored or flat corners are no block", () => {
  const [a, b, c, d] = rectangle(0.1, 0.1);
  const all = [turned([a, b, c, d]), [a, c, b, d], [b, a, d, c], [a, a, c, d]];
  assert.deepEqual(all.map(isConvex), [true, false, false, false]);
});
