/** @file The Sound to Sea table: each seat's pairs, the deck and discards, and the player's hand. */

import { cardBack, cardOf } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { othersOf } from "/web/kit/seats.js";
import { fit, numbered, piece, turnBoard } from "/web/kit/turns.js";
import { bar, lastCards, pickCategory, targets } from "./asking.js";
import { categoryHue, categoryOf, described, face, grouped } from "./categories.js";
import { animate } from "./moments.js";
import { seatMat, seatSheet } from "./seat.js";

/** @import { Board, Table } from "/web/kit/types.js" */
/** @import { Event, View } from "../schema.js" */
/** @import { Scene } from "./types.js" */

const DRAW = "draw deck";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View, Event>}
 */
export function mount(root, table) {
  /** While "Draw the rest" runs: who draws, and how many were due at the last draw sent. */
  let drawing = /** @type {{seat: number | null, due: number} | null} */ (null);

  /** @param {View} view */
  function drawOne(view) {
    drawing = { seat: view.seat, due: view.to_draw };
    table.play(DRAW);
  }

  const board = turnBoard(root, table, {
    draw: (scene) => draw(scene, () => drawOne(scene.view)),
    prompt,
    animate,
  });
  return {
    ...board,
    update(state, events) {
      board.update(state, events);
      const { view } = state;
      if (!drawing || (view.seat === drawing.seat && view.to_draw === drawing.due)) return;
      const next = view.seat === drawing.seat && view.to_draw === drawing.due - 1;
      if (next && view.step === "refill" && state.moves.includes(DRAW)) drawOne(view);
      else drawing = null;
    },
    refused(message) {
      drawing = null;
      board.refused?.(message);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {() => void} drawTheRest
 */
function draw(scene, drawTheRest) {
  const { table, view, looking } = scene;
  const others = othersOf(table.setup.players, view.seat);
  return h(
    "div",
    {
      class: ["zones sound-to-sea", view.seat === null ? "watching" : "seated"],
      style: { "--others": others.length },
      "data-others": others.length,
    },
    h(
      "div",
      { key: "others", class: "seat-zones" },
      others.map((seat) => h("div", { key: seat, class: "zone" }, seatMat(scene, seat))),
    ),
    bar(scene, drawTheRest),
    h("div", { key: "middle", class: "middle" }, deck(scene), discards(scene)),
    view.seat !== null && h("div", { key: "own", class: "zone own" }, seatMat(scene, view.seat)),
    view.seat !== null && hand(scene),
    looking !== null && seatSheet(scene, Number(looking)),
  );
}

/** @param {Scene} scene */
function prompt(scene) {
  const { table, chosen } = scene;
  const [seat] = lastCards(scene);
  if (chosen) return table.t("board.pick_seat", { category: chosen });
  if (seat !== undefined) return table.t("board.last_warning", { seat });
  const mayPairOut = scene.view.pairing_ends && targets(scene).length > 0;
  return mayPairOut ? table.t("board.pair_warning") : null;
}

/** @param {Scene} scene */
function deck(scene) {
  const { table, view } = scene;
  const props = {
    class: ["deck", view.deck > 2 && "thick"],
    label: table.t("board.deck", { count: view.deck }),
    moves: [DRAW],
    "data-spot": "deck",
    onclick: view.seat !== null && (() => table.play(DRAW)),
  };
  const top = view.deck ? cardBack(table) : h("span", { class: "space" });
  const count = h("span", { key: "count", class: ["tag", view.deck < 6 && "red"] }, view.deck);
  return h("div", { class: "zone deck-zone" }, piece(scene, props, top, count));
}

/** @param {Scene} scene */
function discards(scene) {
  const { table, view } = scene;
  const kinds = [...new Set(grouped(table, view.discards))];
  const cards = kinds.map((card) => {
    const move = `take ${card}`;
    const count = view.discards.filter((other) => other === card).length;
    const matches = view.hand.includes(cardOf(table, card).partner ?? "");
    const takeable = scene.state.moves.includes(move);
    const notes = [count > 1 && `×${count}`, matches && table.t("board.match")].filter(Boolean);
    const props = {
      key: card,
      class: count > 1 && "thick",
      label: [described(table, card), ...notes].join(", "),
      moves: [move],
      "data-spot": `discard-${card}`,
      "data-slides": true,
      onclick: view.seat !== null && (() => table.play(move)),
    };
    const tag = h("span", { class: ["tag", matches && takeable && "gold"] }, notes.join(" "));
    return piece(scene, props, face(table, card), notes.length > 0 && tag);
  });
  const title = table.t("board.discards");
  return h(
    "div",
    {
      class: "zone discards",
      role: "group",
      "aria-label": title,
      style: { "--count": cards.length },
    },
    cards.length
      ? fitted(cards, 8)
      : h("span", { class: "no-discards" }, table.t("board.no_discards")),
  );
}

/** @param {Scene} scene */
function hand(scene) {
  const { table, view, chosen, state } = scene;
  const cards = grouped(table, view.hand);
  const kinds = cards.map((card) => categoryOf(table, card));
  const parting = state.moves.some((move) => /^(give|discard) /.test(move));
  const cells = numbered(cards).map(({ card, key }, at) => {
    const category = kinds[at];
    const props = {
      class: [chosen && chosen === category && "chosen", parting && "parting"],
      label: described(table, card),
      moves: [`give ${card}`, `discard ${card}`],
      onclick: () => tapHand(scene, card),
    };
    const tray = {
      key,
      "data-spot": `held-${key}`,
      "data-slides": true,
      class: ["tray", kinds[at - 1] !== category && "first", kinds[at + 1] !== category && "last"],
      style: category ? { "--hue": categoryHue(table, category) } : { "--chroma": 0 },
    };
    return h("span", tray, piece(scene, props, face(table, card)));
  });
  return h(
    "div",
    { key: "hand", class: "zone hand", role: "group", "aria-label": table.t("kit.hand") },
    fitted(cells, 16),
  );
}

/**
 * @param {import("/web/kit/dom.js").Tag[]} cards
 * @param {number} most How many fit the smallest screen. With more, they may have to scroll.
 */
function fitted(cards, most) {
  const style = { "--card": fit(Math.max(cards.length, 4), "var(--room)") };
  return h("div", { class: ["fitted", cards.length > most && "crowded"], style }, cards);
}

/**
 * A card in hand is given, discarded, or stands for its category. An answer is always a tap, even
 * when only one card will do, so that its timing gives nothing away.
 * @param {Scene} scene
 * @param {string} card
 */
function tapHand(scene, card) {
  const { table, view, state } = scene;
  const category = categoryOf(table, card);
  const asks = othersOf(table.setup.players, view.seat).map((seat) => `ask ${seat} ${category}`);
  if (view.step === "give") table.play(`give ${card}`);
  else if (view.owed[view.turn] && view.step !== "refill") table.play(`discard ${card}`);
  else if (!category) table.tell(table.t("board.never_pairs", { card }));
  else if (asks.some((ask) => state.moves.includes(ask))) pickCategory(scene, category);
  else table.play(asks[0]);
}
