/**
 * @file What is going on at a table, as one value. The line, the voice and the screen reader all
 * show it. Nothing here touches the page.
 */

import { nameMove } from "./move-names.js";

/** @import { Message, View } from "../kit/types.js" */
/** @import { Narrator } from "../words.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Status
 * @property {string} text
 * @property {string} [aloud] In place of `text`, for a child who cannot read or a rival who can hear.
 * @property {"yours" | "alarm"} [tone]
 * @property {{type: "results"} | {type: "hide"} | {type: "ready"} | {type: "nudge"} | {type: "stand_in", seat: number}} [action]
 * @property {{move: string, marked: string, why: string}} [hint] `marked` is the card pointed at.
 */

/**
 * What the screen knows, and the table does not.
 * @typedef {object} Screen
 * @property {boolean} [covered] The device waits to be passed on.
 * @property {string | null} [prompt] The board's own.
 * @property {boolean} [midMove] A tap has changed that prompt.
 * @property {boolean} [idle] The player is about to be rested.
 */

/**
 * @param {Session} session
 * @param {Screen} screen
 * @returns {Status}
 */
export function statusOf(session, screen) {
  const { state, words } = session;
  if (session.offline) return { text: session.whyOffline, tone: "alarm" };
  if (session.paused) return { text: words.text("table.paused") };
  if (session.presence.loading.length) {
    return { text: words.text("table.loading", { names: words.seats(session.presence.loading) }) };
  }
  if (screen.covered) {
    const next = { seat: state.seat };
    return { text: words.text("cover.turn", next), aloud: words.text("aloud.cover", next) };
  }
  if (state.over) {
    const text = outcome(state.view, words, session.shared ? null : state.seat);
    const news = [
      session.stars && words.text("daily.stars", { count: session.stars }),
      session.ending === "best" && words.text("ending.best"),
      state.view.scores.length > 1 && scores(session),
      session.remark,
    ];
    const aloud = [text, ...news].filter(Boolean).join(" ");
    return { text, aloud, action: { type: "results" } };
  }
  if (state.next !== null) {
    return { text: words.text("cover.turn", { seat: state.next }), action: { type: "hide" } };
  }
  const taught = state.lesson?.say && words.text(state.lesson.say);
  const text = taught || (screen.prompt ?? words.say("prompt", state.view.prompt));
  if (state.phase === "pause") return betweenRounds(session, text);
  if (!state.moves.length) return taught ? { text } : waiting(session, text);
  if (screen.idle) return { text: words.text("table.idle"), tone: "alarm" };
  if (session.hint) return { text, tone: "yours", ...hinted(session, session.hint) };
  if (state.clock?.kind === "head_start") {
    return { text: words.text("table.go_first"), tone: "yours" };
  }
  return { text, aloud: taught || promptAloud(session, screen), tone: "yours" };
}

/**
 * Who won, in words.
 * @param {Pick<View, "winners" | "scores">} view
 * @param {Narrator} words
 * @param {number | null} you
 */
export function outcome({ winners, scores }, words, you) {
  if (scores.length === 1) return words.text("results.solo", { points: scores[0] });
  if (winners.length > 1) return words.text("results.tie", { names: words.seats(winners) });
  return words.text(winners[0] === you ? "results.you_win" : "results.wins", { seat: winners[0] });
}

/**
 * The game's own spoken words for an event or a prompt, if it has any (docs/new-game.md).
 * @param {Session} session
 * @param {"event" | "prompt"} section
 * @param {Message} message
 */
export function reworded({ words, overheard }, section, message) {
  const key = `aloud.${section}.${message.type}`;
  return words.has(key) ? words.text(key, { ...message, others: overheard }) : "";
}

/** @param {Message | undefined} message */
export function namesCard(message) {
  return ["card", "other", "cards"].some((name) => message?.[name]);
}

/**
 * Among people it depends on no hidden card, as a board's own prompt may.
 * @param {Session} session
 * @param {Screen} screen
 */
function promptAloud(session, screen) {
  const { state, words, overheard } = session;
  const { prompt } = state.view;
  if (screen.prompt && !overheard) return screen.prompt;
  if (screen.midMove) return words.text("aloud.go_on");
  if (overheard && namesCard(prompt)) return words.text("table.your_turn");
  return reworded(session, "prompt", prompt) || words.say("prompt", prompt);
}

/**
 * @param {Session} session
 * @param {NonNullable<Session["hint"]>} advice
 */
function hinted(session, advice) {
  const { state, words, overheard } = session;
  const { text: move, marked } = nameMove(session, state.view, advice.move);
  const why = advice.why ? words.say("why", advice.why) : "";
  const aloud = overheard ? words.text("aloud.hint") : `${move}. ${why}`.trim();
  return { aloud, hint: { move, why, marked: marked ? words.card(marked) : "" } };
}

/** @param {Session} session */
function scores({ state, words }) {
  return state.view.scores
    .map((count, seat) => words.text("aloud.score", { seat, count }))
    .join(" ");
}

/**
 * @param {Session} session
 * @param {string} prompt
 * @returns {Status}
 */
function betweenRounds(session, prompt) {
  const { state, presence, words, untimed } = session;
  const learnt = state.lesson && state.lesson.step === state.lesson.steps;
  const text = learnt ? words.text("lesson.play_on") : prompt;
  if (state.seat === null) return { text };
  if (!state.ready.includes(state.seat)) {
    const aloud = `${text} ${scores(session)} ${words.text("aloud.ready")}`;
    return { text, aloud, action: { type: "ready" } };
  }
  if (untimed && presence.replaceable.length) return absence(session, presence.replaceable[0]);
  const excused = [...state.ready, ...presence.excused];
  const awaited = people(session).filter((seat) => !excused.includes(seat));
  return awaited.length ? nudging(session, waitingFor(words, awaited)) : { text };
}

/**
 * @param {Session} session
 * @param {string} prompt
 * @returns {Status}
 */
function waiting(session, prompt) {
  const { state, table, words, presence, untimed } = session;
  if (untimed && presence.replaceable.length) return absence(session, presence.replaceable[0]);
  /** @type {number[]} */
  const movers = state.view.to_move.filter((/** @type {number} */ seat) => seat !== state.seat);
  const awaited = people(session).filter((seat) => movers.includes(seat));
  if (state.window && untimed && awaited.length) {
    const asked = { names: words.seats(awaited), count: awaited.length };
    return nudging(session, words.text("untimed.answers", asked));
  }
  if (state.window) return { text: state.window.answer ? words.text("table.answered") : prompt };
  if (state.clock?.kind === "head_start") {
    const seats = table.seats.flatMap((seat, number) => (seat.help === "head_start" ? number : []));
    return { text: words.text("table.head_start", { seats }) };
  }
  const seat = awaited.find((each) => presence.away.includes(each));
  const away = seat !== undefined && absence(session, seat);
  // In a race, the prompt says why this player cannot move.
  if (session.racing || !movers.length) {
    return away ? { ...away, aloud: `${prompt} ${away.text}` } : { text: prompt };
  }
  if (away) return untimed ? nudging(session, words.text("untimed.away", { seat })) : away;
  // The same words for each step of a turn, so that the voice says them once.
  const aloud = waitingFor(words, movers);
  const saysWho = movers.some((each) => prompt.includes(words.seat(each)));
  return { text: saysWho ? prompt : aloud, aloud };
}

/**
 * @param {Session} session
 * @param {number} seat One that a bot may be called in for.
 * @returns {Status}
 */
function absence({ table, words, untimed, watching }, seat) {
  const waited = untimed && !table.seats[seat].program;
  const text = words.text(waited ? "untimed.overdue" : "table.away", { seat });
  return watching ? { text } : { text, action: { type: "stand_in", seat } };
}

/**
 * Someone who is waited for at an untimed table may not know it.
 * @param {Session} session
 * @param {string} text
 * @returns {Status}
 */
function nudging({ untimed, watching }, text) {
  return untimed && !watching ? { text, action: { type: "nudge" } } : { text };
}

/** The seats that no bot plays. @param {Session} session */
function people({ table }) {
  return table.seats.flatMap(({ kind, stand_in }, seat) =>
    kind === "human" && !stand_in ? seat : [],
  );
}

/**
 * @param {Narrator} words
 * @param {number[]} seats
 */
function waitingFor(words, seats) {
  return words.text("table.waiting_for", { names: words.seats(seats) });
}
