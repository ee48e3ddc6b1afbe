/** @file Several lines to a table, carried by one stream of messages to the page that hosts it. */

/** @import { Line } from "../web/app/transport.js" */

/**
 * To the host: "open", "say" and "close". From it: "opened", "part", "heard" and "closed".
 * @typedef {[kind: string, line: string, value?: string | number]} LineMessage
 */

export const LOST = 1006; // as a WebSocket that breaks is closed, so the page opens it again
const ANSWER_MS = 4000;
// Trystero sends a message over 16 kB only after any other large one, such as a deck's pictures.
const PART = 4000;

/** The end that opens lines. */
export class Lines {
  #send;
  #onSilence;
  /** With a timer, until the host has answered. @type {Map<string, {line: Line, text: string, timer: number}>} */
  #open = new Map();

  /**
   * @param {(message: LineMessage) => void} send
   * @param {() => void} onSilence Called when the host does not answer a new line.
   */
  constructor(send, onSilence) {
    this.#send = send;
    this.#onSilence = onSilence;
  }

  connect() {
    const id = crypto.randomUUID().slice(0, 8);
    /** @type {Line} */
    const line = {
      send: (text) => this.#send(["say", id, text]),
      close: () => this.#forget(id) && this.#send(["close", id]),
      onopen: null,
      onmessage: null,
      onclose: null,
    };
    this.#open.set(id, { line, text: "", timer: 0 });
    this.#ask(id);
    return line;
  }

  /** @param {LineMessage} message */
  take([kind, id, value]) {
    const open = this.#open.get(id);
    if (!open) return;
    if (kind === "opened" && open.timer) {
      clearTimeout(open.timer);
      open.timer = 0;
      open.line.onopen?.({});
    } else if (kind === "part") open.text += value;
    else if (kind === "heard") {
      const data = open.text + value;
      open.text = "";
      open.line.onmessage?.({ data });
    } else if (kind === "closed") {
      this.#forget(id);
      open.line.onclose?.({ code: value });
    }
  }

  /** The other end has changed. Lines that were open are lost, and the rest are asked for again. */
  reset() {
    for (const [id, { timer }] of [...this.#open]) {
      if (timer) this.#ask(id);
      else this.take(["closed", id, LOST]);
    }
  }

  end() {
    for (const id of [...this.#open.keys()]) {
      this.#send(["close", id]);
      this.take(["closed", id, LOST]);
    }
  }

  /** @param {string} id */
  #ask(id) {
    const open = this.#open.get(id);
    if (!open) return;
    clearTimeout(open.timer);
    open.timer = setTimeout(this.#onSilence, ANSWER_MS);
    this.#send(["open", id]);
  }

  /** @param {string} id */
  #forget(id) {
    clearTimeout(this.#open.get(id)?.timer);
    return this.#open.delete(id);
  }
}

/** The host's end, which joins each to the table. */
export class ServedLines {
  #connect;
  #send;
  #most;
  /** @type {Map<string, Line>} */
  #open = new Map();

  /**
   * @param {() => Line} connect
   * @param {(message: LineMessage) => void} send
   * @param {number} [most] How many may be open at once.
   */
  constructor(connect, send, most = Infinity) {
    this.#connect = connect;
    this.#send = send;
    this.#most = most;
  }

  /** @param {unknown} message It may come from a guest, and so be anything. */
  take(message) {
    const [kind, id, text] = Array.isArray(message) ? message : [];
    if (typeof id !== "string" || id.length > 8) return;
    if (kind === "open" && !this.#open.has(id) && this.#open.size < this.#most) this.#join(id);
    else if (kind === "say" && typeof text === "string") this.#open.get(id)?.send(text);
    else if (kind === "close") this.#close(id);
  }

  end() {
    for (const id of this.#open.keys()) this.#close(id);
  }

  /** @param {string} id */
  #join(id) {
    const line = this.#connect();
    this.#open.set(id, line);
    line.onopen = () => this.#send(["opened", id]);
    line.onmessage = ({ data }) => {
      let at = 0;
      for (; at + PART < data.length; at += PART)
        this.#send(["part", id, data.slice(at, at + PART)]);
      this.#send(["heard", id, data.slice(at)]);
    };
    line.onclose = ({ code }) => {
      this.#close(id);
      this.#send(["closed", id, code]);
    };
  }

  /** @param {string} id */
  #close(id) {
    this.#open.get(id)?.close();
    this.#open.delete(id);
  }
}
