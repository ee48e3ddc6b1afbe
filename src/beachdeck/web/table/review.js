/** @file The coach's review of a finished game: everyone's chances, and your costliest moves. */

import { here, standAt } from "../app/address.js";
import { request } from "../app/api.js";
import { button, choice, problem } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, language, t } from "../app/language.js";
import { link, redraw } from "../app/screen.js";
import { cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { avatar } from "../kit/seats.js";
import { replayPath } from "../replay/source.js";
import { nameMove } from "./move-names.js";

/** @import { Chances, Mistake, Review } from "contract" */
/** @import { Session } from "./session.js" */

/** @typedef {{cx: number, cy: number}} Spot */

const PLOT = { left: 38, right: 328, top: 12, bottom: 152 };
const FLAG = 8; // its radius
// So that lines differ by more than colour.
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 4", "14 5"];

/** The last game's reviews by seat, so that a look at the board costs no second wait. */
let kept = { game: "", reviews: /** @type {Map<number, Review>} */ (new Map()) };

/**
 * The address of a table with a review open.
 * @param {string} code
 * @param {number} game
 * @param {number} seat
 */
export function reviewPath(code, game, seat) {
  return `/t/${encodeURIComponent(code)}?review=${seat}&game=${game}`;
}

/** Opens the review that the address names, if any. @param {Session} session */
export function resumeReview(session) {
  const { query } = here();
  const seat = session.table.mine.find((each) => String(each) === query.get("review"));
  if (seat !== undefined && query.get("game") === String(session.table.number)) {
    openReview(session, seat);
  }
}

/**
 * @param {Session} session
 * @param {number} [seat]
 */
export function openReview(session, seat = session.state.seat ?? 0) {
  const { table } = session;
  const game = `${table.code} ${table.number}`;
  if (kept.game !== game) kept = { game, reviews: new Map() };
  const found = kept.reviews;
  /** @type {unknown} */
  let failure = null;
  /** How much is done. Only a site says, where it takes long. @type {number | null} */
  let share = null;
  let asking = new AbortController();

  const choose = async (/** @type {number} */ chosen) => {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    [seat, failure, share] = [chosen, null, null];
    standAt(reviewPath(table.code, table.number, seat));
    redraw();
    if (found.has(chosen)) return;
    const onProgress = (/** @type {Event} */ event) => {
      share = /** @type {CustomEvent} */ (event).detail;
      redraw();
    };
    addEventListener("thinking", onProgress, { signal });
    try {
      const asked = { code: table.code, query: { seat: chosen, game: table.number }, signal };
      found.set(chosen, await request("GET /api/tables/{code}/review", asked));
    } catch (error) {
      if (!signal.aborted) failure = error;
    }
    redraw();
  };
  const onClose = () => {
    asking.abort();
    // Leaving for a replay closes it too, and then the address is the replay's.
    if (here().query.has("review")) standAt(`/t/${table.code}`);
  };
  const findings = (/** @type {() => void} */ close) => {
    const review = found.get(seat);
    if (failure) return problem(explain(failure));
    if (!review) {
      return h(
        "div",
        { class: "thinking" },
        h("p", { role: "status" }, t("review.thinking")),
        h("progress", { value: share, "aria-label": t("review.title") }),
        button(t("review.stop"), close),
      );
    }
    return [
      h("h3", null, t("review.chances")),
      chart(session, review, seat),
      h("h3", null, t("review.mistakes")),
      review.mistakes.length
        ? h(
            "ol",
            { class: "mistakes" },
            review.mistakes.map((each) => mistake(session, each, seat)),
          )
        : h("p", null, t("review.flawless")),
      h("p", { class: "soft" }, t("review.method", { count: review.unjudged })),
    ];
  };
  const name = (/** @type {number} */ each) => session.words.seat(each);
  openDialog({
    title: () => t("review.title"),
    body: (close) => [
      session.shared &&
        choice({ label: t("review.whose"), value: seat, values: table.mine, name }, choose),
      findings(close),
    ],
    onClose,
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
function chart(session, { chances, mistakes }, reader) {
  const { table } = session;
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
      h("bdi", null, session.shortName(seat)),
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
    h("ul", { class: "row chart-key" }, seats.map(key)),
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
 * @param {number} seat
 */
function mistake(session, { number, move, better, cost, why, view }, seat) {
  const { table, words } = session;
  const see = { class: "button round", "aria-label": t("review.see", { number }) };
  const deck = { setup: table.setup, cardName: (/** @type {string} */ id) => words.card(id) };
  const line = (/** @type {string} */ which, /** @type {string} */ made) => {
    const { text, cards } = nameMove(session, view, made);
    const faces = cards.map((card) => h("span", null, cardFace(deck, card, { name: false })));
    return h(
      "div",
      { class: "told-move" },
      h("p", { class: which }, t(`review.${which}`, { move: text })),
      faces.length > 0 && h("span", { class: "sum-cards" }, faces),
    );
  };
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("small", null, t("review.cost", { number, count: Math.round(cost * 100) })),
      line("played", move),
      line("better", better),
      why && h("small", null, words.say("why", why)),
    ),
    link(replayPath(table, { seat, move: number - 1, better }), see, icon("eye")),
  );
}
