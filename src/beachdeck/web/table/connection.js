/** @file A table's socket, which opens itself again until the server turns it away for good. */

import { t } from "../app/language.js";
import { transport } from "../app/transport.js";
import { reloadIfOutdated } from "../app/upgrade.js";
import { build } from "../kit/place.js";

/** @import { StateSent, ToClient } from "contract" */
/** @import { Line } from "../app/transport.js" */
/** @import { Command, Message, Refusal, State, TableInfo } from "../kit/types.js" */

const SILENCE_MS = 9000; // the server is never silent for more than six seconds
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const FIRST_FINAL_CODE = 4000;

/**
 * @typedef {object} Listener
 * @property {(state: State, table: TableInfo, events: Message[]) => void} state With its whole
 *   log. `events` are those that have just happened.
 * @property {(message: ToClient) => void} message Any other.
 * @property {() => void} lost Until the next state.
 * @property {(refusal: Refusal | null) => void} shut
 */

/** What to say while a table cannot be reached. @param {string} code */
export function whyOffline(code) {
  const { together } = transport;
  return together?.isElsewhere(code) ? together.whyApart(code) : t("table.offline");
}

export class Connection {
  #code;
  #token;
  #listener;
  /** @type {Line | null} */
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #greeted = false;
  #life = new AbortController();
  /** @type {Message[]} */
  #log = [];
  /** @type {TableInfo | null} */
  #table = null;
  /** @type {Refusal | null} */
  #refusal = null;
  /** A turn's move that has had no answer. @type {Extract<Command, {type: "move"}> | null} */
  #unanswered = null;

  /**
   * @param {string} code
   * @param {string | undefined} token None, to watch.
   * @param {Listener} listener
   */
  constructor(code, token, listener) {
    this.#code = code;
    this.#token = token;
    this.#listener = listener;
    const { signal } = this.#life;
    const wake = () => {
      if (!this.#socket && !document.hidden) this.#open();
    };
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#isRemote && this.#lose(), { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#open();
  }

  /**
   * Nothing is kept to send later: by then the table may look quite different.
   * @param {Command} message
   * @returns {boolean} Whether it was sent.
   */
  send(message) {
    if (!this.#greeted) return false;
    if (message.type === "move" && this.#table?.pacing !== "race") this.#unanswered = message;
    this.#socket?.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#life.abort();
    this.#drop();
  }

  #open() {
    const socket = transport.connect(this.#code);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.#token }));
    socket.onmessage = (event) => this.#receive(socket, JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code < FIRST_FINAL_CODE) return this.#lose();
      this.close();
      this.#listener.shut(this.#refusal);
    };
    this.#mindSilence();
  }

  /**
   * @param {Line} socket
   * @param {ToClient} message
   */
  #receive(socket, message) {
    this.#mindSilence();
    if (message.type === "ping") socket.send(JSON.stringify({ type: "pong", id: message.id }));
    else if (message.type === "state") this.#takeState(message);
    else {
      if (message.type === "refused") [this.#refusal, this.#unanswered] = [message, null];
      if (this.#greeted) this.#listener.message(message);
    }
  }

  /** @param {StateSent} state */
  #takeState(state) {
    const table = state.table ?? this.#table;
    if (!table) return;
    // A server that was upgraded has closed every socket, so this is the first chance to see it.
    if (!build.site && this.#table && !this.#greeted) void reloadIfOutdated();
    const sameGame = this.#greeted && table.number === this.#table?.number;
    const known = this.#log.length;
    this.#log = state.view ? [...this.#log.slice(0, state.log_from), ...state.view.log] : [];
    if (state.view) state.view.log = this.#log;
    const events = this.#greeted ? this.#log.slice(sameGame ? known : 0) : [];
    if (this.#unanswered?.at !== state.at) this.#unanswered = null;
    // It was made before the line was known to be dead, and the seat's situation is as it was.
    if (this.#unanswered && !this.#greeted) this.#socket?.send(JSON.stringify(this.#unanswered));
    this.#table = table;
    this.#greeted = true;
    this.#retry = FIRST_RETRY_MS;
    this.#listener.state(/** @type {State} */ (state), table, events);
  }

  #mindSilence() {
    this.#after(SILENCE_MS, () => this.#isRemote && this.#lose());
  }

  get #isRemote() {
    return this.#socket !== null && !this.#socket.isLocal?.();
  }

  #lose() {
    this.#drop();
    // At random, so that a server that has just restarted is not met by everyone at once.
    this.#after(this.#retry * (0.5 + Math.random() / 2), () => this.#open());
    this.#retry = Math.min(this.#retry * 2, LAST_RETRY_MS);
    this.#listener.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
      this.#socket.close();
    }
    this.#socket = null;
    this.#greeted = false;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
