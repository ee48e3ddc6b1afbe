/** @file A socket to a Nostr relay, which opens itself again. */

const ANSWER_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** @typedef {Pick<typeof import("./trystero.js"), "createEvent" | "subscribe">} Nostr */

export class Relay {
  /** Whether it has taken an event since it last failed. */
  works = false;
  #url;
  #nostr;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, (content: string) => void>} */
  #topics = new Map();
  /** What tells the others of this device. @type {[topic: string, content: string] | null} */
  #announcement = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;

  /**
   * @param {string} url
   * @param {Nostr} nostr
   * @param {AbortSignal} signal
   */
  constructor(url, nostr, signal) {
    this.#url = url;
    this.#nostr = nostr;
    // After a sleep or a change of network, a socket may be dead and not know it.
    const wake = () => document.hidden || this.#open();
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    signal.addEventListener("abort", () => this.#drop());
    this.#open();
  }

  /**
   * @param {string} topic
   * @param {(content: string) => void} listener
   */
  subscribe(topic, listener) {
    this.#topics.set(topic, listener);
    this.#ask(topic);
    return () => void this.#topics.delete(topic);
  }

  /**
   * @param {string} topic
   * @param {string} content
   */
  async publish(topic, content) {
    this.#send(await this.#nostr.createEvent(topic, content));
  }

  /**
   * It is said again whenever the socket opens.
   * @param {string} topic
   * @param {string} content
   */
  announce(topic, content) {
    this.#announcement = [topic, content];
    // A relay drops an event that it has seen before. JSON may end in any amount of space.
    void this.publish(topic, content + " ".repeat(Date.now() % 50));
  }

  #open() {
    this.#drop();
    this.#expectAnswer();
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      return; // a page that came by HTTPS may not use ws://
    }
    this.#socket.onopen = () => {
      for (const topic of this.#topics.keys()) this.#ask(topic);
      if (this.#announcement) this.announce(...this.#announcement);
    };
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = () => this.#fail();
  }

  /** @param {string} topic */
  #ask(topic) {
    const [type, id, filter] = JSON.parse(this.#nostr.subscribe(topic, topic));
    // `since` is by this device's clock, which may be ahead of the other's. No event is stored.
    this.#send(JSON.stringify([type, id, { ...filter, since: undefined }]));
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#timer ||= setTimeout(() => this.#fail(), ANSWER_MS);
  }

  /** @param {string} text */
  #hear(text) {
    let type, topic, given, why;
    try {
      [type, topic, given, why] = JSON.parse(text);
    } catch {
      return;
    }
    const refused = type === "OK" && !given && !/^(duplicate|rate-limited|mute):/.test(why);
    if (refused || type === "CLOSED") return this.#fail();
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (type === "EVENT") this.#topics.get(topic)?.(given?.content);
    if (type === "OK") [this.works, this.#retry] = [true, FIRST_RETRY_MS];
  }

  #fail() {
    this.#drop();
    this.works = false;
    this.#timer = setTimeout(() => this.#open(), this.#retry);
    this.#retry = Math.min(this.#retry * 2, LAST_RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
    this.#socket = null;
  }
}
