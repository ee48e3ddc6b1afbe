/** @file The page's end of the host's worker: calls and their answers, and lines to tables. */

import { t } from "../web/app/language.js";
import { tell } from "../web/app/notice.js";
import { reloadIfOutdated } from "../web/app/upgrade.js";
import { fileUrl } from "../web/kit/place.js";
import { DATABASE } from "./keeping.js";
import { LOST } from "./lines.js";
import { Progress } from "./progress.js";
import { Thinker } from "./thinker.js";

/** @import { Line, Sending } from "../web/app/transport.js" */

const SETTLING_MS = 1000;

export class Engine {
  #python;
  #onReady;
  #thinker;
  #progress = new Progress();
  /** @type {Worker | null} */
  #worker = null;
  #count = 0;
  /** @type {number | undefined} */
  #waking;
  /** @type {Map<number, {resolve: (answer: Response) => void, reject: (why: unknown) => void}>} */
  #calls = new Map();
  /** @type {Map<number, Line>} */
  #lines = new Map();
  /** How to expel each guest. @type {Map<number, () => void>} */
  #guests = new Map();

  /**
   * @param {import("./python.js").Python} python
   * @param {() => void} onReady
   */
  constructor(python, onReady) {
    this.#python = python;
    this.#onReady = onReady;
    this.#thinker = new Thinker(python, (...result) => this.#post("thought", ...result));
    // WebKit keeps a page for Back with its worker frozen, and one that is frozen in the middle of
    // a transaction locks every other page out of the database.
    addEventListener("pagehide", () => this.#stop());
  }

  start() {
    if (!this.#worker) {
      this.#worker = new Worker(fileUrl("site/host-worker.js"), { type: "module" });
      this.#worker.onmessage = ({ data: [name, ...values] }) => this.#hear[name](...values);
      this.#worker.onerror = (event) => this.#fail(event.message);
      this.#worker.postMessage([this.#python, DATABASE]);
      this.#progress.begin();
    }
    return this.#worker;
  }

  /**
   * @param {string} code The one table that the guest may reach.
   * @param {() => void} expel
   * @returns {number} The guest's, for its calls and lines.
   */
  admit(code, expel) {
    const guest = ++this.#count;
    this.#guests.set(guest, expel);
    this.#post("admit", guest, code);
    return guest;
  }

  /** @param {number} guest */
  dismiss(guest) {
    if (this.#guests.delete(guest)) this.#post("dismiss", guest);
  }

  /**
   * @param {string} path
   * @param {Sending} sending
   * @param {number} [guest] None for this device's own.
   * @returns {Promise<Response>}
   */
  async call(path, { method = "GET", body = "", signal }, guest = 0) {
    const number = ++this.#count;
    signal?.throwIfAborted();
    this.#post("call", number, method, path, body, guest);
    this.#progress.show();
    signal?.addEventListener("abort", () => {
      if (this.#calls.has(number)) this.#post("drop", number);
      this.#calls.get(number)?.reject(signal.reason);
    });
    /** @type {Promise<Response>} */
    const answer = new Promise((resolve, reject) => this.#calls.set(number, { resolve, reject }));
    return answer.finally(() => this.#calls.delete(number));
  }

  /**
   * @param {string} code
   * @param {number} [guest]
   */
  connect(code, guest = 0) {
    const number = ++this.#count;
    /** @type {Line} */
    const line = {
      send: (text) => this.#post("say", number, text),
      close: () => this.#lines.delete(number) && this.#post("hang_up", number),
      isLocal: () => true,
      onopen: null,
      onmessage: null,
      onclose: null,
    };
    this.#lines.set(number, line);
    this.#post("connect", number, code, guest);
    this.#progress.show();
    queueMicrotask(() => line.onopen?.({}));
    return line;
  }

  /** @param {...unknown} message */
  #post(...message) {
    this.start().postMessage(message);
  }

  /** What the worker may say. @type {Record<string, (...values: any[]) => unknown>} */
  #hear = {
    loading: (share) => this.#progress.reach(share),
    ready: () => {
      this.#progress.end();
      this.#onReady();
    },
    failed: (why) => this.#fail(why),
    trouble: (key) => tell(t(key)),
    answer: (number, status, type, body) =>
      this.#calls
        .get(number)
        ?.resolve(new Response(body, { status, headers: { "content-type": type } })),
    heard: (number, data) => {
      this.#lines.get(number)?.onmessage?.({ data });
      // A table is on show, so a hint or a hard bot may be next.
      this.#waking ??= setTimeout(() => this.#thinker.wake(), SETTLING_MS);
    },
    closed: (number, code) => this.#lines.get(number)?.onclose?.({ code }),
    expel: (guest) => this.#guests.get(guest)?.(),
    think: (number, lane, work) => this.#thinker.add({ number, lane, work }),
    forget: (number) => this.#thinker.forget(number),
  };

  /** @param {string} why */
  #fail(why) {
    console.error(why);
    const waited = this.#calls.size + this.#lines.size > 0;
    if (this.#lines.size) tell(t("site.failed"));
    this.#stop();
    if (waited) void reloadIfOutdated(); // its files may have gone with the old version
  }

  /** The next call starts another worker. */
  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#thinker.stop();
    this.#progress.end();
    const [lines, guests] = [[...this.#lines.values()], [...this.#guests.values()]];
    for (const call of this.#calls.values()) call.reject({ error: t("site.failed") });
    this.#lines.clear();
    this.#guests.clear();
    for (const line of lines) line.onclose?.({ code: LOST });
    for (const expel of guests) expel();
  }
}
