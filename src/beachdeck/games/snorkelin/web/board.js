/** @file The Snorkelin' table: the Reefs, the Sea and the Pool, and the player's hand. */

import { cardBack, cardFace, spokenName } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { icon } from "/web/kit/icons.js";
import { avatar, othersOf, spoken } from "/web/kit/seats.js";
import { numbered, piece, sheet, turnBoard } from "/web/kit/turns.js";
import { animate } from "./moments.js";
import { preySlots, reefMat } from "./reef.js";
import { chosenCard, handMoves, kindOf, tapHand } from "./taps.js";

export { nameMove } from "./naming.js";

/** @import { Table } from "/web/kit/types.js" */
/** @import { Scene } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function mount(root, table) {
  root.style.setProperty("--slots", String(table.setup.options.reef_size));
  return turnBoard(root, table, { draw, prompt, animate });
}

/** @param {Scene} scene */
function draw(scene) {
  const { table, view } = scene;
  const others = othersOf(table.setup.players, view.seat);
  const hunt = hunting(scene);
  return h(
    "div",
    {
      class: ["zones snorkelin", view.seat === null ? "watching" : "seated", hunt && "hunt"],
      style: { "--others": others.length },
      "data-others": others.length,
    },
    h(
      "div",
      { key: "others", class: "seat-zones", inert: hunt },
      others.map((seat) => h("div", { key: seat, class: "zone" }, reefMat(scene, seat))),
    ),
    hunt && sharkWindow(scene),
    view.seat !== null && h("div", { key: "own", class: "zone own" }, reefMat(scene, view.seat)),
    view.seat !== null && hand(scene),
    view.step === null ? result(scene) : waters(scene),
    scene.looking !== null && closeup(scene),
  );
}

/**
 * Whether the shark window is open. A replay has none, since it would cover the hands.
 * @param {Scene} scene
 */
function hunting({ view, state }) {
  return view.step === "shark" && !state.secrets;
}

/** @param {Scene} scene */
function prompt(scene) {
  const { table, view, state } = scene;
  const card = chosenCard(scene);
  if (card !== null) return table.t(`board.play.${kindOf(scene, card)}`, { card });
  if (view.step !== "shark" || view.seat === view.turn) return null;
  if (!state.moves.length) return table.t("board.waiting", { target: view.turn });
  const armed = state.moves.some((move) => move !== "pass");
  return table.t(armed ? "board.pick_prey" : "board.no_shark");
}

/** @param {Scene} scene */
function hand(scene) {
  const { table, view, chosen } = scene;
  const cards = numbered(view.hand).map(({ card, key }) => {
    const props = {
      class: chosen === key && "chosen",
      label: spokenName(table, card),
      // Once a card is picked, or a shark is called for, it is the targets that glow.
      moves: chosen || view.step === "shark" ? [] : handMoves(scene, card),
      "aria-pressed": view.step === "act" ? chosen === key : null,
      "data-spot": `held-${key}`,
      "data-slides": true,
      onclick: () => tapHand(scene, card, key),
    };
    return piece(scene, { key, ...props }, cardFace(table, card));
  });
  return h(
    "div",
    { key: "hand", class: "zone hand", role: "group", "aria-label": table.t("kit.hand") },
    h("div", { class: "held-cards", style: { "--count": cards.length } }, cards),
  );
}

/** @param {Scene} scene */
function waters(scene) {
  const { table, view } = scene;
  const top = view.pool.at(-1);
  const showing = view.pool.map((card, at) =>
    h("span", { key: at, "data-spot": `pool-${at}` }, cardFace(table, card)),
  );
  return h(
    "div",
    { key: "waters", class: "zone waters", inert: hunting(scene) },
    h(
      "div",
      { class: "piles" },
      pile(scene, "sea", table.t("kit.cards", { count: view.sea }), [
        view.sea ? cardBack(table) : h("span", { class: "space" }),
        h("span", { key: "count", class: "tag" }, view.sea),
      ]),
      pile(scene, "pool", top ? spokenName(table, top) : table.t("board.empty"), [
        h("span", { class: "space" }),
        ...showing.slice(-3),
      ]),
      h(
        "div",
        { class: "pile-buttons" },
        h(
          "button",
          { type: "button", class: "button see-pool", onclick: () => scene.look("pool") },
          table.t("board.see_pool", { count: view.pool.length }),
        ),
        view.seat !== null && passButton(scene, view.step === "act"),
      ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {"sea" | "pool"} name
 * @param {string} what
 * @param {import("/web/kit/dom.js").Tag[]} cards
 */
function pile(scene, name, what, cards) {
  const { table, view } = scene;
  const title = table.t(`board.${name}`);
  const move = `draw ${name}`;
  const props = {
    class: [name, name === "sea" && view.sea > 2 && "thick"],
    label: `${title}: ${what}`,
    "data-spot": name,
    moves: [move],
    onclick: view.seat !== null && (() => table.play(move)),
  };
  return h(
    "div",
    { class: "pile" },
    piece(scene, props, cards),
    h("span", { class: "pile-name", "aria-hidden": true }, title),
  );
}

/**
 * @param {Scene} scene
 * @param {boolean} due
 */
function passButton(scene, due) {
  const { table } = scene;
  const props = { class: "pass", moves: due ? ["pass"] : [], onclick: () => table.play("pass") };
  return piece(scene, props, table.t("move.pass"), icon("arrow"));
}

/**
 * Everyone sees the same window for the same time, shark or no shark.
 * @param {Scene} scene
 */
function sharkWindow(scene) {
  const { table, view, state } = scene;
  const title = table.t("board.five", { seat: view.turn });
  return h(
    "div",
    { key: "hunt", class: "zone shark-window", role: "group", "aria-label": title },
    h(
      "div",
      { class: "hunt-mat" },
      h(
        "div",
        { class: "hunt-head" },
        avatar(table, view.turn),
        h("strong", null, title),
        state.moves.includes("pass") && passButton(scene, true),
        state.window?.answer === "pass" &&
          h("span", { class: "tag gold" }, table.t("board.passed")),
      ),
      preySlots(scene, view.turn),
      state.clock?.kind === "window" && h("div", { class: "tide" }, h("span")),
    ),
  );
}

/** @param {Scene} scene */
function result({ table, view }) {
  const seat = view.results.at(-1)?.finisher ?? null;
  const text = table.say("event", { type: "scored", round: view.round, seat });
  return h(
    "div",
    { key: "result", class: "zone waters" },
    h("p", { class: "mat round-result" }, seat !== null && avatar(table, seat), text),
  );
}

/** @param {Scene} scene */
function closeup(scene) {
  const { table, view, looking } = scene;
  if (looking !== "pool") {
    const seat = Number(looking);
    return sheet(
      scene,
      table.t("board.reef", { seat }),
      preySlots(scene, seat),
      h("p", null, table.t("board.different", { count: view.reefs[seat].different })),
    );
  }
  const cards = view.pool
    .toReversed()
    .map((card, at) =>
      h(
        "li",
        { class: "tagged" },
        cardFace(table, card),
        spoken(spokenName(table, card)),
        at === 0 && h("span", { class: "tag slot-note" }, table.t("board.top")),
      ),
    );
  const spread = h("ol", { class: "spread" }, cards);
  return sheet(scene, table.t("board.pool"), cards.length ? spread : table.t("board.pool_empty"));
}
