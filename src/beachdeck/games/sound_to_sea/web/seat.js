/** @file A seat's mat: who it is, its pairs and X cards, and its progress toward the bonus. */

import { cardFace, signed } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { handTally, seatBadge, spoken } from "/web/kit/seats.js";
import { openHand, piece, sheet } from "/web/kit/turns.js";
import { categoryButtons, lastCards, targets } from "./asking.js";
import { categories, described, face, icon } from "./categories.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function seatMat(scene, seat) {
  const { table, view, state, chosen } = scene;
  const toMove = view.step !== null && (view.ask?.target ?? view.turn) === seat;
  const ask = chosen && seat !== view.seat ? `ask ${seat} ${chosen}` : null;
  const last = lastCards(scene).includes(seat);
  /** @type {string[] | undefined} */
  const hand = state.secrets?.hands[seat];
  const label = ask
    ? table.t("move.ask", { target: seat, category: chosen })
    : table.t("board.look_at", { seat });
  return h(
    "div",
    {
      class: ["mat towel", toMove && "active", hand && "open-handed"],
      role: "group",
      "aria-label": table.seatName(seat),
      "data-spot": `mat-${seat}`,
    },
    h(
      "div",
      { class: "towel-head" },
      seatBadge(table, seat, { score: view.scores[seat], toMove }),
      progress(scene, seat),
      tallies(scene, seat),
    ),
    h("div", { class: "laid", "aria-hidden": true }, laid(scene, seat)),
    hand && h("div", { class: "laid held" }, openHand(table, hand)),
    piece(
      scene,
      {
        class: "whole",
        label: last ? `${label}. ${table.t("board.last_card")}` : label,
        moves: ask ? [ask] : [],
        onclick: () => (ask ? table.play(ask) : scene.look(String(seat))),
      },
      last && h("span", { class: "tag red" }, table.t("board.last_card")),
    ),
  );
}

/**
 * Everything that a seat has laid, at a size that can be read.
 * @param {Scene} scene
 * @param {number} seat
 */
export function seatSheet(scene, seat) {
  const { table, view, state } = scene;
  const items = (/** @type {string[][]} */ groups) =>
    groups.map((cards) =>
      h(
        "li",
        { class: cards.length > 1 && "pair" },
        cards.map((card) => [face(table, card), spoken(described(table, card))]),
      ),
    );
  const singly = (/** @type {string[]} */ cards) => cards.map((card) => [card]);
  const groups = [...pairsOf(scene, seat), ...singly(view.xs[seat])];
  const hand = singly(state.secrets?.hands[seat] ?? []);
  const warning = lastCards(scene).includes(seat) && table.t("board.last_warning", { seat });
  return sheet(
    scene,
    table.seatName(seat),
    targets(scene).includes(seat) && [
      h("p", null, h("strong", null, warning || table.t("board.ask_seat", { target: seat }))),
      categoryButtons(scene, seat),
    ],
    h("p", null, bonusText(scene, seat)),
    groups.length > 0 && h("ul", { class: "spread" }, items(groups)),
    hand.length > 0 && [
      h("p", null, table.t("board.in_hand")),
      h("ul", { class: "spread" }, items(hand)),
    ],
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function pairsOf({ view }, seat) {
  const cards = view.pairs[seat];
  return cards.flatMap((card, at) => (at % 2 ? [] : [[card, cards[at + 1]]]));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function laid(scene, seat) {
  const { table, view } = scene;
  const pairs = pairsOf(scene, seat).map((cards, at) =>
    h(
      "span",
      { key: at, class: "pair", "data-spot": `pair-${seat}-${at}` },
      cards.map((card, top) => cardFace(table, card, { points: false, name: top > 0 })),
    ),
  );
  const count = view.xs[seat].length;
  const xs = view.xs[seat]
    .slice(-1)
    .map((card) =>
      h(
        "span",
        { key: "xs", class: "tagged", "data-spot": `x-${seat}` },
        cardFace(table, card),
        count > 1 && h("span", { class: "tag" }, `×${count}`),
      ),
    );
  const pirates = view.log
    .filter((event) => event.type === "caught")
    .filter((event) => event.seat === seat)
    .map(({ card }) => h("span", { key: "caught" }, cardFace(table, card)));
  const all = [...xs, ...pairs, ...pirates];
  if (!all.length) return h("span", { class: "no-pairs" }, table.t("board.no_pairs"));
  return h("div", { class: "rows", style: arrangements(all.length) }, all);
}

/**
 * How this many cards lie in a wide space and in a tall one. The style sheet picks between them.
 * @param {number} count
 */
function arrangements(count) {
  const wide = count > 5 ? 2 : 1;
  const tall = Math.min(Math.ceil(count / 3), 3);
  return {
    "--count": count,
    "--wide-rows": wide,
    "--wide-across": Math.ceil(count / wide),
    "--tall-rows": tall,
    "--tall-across": Math.ceil(count / tall),
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function bonusText({ table, view }, seat) {
  const { bonus_points: points, pairs_to_end: most } = table.setup.options;
  const count = view.pairs[seat].length / 2;
  if (!points) return most ? table.t("board.pairs_so_far", { count, most }) : "";
  const missing = categories(table).filter((each) => !view.collected[seat].includes(each));
  return table.t(missing.length ? "board.needs" : "board.has_bonus", { category: missing, points });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function progress(scene, seat) {
  const { table, view } = scene;
  const all = categories(table);
  const had = view.collected[seat];
  const points = Number(table.setup.options.bonus_points);
  const label = bonusText(scene, seat);
  const props = { class: "progress", role: "img", "aria-label": label };
  if (!points) {
    // With no bonus to collect, what matters is how near the seat is to ending the game.
    const pips = Array.from({ length: Number(table.setup.options.pairs_to_end) }, (_, at) =>
      h("span", { class: ["pip plain", 2 * at < view.pairs[seat].length && "had"] }),
    );
    return h("span", label ? props : null, pips);
  }
  return h(
    "span",
    props,
    all.map((category) =>
      h(
        "span",
        { class: ["pip", had.includes(category) && "had"], "data-spot": `pip-${seat}-${category}` },
        icon(table, category),
      ),
    ),
    h("span", { class: ["bonus", had.length === all.length && "tag gold"] }, signed(points, "+")),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function tallies(scene, seat) {
  const { table, view } = scene;
  const [x] = view.xs[seat];
  const pair = pairsOf(scene, seat).at(-1);
  const drawn = seat === view.seat ? 0 : drawnInARow(scene, seat);
  const tally = (/** @type {string} */ name, /** @type {string[]} */ cards, count = 0) =>
    h(
      "span",
      { class: "tally laid-tally", role: "img", "aria-label": table.t(`board.${name}`, { count }) },
      h(
        "span",
        { class: cards.length > 1 && "pair", "data-spot": `${name}-${seat}` },
        cards.map((card) => cardFace(table, card, { points: false, name: false })),
      ),
      count,
    );
  return h(
    "span",
    { class: "tallies" },
    handTally(table, seat, view.hand_sizes[seat]),
    drawn > 0 && h("span", { key: "drawn", class: "tag drawn", "aria-hidden": true }, `+${drawn}`),
    pair && tally("pairs", pair, view.pairs[seat].length / 2),
    x && tally("xs", [x], view.xs[seat].length),
  );
}

/**
 * How many cards a seat has just drawn, so that a refill reads as one draw.
 * @param {Scene} scene
 * @param {number} seat
 */
function drawnInARow({ view: { log } }, seat) {
  const start = log.findLastIndex((event) => {
    const drawing = event.type === "drew" || event.type === "took" || event.type === "laid_x";
    return !drawing || event.seat !== seat;
  });
  return log.slice(start + 1).filter((event) => event.type !== "laid_x").length;
}
