/** @file The coach's review of a finished game: everyone's chances, and your costliest moves. */

import { request } from "../app/api.js";
import { choice, problem } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { icon } from "../app/icons.js";
import { explain, language, t } from "../app/language.js";
import { link, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { avatar } from "../kit/seats.js";
import { replayPath } from "../replay/source.js";

/** @import { Message } from "../kit/types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{number: number, move: string, better: string, cost: number, why?: Message}} Mistake */
/** @typedef {{move: number, shares: number[]}} Chances */
/** @typedef {{chances: Chances[], mistakes: Mistake[], unjudged: number}} Review */
/** @typedef {{cx: number, cy: number}} Spot */

const PLOT = { left: 38, right: 328, top: 12, bottom: 152 };
const FLAG = 8; // its radius
// So that lines differ by more than colour.
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 4", "14 5"];

/** @param {Session} session */
export function openReview(session) {
  const { table, state } = session;
  /** @type {Map<number, Review | Error | null>} */
  const reviews = new Map();
  const closing = new AbortController();
  let seat = state.seat ?? 0;

  const choose = async (/** @type {number} */ chosen) => {
    seat = chosen;
    if (!reviews.has(chosen) || reviews.get(chosen) instanceof Error) {
      reviews.set(chosen, null);
      redraw();
      const path = `/api/tables/${table.code}/review?seat=${chosen}&game=${table.number}`;
      reviews.set(chosen, await request(path, undefined, closing.signal).catch((error) => error));
    }
    redraw();
  };
  const findings = () => {
    const review = reviews.get(seat);
    if (!review) return h("p", { class: "thinking", role: "status" }, t("review.thinking"));
    if (review instanceof Error) return problem(explain(review));
    return [
      h("h3", null, t("review.chances")),
      chart(session, review, seat),
      h("h3", null, t("review.mistakes")),
      review.mistakes.length
        ? h(
            "ol",
            { class: "mistakes" },
            review.mistakes.map((each) => mistake(session, each)),
          )
        : h("p", null, t("review.flawless")),
      h("p", { class: "soft" }, t("review.method", { count: review.unjudged })),
    ];
  };
  const name = (/** @type {number} */ each) => session.words.seat(each);
  openDialog({
    title: () => t("review.title"),
    body: () => [
      session.shared &&
        choice({ label: t("review.whose"), value: seat, values: table.mine, name }, choose),
      findings(),
    ],
    onClose: () => closing.abort(),
  });
  void choose(seat);
}

/** @param {number} share */
function percent(share) {
  return new Intl.NumberFormat(language(), { style: "percent" }).format(share);
}

/**
 * @param {Session} session
 * @param {Review} review
 * @param {number} reader
 */
function chart({ table, words }, { chances, mistakes }, reader) {
  const moves = chances.at(-1)?.move || 1;
  const x = (/** @type {number} */ move) => PLOT.left + ((PLOT.right - PLOT.left) * move) / moves;
  const y = (/** @type {number} */ share) => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
  const seats = [...table.seats.keys()];
  const pen = (/** @type {number} */ seat) => ({
    class: ["trace", seat === reader && "own"],
    stroke: `var(--seat-${table.seats[seat].avatar})`,
    "stroke-dasharray": DASHES[(seat - reader + seats.length) % seats.length] || null,
  });
  const trace = (/** @type {number} */ seat) => {
    const points = chances.map(({ move, shares }) => `${x(move)},${y(shares[seat])}`);
    return h("polyline", { ...pen(seat), points: points.join(" ") });
  };
  const gridLine = (/** @type {number} */ share) => [
    h("path", { class: "grid-line", d: `M${PLOT.left} ${y(share)}H${PLOT.right}` }),
    h("text", { x: PLOT.left - 5, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ];
  const spot = (/** @type {Mistake} */ { number }) => {
    const near = chances.findLast(({ move }) => move < number) ?? chances[0];
    return { cx: x(near.move), cy: y(near.shares[reader]) };
  };
  const own = chances.map(({ shares }) => shares[reader]);
  const extremes = { least: percent(Math.min(...own)), most: percent(Math.max(...own)) };
  const key = (/** @type {number} */ seat) =>
    h(
      "li",
      null,
      h(
        "svg",
        { viewBox: "0 0 32 8", "aria-hidden": true },
        h("path", { ...pen(seat), d: "M2 4H30" }),
      ),
      avatar(table, seat),
      h("bdi", null, words.seat(seat)),
    );
  return h(
    "div",
    { class: "chart" },
    h(
      "svg",
      { viewBox: "0 0 340 174", role: "img", "aria-label": t("review.chart", extremes) },
      [0, 0.5, 1].map(gridLine),
      h("text", { x: PLOT.left, y: 170 }, t("review.start")),
      h(
        "text",
        { x: PLOT.right, y: 170, "text-anchor": "end" },
        t("review.move", { number: moves }),
      ),
      [...seats.filter((seat) => seat !== reader), reader].map(trace),
      apart(mistakes.map(spot)).map(flag),
    ),
    h("ul", { class: "chart-key" }, seats.map(key)),
  );
}

/**
 * Mistakes often come together, so a flag that would cover an earlier one steps up or down.
 * @param {Spot[]} spots
 */
function apart(spots) {
  /** @type {Spot[]} */
  const placed = [];
  for (let { cx, cy } of spots) {
    const step = cy > (PLOT.top + PLOT.bottom) / 2 ? -1 : 1;
    while (placed.some((other) => Math.hypot(other.cx - cx, other.cy - cy) < 2 * FLAG)) cy += step;
    placed.push({ cx, cy });
  }
  return placed;
}

/**
 * @param {Spot} spot
 * @param {number} rank
 */
function flag({ cx, cy }, rank) {
  const label = h("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, rank + 1);
  return h("g", { class: "flag" }, h("circle", { cx, cy, r: FLAG }), label);
}

/**
 * @param {Session} session
 * @param {Mistake} mistake
 */
function mistake({ table, words }, { number, move, better, cost, why }) {
  const see = { class: "button round", "aria-label": t("review.see", { number }) };
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("small", null, t("review.cost", { number, count: Math.round(cost * 100) })),
      h("p", null, t("review.played", { move: words.move(move) })),
      h("p", { class: "better" }, t("review.better", { move: words.move(better) })),
      why && h("small", null, words.say("why", why)),
    ),
    link(replayPath(table, number - 1), see, icon("eye")),
  );
}
