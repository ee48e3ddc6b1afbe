import assert from "node:assert/strict";
import { test } from "node:test";
import { readCodeBox } from "../../src/beachdeck/web/home/code-box.js";

const CASES = {
  "b c-f g h j": { code: "bcfghj" },
  "Come! http://here:8765/t/BCFGHJ.": { code: "BCFGHJ" },
  "http://here/#t/BCFGHJ?key=a-b_C": { path: "/t/BCFGHJ?key=a-b_C" },
  "(https://old.example/t/cards/#group/0a1b2c).": { path: "/group/0a1b2c" },
  "http://here/#group/0a1b2c?key=p.x-Y. Keep it": { path: "/group/0a1b2c?key=p.x-Y" },
  "http://here/#edition/0a1b": { path: "/edition/0a1b" },
};

for (const [typed, meant] of Object.entries(CASES)) {
  test(`the code box reads ${typed}`, () => assert.deepEqual(readCodeBox(typed), meant));
}
