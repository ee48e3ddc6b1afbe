/** @file The bar above the hand: what to ask for, the ask being answered, or the draw. */

import { h } from "/web/kit/dom.js";
import { avatar, othersOf, spoken } from "/web/kit/seats.js";
import { sound } from "/web/kit/sound.js";
import { piece } from "/web/kit/turns.js";
import { categories, categoryHue, icon } from "./categories.js";

/** @import { Scene } from "./types.js" */

/** @typedef {NonNullable<Scene["view"]["ask"]>} Ask */

/**
 * The seats that the player may ask now.
 * @param {Scene} scene
 */
export function targets({ table, state, view }) {
  return othersOf(table.setup.players, view.seat).filter((seat) =>
    state.moves.some((move) => move.startsWith(`ask ${seat} `)),
  );
}

/**
 * Those of them whose last card would end the game.
 * @param {Scene} scene
 */
export function lastCards(scene) {
  return targets(scene).filter((seat) => scene.view.last_cards.includes(seat));
}

/**
 * Picks what to ask for, or unpicks it. The tap on a seat comes next.
 * @param {Scene} scene
 * @param {string} category
 */
export function pickCategory(scene, category) {
  sound("tap");
  scene.choose(scene.chosen === category ? null : category);
}

/**
 * @param {Scene} scene
 * @param {() => void} drawTheRest
 */
export function bar(scene, drawTheRest) {
  return h("div", { key: "bar", class: "zone bar" }, barContent(scene, drawTheRest));
}

/**
 * @param {Scene} scene
 * @param {() => void} drawTheRest
 */
function barContent(scene, drawTheRest) {
  const { table, view, state } = scene;
  if (view.ask) return bubble(scene, view.ask);
  // Bots are quick, so an ask stays in sight until the next one, or the player's own turn.
  const last = view.log.findLast((event) => event.type === "asked");
  const waiting = view.step !== null && !state.moves.length && !state.secrets && !view.standstill;
  if (last && waiting) return bubble(scene, /** @type {Ask} */ (/** @type {unknown} */ (last)));
  if (view.to_draw > 1 && state.moves.includes("draw deck")) {
    const props = { key: "rest", class: "draw-rest playable", onclick: drawTheRest };
    return piece(scene, props, table.t("board.draw_rest", { count: view.to_draw }));
  }
  if (view.step === "refill" && view.standstill) {
    return h("p", { key: "standstill", class: "mat standstill" }, table.t("board.standstill"));
  }
  return view.seat !== null && view.step !== null && categoryButtons(scene, null);
}

/**
 * A button for each category. `target` is the seat to ask, if that is settled already.
 * @param {Scene} scene
 * @param {number | null} target
 */
export function categoryButtons(scene, target) {
  const { table, view, state, chosen } = scene;
  const seats = target === null ? othersOf(table.setup.players, view.seat) : [target];
  const buttons = categories(table).map((category) => {
    const moves = seats.map((seat) => `ask ${seat} ${category}`);
    const legal = moves.filter((move) => state.moves.includes(move));
    // With one seat to ask, a tap is enough, unless it would end the game unawares.
    const settled = target !== null || (legal.length === 1 && !lastCards(scene).length);
    const had = view.seat !== null && view.collected[view.seat].includes(category);
    const props = {
      key: category,
      class: ["category", chosen === category && "chosen", had && "had"],
      style: { "--hue": categoryHue(table, category) },
      moves: chosen && target === null ? [] : moves,
      "aria-pressed": legal.length && !settled ? chosen === category : null,
      onclick: () =>
        legal.length && !settled ? pickCategory(scene, category) : table.play(legal[0] ?? moves[0]),
    };
    return piece(
      scene,
      props,
      icon(table, category),
      h("span", { class: "category-name" }, h("span", null, table.categoryName(category))),
      had && spoken(table.t("board.had")),
    );
  });
  const props = { key: "categories", class: ["categories", buttons.length > 5 && "crowded"] };
  return h("div", { ...props, role: "group", "aria-label": table.t("board.ask_for") }, buttons);
}

/**
 * @param {Scene} scene
 * @param {Ask} ask
 */
function bubble({ table }, ask) {
  return h(
    "p",
    { key: "ask", class: "ask", "data-spot": "ask" },
    avatar(table, ask.seat),
    h("span", { class: "speech" }, icon(table, ask.category), table.t("board.asks", ask)),
    avatar(table, ask.target),
  );
}
