/** @file What the line shows and the voice says, in each situation at a table. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { statusOf } from "../../src/beachdeck/web/table/status.js";
import { narrator } from "./words.js";

const NAMES = ["Ana", "Ben", "Cy"];
const RACE = { game: "pick_a_seal", view: { prompt: { type: "grab" }, to_move: [0, 1, 2] } };
const MOVING = { moves: ["draw sea"] };

/** Ana's status. Unless the case says otherwise, Ben is drawing in Snorkelin'. */
function status({ game = "snorkelin", state, view, screen, seat, ...session }) {
  const seats = NAMES.map((_, at) => ({ kind: "human", ...(at === 1 && seat) }));
  const drawing = { prompt: { type: "draw", seat: 1 }, to_move: [1], scores: [7, 9, 2] };
  const playing = { phase: "playing", seat: 0, next: null, moves: [], ready: [] };
  const made = {
    racing: game === RACE.game,
    table: { seats },
    setup: { cards: [] },
    state: { ...playing, view: { ...drawing, ...view }, ...state },
    words: narrator(game, { you: 0, names: NAMES, options: { reef_size: 5 } }),
    ...session,
    presence: { away: [], excused: [], replaceable: [], loading: [], ...session.presence },
  };
  const found = statusOf(made, { ...screen });
  return { ...found, aloud: found.aloud ?? found.text };
}

const shownAndSaid = {
  "Ben has gone.": { offline: true, whyOffline: "Ben has gone.", state: MOVING },
  "Paused until you are back.": { ...RACE, paused: true, state: MOVING },
  "Still there? Play, or you will sit this round out.": {
    ...RACE,
    state: MOVING,
    hint: { move: "frozen" },
    screen: { idle: true },
  },
  "You are resting until the round ends.": {
    ...RACE,
    view: { prompt: { type: "resting" }, to_move: [1, 2] },
  },
  "Get set…": { ...RACE, view: { prompt: { type: "get_set" }, to_move: [] } },
  "Go! You have a head start.": { ...RACE, state: { ...MOVING, clock: { kind: "head_start" } } },
  "Head start for Ben…": {
    ...RACE,
    state: { clock: { kind: "head_start" } },
    seat: { help: "head_start" },
  },
  "Waiting for the cards to reach Ben": { presence: { loading: [1] } },
  "Ben is away.": { presence: { away: [1] } },
  "Waiting for Ben. You can leave, and come back later.": {
    untimed: true,
    presence: { away: [1] },
  },
  "Ben has not played for three days.": { untimed: true, presence: { replaceable: [1] } },
  "Waiting until Ben and Cy have answered. You can leave.": {
    untimed: true,
    state: { window: { answer: null } },
    view: { to_move: [1, 2] },
  },
  "You have answered. Wait for it…": { state: { window: { answer: "pass" } } },
  "Waiting for Cy.": { state: { phase: "pause", ready: [0] }, seat: { stand_in: true } },
  // A game's own prompt need not say whose turn it is.
  "Waiting for Ben.": { screen: { prompt: "Play a card." } },
  "Ben plays next.": { state: { next: 1 } },
};

for (const [words, situation] of Object.entries(shownAndSaid)) {
  test(`shown and said: ${words}`, () => {
    const { text, aloud } = status(situation);
    assert.deepEqual([text, aloud], [words, words]);
  });
}

test("each step of another's turn is shown, and the voice has one sentence for them all", () => {
  const steps = ["flip", "act"].map((type) => status({ view: { prompt: { type, seat: 1 } } }));
  assert.deepEqual(
    steps.map(({ text, aloud }) => [text, aloud]),
    [
      ["Ben is flipping a card.", "Waiting for Ben."],
      ["Ben is choosing what to play.", "Waiting for Ben."],
    ],
  );
});

test("a result is said with its scores, and the way on", () => {
  const scores = "You have 7. Ben has 9. Cy has 2.";
  const round = status({ state: { phase: "pause" }, view: { prompt: { type: "round_over" } } });
  assert.equal(round.aloud, `The round is over. ${scores} Tap the yellow button to go on.`);
  assert.deepEqual(round.action, { type: "ready" });
  const game = status({ state: { over: true }, view: { winners: [1] } });
  assert.deepEqual([game.text, game.aloud], ["Ben wins!", `Ben wins! ${scores}`]);
});

test("a hint is said, but its cards are not when a rival can hear", () => {
  const hint = { move: "discard crab", why: { type: "spare", card: "crab" } };
  const alone = status({ state: MOVING, hint });
  assert.match(alone.hint.why, /more than one crab/i);
  assert.equal(alone.aloud, `${alone.hint.move}. ${alone.hint.why}`);
  const overheard = status({ state: MOVING, hint, overheard: true });
  assert.deepEqual([overheard.hint, overheard.aloud], [alone.hint, "Try the one that is marked."]);
});

test("nor is a board's own prompt, which may name a card", () => {
  const screen = { prompt: "Where does the Crab go?", midMove: true };
  assert.equal(status({ state: MOVING, screen }).aloud, screen.prompt);
  const { text, aloud } = status({ state: MOVING, screen, overheard: true });
  assert.deepEqual([text, aloud], [screen.prompt, "Now tap one that glows."]);
});

test("only a player may call a bot in", () => {
  const presence = { away: [1] };
  assert.deepEqual(status({ presence }).action, { type: "stand_in", seat: 1 });
  assert.equal(status({ presence, watching: true }).action, undefined);
});
