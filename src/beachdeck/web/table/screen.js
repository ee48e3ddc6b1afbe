/** @file The screen at a table's address: a form to join, then its lobby or its game. */

import { here, standAt } from "../app/address.js";
import { request } from "../app/api.js";
import { drawFrame, showProblem } from "../app/frame.js";
import { explain, t } from "../app/language.js";
import { hush, tell } from "../app/notice.js";
import { closeDialogs, go, paintWith, redraw } from "../app/screen.js";
import { dropTicket, keepTicket, ticketFor } from "../app/tickets.js";
import { transport } from "../app/transport.js";
import { reloadIfOutdated } from "../app/upgrade.js";
import { loadLook } from "../decks/published.js";
import { allKeys, joinAsPerson, keyFor } from "../groups/keys.js";
import { keepStars, parOf } from "../home/daily.js";
import { keepFinished } from "../home/finished.js";
import { h } from "../kit/dom.js";
import { singleTaps } from "../kit/input.js";
import { looks } from "../kit/looks.js";
import { rivalIn } from "../kit/seats.js";
import { sound } from "../kit/sound.js";
import { findHost, showJoin } from "../lobby/join.js";
import { drawLobby } from "../lobby/lobby.js";
import { announceGuests } from "../lobby/news.js";
import { watchAttention } from "./attention.js";
import { Connection, whyOffline } from "./connection.js";
import { Handover } from "./handover.js";
import { PlayScreen } from "./play.js";
import { hideRematch } from "./rematch.js";
import { Session } from "./session.js";
import { loadBoard } from "./stage.js";
import { stayAwake } from "./wake.js";

/** @import { Command, Message, Refusal, State, TableInfo } from "../kit/types.js" */

// A repeated tap has had its effect, a dropped one follows the refusal that explains it, a debrief
// is the board's question, and someone who leaves knows it.
const REPEATED = ["out_of_date", "already_started", "not_over"];
const UNSAID = [...REPEATED, "tap_dropped", "no_debrief", "unseated"];
const STALE = ["wrong_token", "not_in_group"];

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function showTable(root, code, signal) {
  const enter = () => {
    if (!signal.aborted) new TableScreen(root, code, signal);
  };
  await findHost(root, code, signal);
  if (signal.aborted) return;
  takeHandedSeat(code);
  if (ticketFor(code)) return enter();
  try {
    const summary = await request("GET /api/tables/{code}", { code });
    if (signal.aborted) return;
    if (await joinAsPerson(code, keyFor(summary.group))) return enter();
    if (signal.aborted) return;
    if (summary.joinable) return showJoin(root, summary, enter);
    if (summary.phase !== "lobby") tell(t("join.late")); // a full lobby says so itself
    enter();
  } catch (error) {
    if (!signal.aborted) showProblem(root, () => explain(error));
  }
}

/** A link from another device brings a seat's token. @param {string} code */
function takeHandedSeat(code) {
  const [token, held] = [here().query.get("key"), ticketFor(code)];
  if (!token) return;
  standAt(`/t/${code}`);
  if (!held) keepTicket(code, { token, group: "" });
  else if (held.token !== token) tell(t("hand.has_seat"));
}

/** A stay at a table, as a player or a spectator. It listens to the connection. */
class TableScreen {
  #root;
  #code;
  #signal;
  #ticket;
  /** None while the game is paused. @type {Connection | null} */
  #line = null;
  #isLookingAway;
  /** Settings changed during a pause, until there is a line for them. @type {Command[]} */
  #changes = [];
  #handover = new Handover((...news) => this.#show(...news));
  /** @type {Session | undefined} */
  #session;
  /** @type {PlayScreen | undefined} */
  #play;
  /** Whether each edition's pictures have come, or been given up on. @type {Map<string, boolean>} */
  #pictures = new Map();
  /** Aborts when the table goes on to another game. */
  #switching = new AbortController();
  #ended = false;

  /**
   * @param {HTMLElement} root
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(root, code, signal) {
    this.#root = root;
    this.#code = code;
    this.#signal = signal;
    this.#ticket = ticketFor(code);
    this.#connect();
    this.#isLookingAway = watchAttention(code, () => this.#pauseOrPlay(), signal);
    singleTaps(root, signal, ".seat-list, #undo");
    hideRematch(code);
    stayAwake(signal);
    signal.addEventListener("abort", () => this.#end());
    paintWith(() => this.#paint());
  }

  /**
   * @param {State} state
   * @param {TableInfo} table
   * @param {Message[]} events
   */
  state(state, table, events) {
    const changes = this.#changes.splice(0);
    this.#handover.take(state, table, events);
    for (const change of changes) this.#line?.send(change);
    if (!changes.length) this.#pauseOrPlay();
  }

  /**
   * @param {State} state
   * @param {TableInfo} table
   * @param {Message[]} events
   */
  #show(state, table, events) {
    const old = this.#session;
    const [before, number] = [old?.state.phase, old?.table.number];
    if (old && old.game.name !== table.setup.game) this.#leaveGame();
    if (before && before !== "lobby" && before !== "over" && state.phase === "lobby") {
      setTimeout(() => tell(t("evening.ended"))); // once the game's dialogs have closed
    }
    if (!this.#session) {
      this.#session = new Session((message) => this.#send(message), this.#handover, state, table);
      if (old) this.#session.presence = old.presence;
      void this.#fetchBoard(this.#session);
    }
    if (before === "lobby" && table.hosting) announceGuests(this.#session.table, table);
    this.#session.advance(state, table, events);
    void this.#fetchPictures(table.setup.edition);
    const isKnown = number === table.number && ticketFor(this.#code)?.game === table.setup.game;
    if (state.phase !== before || !isKnown) this.#noteGame(this.#session);
    const { awaited, untimed } = this.#session;
    const [kept, turn] = [ticketFor(this.#code), untimed && awaited];
    if (kept?.turn !== turn || kept.untimed !== untimed) this.#note({ turn, untimed });
    if (number !== table.number || (before === "lobby") !== (state.phase === "lobby")) {
      this.#closePlay();
      closeDialogs();
    }
    redraw();
  }

  /** For the home screen's lists. @param {Session} session */
  #noteGame(session) {
    const { state, table, company, hinted } = session;
    const { code, number, mine, setup, seats } = table;
    const { game, options } = setup;
    const names = seats.flatMap((seat) => seat.name ?? []);
    const rivals = seats.flatMap((seat) => rivalIn(seat) ?? []);
    const real = state.view && table.mode !== "lesson";
    const seen = real ? { code, number, mine, game, solo: setup.players < 2, rivals } : undefined;
    const rematch = state.over && company;
    this.#note({ done: state.over, hidden: undefined, ended: false, rematch, game, names, seen });
    if (seen && state.over) {
      const { winners, scores } = state.view;
      keepFinished({ ...seen, winners, scores }, { options, hinted });
    }
    if (table.day && mine.length) void this.#followPar(session, table.day);
  }

  /**
   * @param {Session} session
   * @param {string} day
   */
  async #followPar(session, day) {
    const { name } = session.game;
    session.par = await parOf(name, day).catch(() => null);
    if (session.state.over && session.table.day === day) keepStars(name, day, session.stars || 1);
    if (!this.#ended) redraw();
  }

  #connect() {
    this.#line ??= new Connection(this.#code, this.#ticket?.token, this);
  }

  #hangUp() {
    this.#line?.close();
    this.#line = null;
  }

  /** @param {Command} message */
  #send(message) {
    if (this.#line?.send(message)) return true;
    if (!this.#session?.paused || message.type !== "configure") return false;
    this.#changes.push(message);
    this.#connect();
    return true;
  }

  /** A table waits while no player is connected, so no bot or clock beats someone who is reading. */
  #pauseOrPlay() {
    const session = this.#session;
    if (!session || this.#ended || this.#changes.length) return;
    if (session.state.pausable && this.#isLookingAway()) {
      this.#hangUp();
      session.paused = true;
      redraw();
    } else this.#connect();
  }

  /** @param {import("contract").ToClient} message */
  message(message) {
    const session = this.#session;
    if (!session) return;
    if (message.type === "presence") {
      session.presence = message;
      redraw();
    } else if (message.type === "hint" && message.at === session.state.at) {
      session.hint = message;
      if (session.table.seats.length === 1 && !session.hinted) tell(t("table.hint_no_best"));
      this.#note({ hinted: session.table.number });
      redraw();
    } else if (message.type === "debrief") {
      this.#play?.stage.board.debrief?.(message.debrief);
    } else if (message.type === "reaction") {
      this.#play?.reactions.show(message);
    } else if (message.type === "refused") {
      this.#refused(session, message);
    }
  }

  lost() {
    if (this.#session) this.#session.offline = true;
    else drawFrame(this.#root, "panel alone", h("h1", null, whyOffline(this.#code)));
    redraw();
  }

  /** @param {Refusal | null} refusal */
  shut(refusal) {
    this.#end();
    // Not a ticket that another tab has got since.
    if (ticketFor(this.#code)?.token === this.#ticket?.token) dropTicket(this.#code);
    hush(); // of the same refusal
    if (this.#session?.leaving) return this.#afterLeaving(this.#session);
    // The seat may still be this person's, under the key that the device has now.
    const key = this.#ticket?.token.startsWith("p.") && allKeys().length > 0;
    if (key && STALE.includes(refusal?.reason?.type ?? "")) return go(`/t/${this.#code}`);
    closeDialogs();
    showProblem(this.#root, () => (refusal ? explain(refusal) : t("problem.closed")));
  }

  /** The device that holds a table stays to watch, since the others' game would stop without it. */
  #afterLeaving(/** @type {Session} */ { leaving, company }) {
    if (leaving !== "leave" || !company || !transport.together?.isHere(this.#code)) return go("/");
    new TableScreen(this.#root, this.#code, this.#signal);
    tell(t("together.keep_open"));
  }

  /** @param {Partial<import("../app/tickets.js").Ticket>} facts To keep with the ticket. */
  #note(facts) {
    if (!this.#ticket) return;
    keepTicket(this.#code, { ...ticketFor(this.#code), token: this.#ticket.token, ...facts });
  }

  /**
   * @param {Session} session
   * @param {Refusal} refusal
   */
  #refused(session, refusal) {
    if (!UNSAID.includes(refusal.reason?.type ?? "")) {
      tell(explain(refusal, session.words));
      this.#play?.reader.refused(refusal);
      sound("refuse");
    }
    if (refusal.move !== undefined) this.#play?.stage.board.refused?.(refusal);
  }

  /** @param {Session} session */
  async #fetchBoard(session) {
    try {
      session.board = await loadBoard(session.game, this.#switching.signal);
    } catch {
      if (!this.#ended) showProblem(this.#root, () => t("problem.no_board"));
      void reloadIfOutdated(); // its files may have gone with the old version
    }
    if (!this.#ended) redraw();
  }

  /** In the lobby already, so that they are there for the deal. @param {string | null} [edition] */
  async #fetchPictures(edition) {
    if (!edition || this.#pictures.has(edition)) return;
    this.#pictures.set(edition, looks.has(edition));
    if (!looks.has(edition)) this.#send({ type: "loading", done: false });
    const loaded = await loadLook(edition);
    this.#send({ type: "loading", done: true });
    this.#pictures.set(edition, true);
    if (this.#ended) return;
    if (!loaded) tell(t("deck.not_loaded"));
    redraw();
  }

  #paint() {
    const session = this.#session;
    if (session?.state.phase === "lobby") drawLobby(this.#root, session);
    else if (this.#pictures.get(session?.setup.edition ?? "") === false) {
      return drawFrame(this.#root, "panel alone", h("h1", null, t("deck.loading")));
    } else if (session?.board) {
      this.#play ??= new PlayScreen(this.#root, session);
      this.#play.paint();
    } else return;
    document.body.dataset.version = String(session.state.version);
  }

  #leaveGame() {
    this.#closePlay();
    this.#switching.abort();
    this.#switching = new AbortController();
    this.#session = undefined;
    closeDialogs();
  }

  #closePlay() {
    this.#play?.close();
    this.#play = undefined;
  }

  #end() {
    this.#ended = true;
    this.#hangUp();
    this.#handover.cancel();
    this.#switching.abort();
    this.#closePlay();
    delete document.body.dataset.version;
  }
}
