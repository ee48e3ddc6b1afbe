import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOfPlayer } from "../../src/beachdeck/web/kit/personal.js";
import {
  endingAgainstPar,
  endingOf,
  remarkOn,
  starsFor,
} from "../../src/beachdeck/web/table/ending.js";

const ENDINGS = [
  ["win", [30, 20], undefined],
  ["win", [30, 30], 40],
  ["best", [30, 20], 29],
  ["win", [30, 20], 29, false],
  ["near", [46, 50], 10],
  ["loss", [44, 50], 10],
  ["near", [-3, -1], undefined],
  ["win", [30], undefined],
  ["best", [30], 29],
  ["near", [30], 32],
  ["loss", [30], 60],
];

for (const [ending, scores, best, counts = true] of ENDINGS) {
  test(`${scores} after a best of ${best} is a ${ending}`, () => {
    const winners = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
    assert.equal(endingOf({ scores, winners }, 0, { best, counts }), ending);
  });
}

test("a remark is true of the score's own lines", () => {
  const remark = (...rounds) => {
    const breakdown = rounds.map((each) =>
      each.map((points, round) => ({ type: "reef", round, points })),
    );
    const scores = rounds.map((each) => each[0] + each[1]);
    const { type, line, count } = remarkOn({ scores, winners: [1], breakdown }, 0);
    return [type, line?.round ?? count];
  };
  assert.deepEqual(remark([9, 5], [20, 4]), ["outdid", 1]);
  assert.deepEqual(remark([9, 4], [20, 4], [1, 1]), ["ahead", 1]);
  assert.deepEqual(remark([9, 4], [20, 4]), ["best_part", 0]);
  assert.deepEqual(remark([0, -2], [20, -4]), ["finished", undefined]);
});

test("alone, a day's deal is a near miss only just short of a star", () => {
  const endings = [5, 36, 43, 70, 73].map((score) =>
    endingAgainstPar(score, { two: 37, three: 73 }),
  );
  assert.deepEqual(endings, ["loss", "near", "win", "near", "win"]);
});

test("finishing earns a star, and each par one more", () => {
  assert.deepEqual(
    [-5, 20, 29, 30].map((score) => starsFor(score, { two: 20, three: 30 })),
    [1, 2, 2, 3],
  );
});

test("progress is each player's own, and decks and settings are everyone's", () => {
  const own = ["name", "table.BCBCBC", "group.1", "finished.A.1", "snorkelin.best.2", "stars.a.b"];
  for (const key of own)
    assert.deepEqual([keyOfPlayer("", key), keyOfPlayer("7", key)], [key, `of.7.${key}`]);
  for (const key of ["deck.snorkelin.1", "language", "writer", "of.7.name"])
    assert.equal(keyOfPlayer("7", key), key);
});
