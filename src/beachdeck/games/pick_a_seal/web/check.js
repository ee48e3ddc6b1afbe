/** @file Draws the check: each stack laid out with its fault marked, and the longest chain. */

import { h } from "/web/kit/dom.js";
import { othersOf, seatBadge, spoken } from "/web/kit/seats.js";
import { face } from "./face.js";

/** @import { Table } from "/web/kit/types.js" */
/** @import { Best } from "./bests.js" */
/** @import { CheckView, Debrief } from "../schema.js" */
/** @import { SealState } from "./types.js" */

/**
 * @typedef {object} Summary
 * @property {Table} table
 * @property {SealState} state
 * @property {CheckView} check
 * @property {Debrief | null} debrief
 * @property {Best | null} best
 * @property {boolean} comparing Whether the longest chain shows, in place of the rivals' stacks.
 * @property {() => void} onCompare
 */

const CARD_PX = { most: 120, least: 24, step: 4 };

/** @param {Summary} summary */
export function checkSheet(summary) {
  const { table, state, check, comparing } = summary;
  const first = check.caller ?? 0;
  const everyone = [first, ...othersOf(table.setup.players, first)];
  const seats = comparing && state.seat !== null ? [state.seat] : everyone;
  const heading = check.caller === null ? "seals.all_rested" : "seals.check";
  const title = table.t(heading, { round: state.view.round });
  return h(
    "div",
    { key: "check", class: "seals-check" },
    h(
      "section",
      { class: ["seals-sheet", seats.length > 2 && "crowded"], "aria-label": title, tabindex: 0 },
      h("h2", null, title),
      seats.map((seat) => verdict(summary, seat)),
      longest(summary),
    ),
  );
}

/**
 * Gives the cards the largest size at which the sheet needs no scrolling.
 * @param {HTMLElement} root
 */
export function fitSheet(root) {
  const sheet = root.querySelector(".seals-sheet");
  if (!(sheet instanceof HTMLElement)) return;
  for (let width = CARD_PX.most; width >= CARD_PX.least; width -= CARD_PX.step) {
    sheet.style.setProperty("--card", `${width}px`);
    if (sheet.scrollHeight <= sheet.clientHeight) return;
  }
}

/**
 * @param {Summary} summary
 * @param {number} seat
 */
function verdict({ table, state, check }, seat) {
  const { cards, broke, verdict } = check.stacks[seat];
  const called = seat === check.caller;
  const won = verdict === "won";
  const prize = called ? check.reward : null;
  const missed = called ? state.view.grid[check.missed[0]] : null;
  const differs = check.differs[seat].map((way) => table.t(`seals.way.${way}`));
  const mark = (/** @type {number} */ at) =>
    at === broke ? "broke" : broke !== null && at > broke ? "after" : null;
  return h(
    "div",
    { key: seat, class: ["seals-verdict", won ? "won" : "lost"], "data-seat": seat },
    h(
      "div",
      { class: "seals-who" },
      seatBadge(table, seat, { score: state.view.scores[seat] }),
      called && h("span", { class: "seals-called" }, table.t("seals.frozen")),
      h(
        "strong",
        { class: "seals-gain" },
        won ? `+${cards.length + (prize ? 1 : 0)}` : table.t("seals.lost"),
      ),
    ),
    h(
      "ol",
      { class: "seals-line" },
      cards.map((card, at) => laid(table, card, at, mark(at))),
      prize && laid(table, prize, cards.length, "prize"),
      missed && laid(table, missed, cards.length, "missed"),
    ),
    missed && h("p", null, table.t("seals.too_soon", { count: check.missed.length })),
    broke !== null && h("p", null, table.t("seals.differs", { count: differs.length, differs })),
  );
}

/**
 * @param {Table} table
 * @param {string} card
 * @param {number} at
 * @param {"broke" | "after" | "prize" | "missed" | null} [mark]
 */
function laid(table, card, at, mark) {
  return h(
    "li",
    { class: mark, style: { "--at": at } },
    face(table, card),
    spoken(table.t("seals.laid", { card, mark })),
  );
}

/** @param {Summary} summary */
function longest({ table, debrief, best, comparing, onCompare }) {
  if (!debrief) return null;
  const { own, longest: cards, exact } = debrief;
  const perfect = exact && own === cards.length;
  return h(
    "div",
    { key: "longest", class: "seals-longest" },
    h(
      "div",
      { class: "seals-measure" },
      h("p", null, table.t("seals.chain", { own, count: cards.length, exact, perfect })),
      h("span", { class: "seals-meter", style: { "--share": own / cards.length } }),
    ),
    table.setup.players > 1 &&
      h(
        "button",
        { type: "button", class: "button", onclick: onCompare },
        table.t(comparing ? "seals.show_stacks" : "seals.show_chain"),
      ),
    comparing &&
      h(
        "ol",
        { class: "seals-line", "aria-label": table.t("seals.longest") },
        cards.map((card, at) => laid(table, card, at)),
      ),
    table.hinted && table.setup.players === 1 && h("p", null, table.t("table.hint_no_best")),
    best &&
      h(
        "p",
        { class: "seals-bests" },
        h("span", { class: best.fresh && "fresh" }, table.t("seals.best.chain", best)),
      ),
  );
}

/** Whether the round is over, prize and all. @param {SealState} state */
export function isChecked({ view }) {
  return view.check !== null && view.prompt.type !== "reward";
}
