/** @file All that the page knows of one table, kept up to date by its connection. */

import { gameNamed } from "../app/api.js";
import { language, t, wordsFor } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { tell } from "../app/notice.js";
import { ticketFor } from "../app/tickets.js";

/** @import { BoardModule, Message, Presence, State, TableInfo } from "../kit/types.js" */
/** @import { Narrator } from "../words.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Handover } from "./handover.js" */

export class Session {
  #connection;
  /** @type {Message[]} */
  #events = [];
  /** @type {{table: TableInfo, seat: number | null, language: string, words: Narrator} | null} */
  #narration = null;
  /** @type {Presence} */
  presence = { away: [], spectators: 0 };
  /** @type {{move: string, why: Message | null} | null} */
  hint = null;
  offline = false;
  /** Once it has loaded. @type {BoardModule | undefined} */
  board;

  /**
   * @param {Connection} connection
   * @param {Handover} handover
   * @param {State} state
   * @param {TableInfo} table
   */
  constructor(connection, handover, state, table) {
    this.#connection = connection;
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
    this.offline = false;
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
    const reader = { cards: table.setup.cards, you: seat, names: table.seats.map(nameOf) };
    const words = wordsFor(this.game.name, reader);
    this.#narration = { table, seat, language: language(), words };
    return words;
  }

  get setup() {
    return this.table.setup;
  }

  get watching() {
    return this.table.mine.length === 0;
  }

  /** Whether several people play on this device. */
  get shared() {
    return this.table.mine.length > 1;
  }

  /** Whether this device has had a hint in this game. */
  get hinted() {
    return ticketFor(this.table.code)?.hinted === this.table.number;
  }

  /** The seats that are away, and that no bot plays for yet. */
  get absent() {
    return this.presence.away.filter((seat) => this.table.seats[seat]?.stand_in === false);
  }

  /** @param {Message} message */
  send(message) {
    if (!this.#connection.send(message)) tell(t("table.not_sent"));
  }
}
