/** @file The one line that says what to do now. */

import { button } from "../app/controls.js";
import { listOf, t } from "../app/language.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { spoken } from "../kit/seats.js";
import { clockRing, readClock } from "./clock.js";
import { nameMove } from "./move-names.js";
import { headline, openResults } from "./results.js";

/** @import { Tag } from "../kit/dom.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{text: string, tone?: "yours" | "alarm", action?: Tag | false}} Status */

/**
 * @param {Session} session
 * @param {string | null} fromBoard The board's own prompt, halfway through a move.
 * @returns {Status}
 */
export function statusOf(session, fromBoard) {
  const { state, words } = session;
  if (session.offline) return { text: t("table.offline"), tone: "alarm" };
  if (state.over) {
    const looks = { look: "sunny", key: "results" };
    const action = button(t("results.open"), () => openResults(session), looks);
    return { text: headline(session), action };
  }
  if (state.next !== null) {
    const looks = { key: "hide", "data-next": true };
    const action = button(t("cover.hide"), () => session.handover.finish(), looks);
    return { text: words.text("cover.turn", { seat: state.next }), action };
  }
  const taught = state.lesson?.say ? words.text(state.lesson.say) : null;
  const prompt = taught ?? fromBoard ?? words.say("prompt", state.view.prompt);
  if (state.phase === "pause") {
    const learnt = state.lesson && state.lesson.step === state.lesson.steps;
    return pauseStatus(session, learnt ? t("lesson.play_on") : prompt);
  }
  if (!state.moves.length) return waitingStatus(session, prompt);
  if (readClock(state)?.kind === "idle") return { text: t("table.idle"), tone: "alarm" };
  if (state.clock?.kind === "head_start") return { text: t("table.go_first"), tone: "yours" };
  return { text: prompt, tone: "yours" };
}

/**
 * @param {Session} session
 * @param {string} prompt
 * @returns {Status}
 */
function pauseStatus(session, prompt) {
  const { state, table, presence, words } = session;
  if (state.seat === null) return { text: prompt };
  if (!state.ready.includes(state.seat)) {
    const looks = { look: "sunny", key: "ready", "data-next": true };
    const action = button(t("table.ready"), () => session.send({ type: "ready" }), {
      ...looks,
      icon: "play",
    });
    return { text: prompt, action };
  }
  if (session.untimed && session.absent.length) return absentStatus(session, session.absent[0]);
  const excused = [...state.ready, ...(session.untimed ? [] : presence.away)];
  const awaited = table.seats.flatMap(({ kind, stand_in }, number) =>
    kind === "human" && !stand_in && !excused.includes(number) ? [words.seat(number)] : [],
  );
  return { text: awaited.length ? t("table.waiting_for", { names: listOf(awaited) }) : prompt };
}

/**
 * @param {Session} session
 * @param {string} prompt
 * @returns {Status}
 */
function waitingStatus(session, prompt) {
  const { state, table, words, presence, untimed, absent } = session;
  if (untimed && absent.length) return absentStatus(session, absent[0]);
  if (state.window?.answer) return { text: t(untimed ? "untimed.answered" : "table.answered") };
  if (state.clock?.kind === "head_start") {
    const seats = table.seats.flatMap((seat, number) => (seat.help === "head_start" ? number : []));
    return { text: words.text("table.head_start", { seats }) };
  }
  const seat = presence.away.find(
    (each) => state.view.to_move.includes(each) && !table.seats[each].stand_in,
  );
  if (seat === undefined || state.window) return { text: prompt };
  return untimed ? { text: words.text("untimed.away", { seat }) } : absentStatus(session, seat);
}

/**
 * @param {Session} session
 * @param {number} seat One that a bot may be called in for.
 * @returns {Status}
 */
function absentStatus(session, seat) {
  const standIn = () => session.send({ type: "stand_in", seat });
  const action = !session.watching && button(t("table.stand_in"), standIn, { key: "stand-in" });
  const waited = session.untimed && !session.table.seats[seat].program;
  const text = session.words.text(waited ? "untimed.overdue" : "table.away", { seat });
  return { text, action };
}

/**
 * @param {Session} session
 * @param {Status} status
 * @param {Tag | false} repeat The button that reads it again.
 */
export function statusLine(session, { text, tone, action }, repeat) {
  const { state } = session;
  const clock = !session.offline && readClock(state);
  const { step = 0, steps = 0 } = state.lesson ?? {};
  return [
    h(
      "div",
      { class: ["status-line", tone] },
      clock && clockRing(clock),
      repeat,
      h("p", { id: "prompt", role: "status" }, text),
      action,
    ),
    step < steps &&
      h("progress", { key: "lesson", value: step, max: steps, "aria-label": t("lesson.progress") }),
    h("div", { key: "hint", class: "hint-place", role: "status" }, hintLine(session)),
  ];
}

/** @param {Session} session */
function hintLine(session) {
  const { state, words, hint } = session;
  if (!hint) return null;
  const { text, marked } = nameMove(session, state.view, hint.move);
  return h(
    "p",
    { class: "hint" },
    h("b", null, icon("hint"), text),
    marked && spoken(` ${words.card(marked)}.`),
    hint.why && ` ${words.say("why", hint.why)}`,
  );
}
