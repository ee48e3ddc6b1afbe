/** @file The page's end of the host's worker: calls and their answers, and lines to tables. */

import { t } from "../web/app/language.js";
import { tell } from "../web/app/notice.js";
import { reloadIfOutdated } from "../web/app/upgrade.js";
import { DATABASE } from "./keeping.js";
import { Progress } from "./progress.js";
import { Thinker } from "./thinker.js";

/** @import { Line, Sending } from "../web/app/transport.js" */

const LOST = 1006; // as a WebSocket that breaks is closed, so the page opens it again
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
      this.#worker = new Worker(new URL("host-worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data: [name, ...values] }) => this.#hear[name](...values);
      this.#worker.onerror = (event) => this.#fail(event.message);
      this.#worker.postMessage([this.#python, DATABASE]);
      this.#progress.begin();
    }
    return this.#worker;
  }

  /**
   * @param {string} path
   * @param {Sending} sending
   * @returns {Promise<Response>}
   */
  async call(path, { method = "GET", body = "", signal }) {
    const number = ++this.#count;
    signal?.throwIfAborted();
    this.#post("call", number, method, path, body);
    this.#progress.show();
    signal?.addEventListener("abort", () => {
      this.#post("drop", number);
      this.#calls.get(number)?.reject(signal.reason);
    });
    /** @type {Promise<Response>} */
    const answer = new Promise((resolve, reject) => this.#calls.set(number, { resolve, reject }));
    return answer.finally(() => this.#calls.delete(number));
  }

  /** @param {string} code */
  connect(code) {
    const number = ++this.#count;
    /** @type {Line} */
    const line = {
      send: (text) => this.#post("say", number, text),
      close: () => this.#lines.delete(number) && this.#post("hang_up", number),
      onopen: null,
      onmessage: null,
      onclose: null,
    };
    this.#lines.set(number, line);
    this.#post("connect", number, code);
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
    const lines = [...this.#lines.values()];
    for (const call of this.#calls.values()) call.reject({ error: t("site.failed") });
    this.#lines.clear();
    for (const line of lines) line.onclose?.({ code: LOST });
  }
}
