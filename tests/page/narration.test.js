/** @file tests/core/test_narration.py runs the same cases through Python's narrator. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Narrator } from "../../src/beachdeck/web/words.js";

const { words, reader, options, cases } = JSON.parse(
  readFileSync(new URL("narration.json", import.meta.url), "utf8"),
);

for (const { name, entry, given, said } of cases) {
  test(name, () => {
    const narrator = new Narrator({ ...words, case: entry }, { ...reader, options });
    assert.equal(narrator.text("case", given), said);
  });
}
