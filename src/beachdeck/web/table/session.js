/** @file All that the page knows of one table, kept up to date by its connection. */

import { gameNamed } from "../app/api.js";
import { language, t, wordsFor } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { tell } from "../app/notice.js";
import { closeDialogs, go, redraw } from "../app/screen.js";
import { ticketFor } from "../app/tickets.js";
import { transport } from "../app/transport.js";
import { finishedAt } from "../home/finished.js";
import { shortName } from "../kit/seats.js";
import { whyOffline } from "./connection.js";
import { endingAgainstPar, remarkOn, starsFor } from "./ending.js";

/** @import { BoardModule, Command, Message, Presence, State, TableInfo } from "../kit/types.js" */
/** @import { Narrator } from "../words.js" */
/** @import { Handover } from "./handover.js" */

/** @type {Presence} */
export const ALL_HERE = { away: [], excused: [], replaceable: [], loading: [], spectators: 0 };

export class Session {
  #send;
  /** @type {Message[]} */
  #events = [];
  /** @type {{table: TableInfo, seat: number | null, language: string, words: Narrator} | null} */
  #narration = null;
  /** @type {Presence} */
  presence = ALL_HERE;
  /** @type {{move: string, why: Message | null} | null} */
  hint = null;
  /** Of a daily deal, once it is known. @type {import("contract").Par | null} */
  par = null;
  offline = false;
  /** From when the page leaves a table to wait for it, until the next state. */
  paused = false;
  /** From a press of Leave until the table has heard it. */
  leaving = /** @type {"leave" | "close_table" | null} */ (null);
  /** Once it has loaded. @type {BoardModule | undefined} */
  board;

  /**
   * @param {(message: Command) => boolean} send Says whether it could.
   * @param {Handover} handover
   * @param {State} state
   * @param {TableInfo} table
   */
  constructor(send, handover, state, table) {
    this.#send = send;
    this.handover = handover;
    this.state = state;
    this.table = table;
    this.game = gameNamed(table.setup.game);
  }

  /**
   * @param {State} state
   * @param {TableInfo} table
   * @param {Message[]} events
   */
  advance(state, table, events) {
    if (state.at !== this.state.at || !state.moves.includes(this.hint?.move ?? ""))
      this.hint = null;
    this.state = state;
    this.table = table;
    if (this.leaving === "close_table" && state.phase !== "lobby") this.leaving = null;
    if (this.leaving && this.offline) this.#send({ type: this.leaving });
    this.offline = this.paused = false;
    this.#events = events;
  }

  /** The events that have not been shown yet. */
  takeEvents() {
    return this.#events.splice(0);
  }

  /** The same narrator, for as long as it would say the same things. */
  get words() {
    const { table, state } = this;
    const seat = state.view ? state.view.seat : state.seat;
    const known = this.#narration;
    if (known?.table === table && known.seat === seat && known.language === language()) {
      return known.words;
    }
    const { cards, options } = table.setup;
    const reader = {
      cards,
      options,
      you: seat,
      names: table.seats.map(nameOf),
      language: language(),
    };
    const words = wordsFor(this.game.name, reader);
    this.#narration = { table, seat, language: language(), words };
    return words;
  }

  /** @param {number} seat */
  shortName(seat) {
    return shortName({ mine: this.table.mine, t, seatName: (each) => this.words.seat(each) }, seat);
  }

  get setup() {
    return this.table.setup;
  }

  get whyOffline() {
    return whyOffline(this.table.code);
  }

  get watching() {
    return this.table.mine.length === 0;
  }

  /** Whether several people play on this device. */
  get shared() {
    return this.table.mine.length > 1;
  }

  /** Whether people play on other devices. */
  get company() {
    const { seats, mine } = this.table;
    return seats.some((seat, number) => seat.kind === "human" && !mine.includes(number));
  }

  /** Whether there are secrets, and people who might hear them. */
  get overheard() {
    return (this.company || this.shared) && this.game.hides_cards;
  }

  /** Whether this device has had a hint in this game. */
  get hinted() {
    return ticketFor(this.table.code)?.hinted === this.table.number;
  }

  /** Those that a daily deal has earned; none until its par is known. */
  get stars() {
    const { par, table, state } = this;
    return par && table.day ? starsFor(state.view.scores[0], par) : 0;
  }

  /** How the game ended for this device. Where several share it or watch, someone has won. */
  get ending() {
    const { scores } = this.state.view;
    if (this.par && scores.length === 1) return endingAgainstPar(scores[0], this.par);
    const lost =
      !this.watching && !this.state.view.winners.some((seat) => this.table.mine.includes(seat));
    return finishedAt(this.table)?.ending ?? (lost ? "loss" : "win");
  }

  /** The coach's kind word for a player who has lost. */
  get remark() {
    const { state, table, words, ending } = this;
    if (table.mine.length !== 1 || ending === "win" || ending === "best") return "";
    const { line, ...remark } = remarkOn(/** @type {any} */ (state.view), table.mine[0]);
    return words.say("remark", { ...remark, part: line && words.say("line", line) });
  }

  get racing() {
    return this.table.pacing === "race";
  }

  get untimed() {
    return this.table.pacing === "untimed";
  }

  /** Whether the table waits for this device: for a move, or for a result to be seen. */
  get awaited() {
    const { moves, phase, seat, ready } = this.state;
    return moves.length > 0 || (phase === "pause" && seat !== null && !ready.includes(seat));
  }

  /** @param {Command} message */
  send(message) {
    const sent = this.#send(message);
    if (!sent) tell(t(this.paused ? "table.paused" : "table.not_sent"));
    return sent;
  }

  /**
   * The ticket is kept until the table answers, or a lost message would strand the seat.
   * @param {"leave" | "close_table"} [type]
   */
  leave(type = "leave") {
    this.leaving = type;
    closeDialogs();
    // A table on somebody's phone may never answer again.
    if (!this.#send({ type }) && transport.together?.isElsewhere(this.table.code)) go("/");
    else redraw();
  }
}
