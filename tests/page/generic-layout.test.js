/** @file Which piles of an unknown game glow. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutOf } from "../../src/beachdeck/web/generic/layout.js";

const setup = { players: 2, cards: ["ant", "bee", "cat"].map((id) => ({ id })) };

/** The moves of each pile that has any. */
function glowing(view, ...moves) {
  const { hand, middle, seats } = layoutOf({ setup }, view, moves);
  const owned = seats.flatMap(({ piles }, seat) =>
    piles.map((p) => ({ ...p, name: p.name + seat })),
  );
  const lit = [hand, ...middle.piles, ...owned].filter((pile) => pile.moves.length);
  return Object.fromEntries(lit.map((pile) => [pile.name, pile.moves]));
}

test("a copy of a card in the hand does not light the pile that it lies in", () => {
  const view = { hand: ["ant", "bee"], discards: ["cat", "ant"], won: [["ant"], []] };
  assert.deepEqual(glowing(view, "play ant"), { hand: ["play ant"] });
});

test("nor does a card that is taken from a pile light its copy in the hand", () => {
  const view = { hand: ["ant"], market: ["ant", "bee", "cat"] };
  assert.deepEqual(glowing(view, "buy ant", "buy bee", "sell ant"), {
    hand: ["sell ant"],
    market: ["buy ant", "buy bee"],
  });
});

test("a move may name a pile, or cards in two places", () => {
  const view = { hand: ["ant"], pool: ["cat"], won: [[], ["bee"]] };
  assert.deepEqual(glowing(view, "draw pool", "swap ant bee"), {
    hand: ["swap ant bee"],
    pool: ["draw pool"],
    won1: ["swap ant bee"],
  });
});
