/** @file The games that this browser has a seat in, with those that wait for it first. */

import { Refused, request, site } from "../app/api.js";
import { button, iconButton } from "../app/controls.js";
import { dateOf, listOf, t, titleOf } from "../app/language.js";
import { link, redraw } from "../app/screen.js";
import { amendTicket, dropTicket, ticketFor, tickets } from "../app/tickets.js";
import { allKeys, groupPage, joinAsPerson } from "../groups/keys.js";
import { h } from "../kit/dom.js";
import { build } from "../kit/place.js";
import { keepFinished } from "./finished.js";
import { coverOf } from "./games.js";

/** @import { Child, Tag } from "../kit/dom.js" */
/** @typedef {ReturnType<typeof tickets>[0]} Held */
/** @typedef {Held & {game: string, names: string[]}} Unfinished */

const MOST_TIMED = 6;
const MOST_UNTIMED = 20;
const ASK_MS = 60_000;
// One key for the cross and for Undo, so that the focus stays on it.
const TOGGLE = "toggle";

/** Those whose cross was pressed keep their row, to undo that from, until the screen is left. */
const dismissed = /** @type {Map<string, Unfinished>} */ (new Map());

/** As they were last heard of, so that the screen waits for no answer. */
export function listUnfinished() {
  const known = followed().filter(
    ({ done, hidden, game }) =>
      !done && hidden === undefined && site.games.some(({ name }) => name === game),
  );
  return /** @type {Unfinished[]} */ (known.sort(byUrgency));
}

/**
 * @param {Held} one
 * @param {Held} other
 */
function byUrgency(one, other) {
  const urgency = (/** @type {Held} */ { turn, ended }) => (turn ? 2 : Number(Boolean(ended)));
  return urgency(other) - urgency(one) || (other.time ?? 0) - (one.time ?? 0);
}

/**
 * Others may play on, or a table expire. On a site, nobody else can.
 * @param {AbortSignal} signal
 */
export function watchUnfinished(signal) {
  dismissed.clear();
  if (build.site) return;
  const check = async (/** @type {Held[]} */ held) => {
    await Promise.all(held.map((ticket) => askAfter(ticket, signal)));
    if (held.length && !signal.aborted) redraw();
  };
  const checkGroups = () => allKeys().map(async (key) => check(await seatsElsewhere(key)));
  // Also while the tab is hidden, which is when its title matters.
  const again = () => {
    void check(followed().filter((ticket) => ticket.untimed));
    checkGroups();
  };
  const timer = setInterval(again, ASK_MS);
  document.addEventListener("visibilitychange", () => document.hidden || again(), { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  void check(followed());
  checkGroups();
}

/** @param {Unfinished[]} tables */
export function unfinishedPanel(tables) {
  for (const { code } of tables) dismissed.delete(code);
  const rows = [...tables, ...dismissed.values()].sort(byUrgency);
  if (!rows.length) return null;
  return h(
    "section",
    { key: "unfinished", class: "panel stack resume" },
    h("h2", null, t("home.unfinished")),
    h(
      "ul",
      { class: "unfinished" },
      rows.map((each) => (dismissed.has(each.code) ? undoRow : resumeRow)(each)),
    ),
  );
}

/** Quick games never push out a slow one, whose rematch may come days after its end. */
function followed() {
  const all = tickets();
  const untimed = all.filter((each) => each.untimed && (!each.done || each.rematch));
  const timed = all.filter((each) => !each.untimed && !each.done);
  const kept = [...untimed.slice(0, MOST_UNTIMED), ...timed.slice(0, MOST_TIMED)];
  return all.filter((each) => kept.includes(each));
}

/**
 * Takes up the group's games that wait for this person, and that they began on another device.
 * @param {import("../groups/keys.js").Key} key
 */
async function seatsElsewhere(key) {
  try {
    const { tables } = await groupPage(key);
    const codes = tables.flatMap(({ code, your_turn }) =>
      your_turn && !ticketFor(code) ? code : [],
    );
    await Promise.all(codes.map((code) => joinAsPerson(code, key)));
    return tickets().filter(({ code }) => codes.includes(code));
  } catch {
    return []; // the group's own page says what is wrong
  }
}

/**
 * @param {Held} ticket
 * @param {AbortSignal} signal
 */
async function askAfter({ code, token, seen, hidden }, signal) {
  try {
    const table = await request("GET /api/tables/{code}", { code, token, signal });
    const { game, names, winners, version } = table;
    const untimed = table.pacing === "untimed";
    const over = table.phase === "over";
    // Someone else made its last move.
    if (seen && over && table.number === seen.number)
      keepFinished({ ...seen, winners, scores: table.scores });
    const [turn, ended] = [untimed && table.your_turn, untimed && over];
    const [waiting, keptUntil] = [untimed ? table.waiting_for : [], table.kept_until];
    amendTicket(code, { game, names, untimed, turn, ended, version, waiting, keptUntil });
    // The others would wait for ever on a game that stayed dismissed.
    if (turn && version !== hidden) amendTicket(code, { hidden: undefined });
    if (over && !untimed) amendTicket(code, { done: true });
    if (!over && ticketFor(code)?.rematch) amendTicket(code, { done: false, rematch: false });
  } catch (error) {
    if (error instanceof Refused && error.status === 404) dropTicket(code);
  }
}

/** @param {string | null | undefined} date As 2030-06-01. */
export function keptUntil(date) {
  return date && h("small", { class: "kept" }, t("untimed.kept", { day: dateOf(date) }));
}

/** @type {(table: {code: string, game: string}, lines: Child, tag?: Child) => Tag} */
export function tableLink({ code, game }, lines, tag) {
  const known = site.games.find(({ name }) => name === game);
  const words = h("span", { class: "seat-name" }, h("span", null, titleOf(game)), lines);
  return link(`/t/${code}`, null, known && coverOf(known), words, tag);
}

/** @param {Unfinished} table */
function resumeRow(table) {
  const game = titleOf(table.game);
  const rivals = (table.seen?.rivals ?? []).map((rival) => t(`rival.${rival}`));
  const names = [...table.names.filter(Boolean), ...rivals];
  // Once a game has been dealt, nobody can join by its code.
  const who = names.length > 1 ? listOf(names) : !table.seen && table.code;
  const news = (table.turn && t("table.your_turn")) || (table.ended && t("untimed.finished"));
  const when = table.waiting?.length
    ? t("untimed.waiting", { names: listOf(table.waiting) })
    : dateOf(table.time ?? Date.now(), { weekday: "short", hour: "numeric", minute: "2-digit" });
  const dismiss = () => {
    dismissed.set(table.code, table);
    const goesOn = table.untimed && !table.ended;
    amendTicket(
      table.code,
      goesOn ? { hidden: table.version ?? 0 } : { done: true, rematch: false },
    );
    redraw();
  };
  return h(
    "li",
    { key: table.code },
    tableLink(table, [
      h("small", null, news ? h("b", { class: "tag" }, news) : when, who && ` · ${who}`),
      keptUntil(table.keptUntil),
    ]),
    iconButton("close", t("home.dismiss", { game, code: table.code }), dismiss, { key: TOGGLE }),
  );
}

/** @param {Unfinished} table */
function undoRow({ code, game, rematch }) {
  const undo = () => {
    amendTicket(code, { done: false, hidden: undefined, rematch });
    redraw();
  };
  return h(
    "li",
    { key: code },
    h("p", { class: "soft" }, t("home.dismissed", { game: titleOf(game) })),
    button(t("home.undo"), undo, { key: TOGGLE, icon: "undo" }),
  );
}
