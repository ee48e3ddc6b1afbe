/** @file Gives the host's slow jobs, one at a time, to a worker of their own. */

import { fileUrl } from "../web/kit/place.js";

/** @typedef {{number: number, lane: string, work: Uint8Array}} Job */

export class Thinker {
  #python;
  #onResult;
  /** @type {Worker | null} */
  #worker = null;
  /** The first is being worked on. @type {Job[]} */
  #jobs = [];

  /**
   * @param {import("./python.js").Python} python
   * @param {(number: number, result?: Uint8Array) => void} onResult
   */
  constructor(python, onResult) {
    this.#python = python;
    this.#onResult = onResult;
  }

  /** Python takes seconds to start, so this is best done before anyone waits. */
  wake() {
    if (!this.#worker) {
      this.#worker = new Worker(fileUrl("site/thinking-worker.js"), { type: "module" });
      this.#worker.onmessage = ({ data }) =>
        typeof data === "number"
          ? dispatchEvent(new CustomEvent("thinking", { detail: data })) // for a review's bar
          : this.#finish(data);
      this.#worker.onerror = () => this.#finish(null);
      this.#worker.postMessage(this.#python);
    }
    return this.#worker;
  }

  /** @param {Job} job */
  add(job) {
    if (this.#jobs.push(job) === 1) this.#next();
  }

  /** @param {number} number */
  forget(number) {
    const at = this.#jobs.findIndex((job) => job.number === number);
    if (at > 0) this.#jobs.splice(at, 1);
    // Only ending the worker stops a job, and a short one is over before another has started.
    else if (at === 0 && this.#jobs[0].lane === "long") this.#finish(null);
  }

  stop() {
    this.#jobs = [];
    this.#finish(null);
  }

  /** @param {Uint8Array | null} result */
  #finish(result) {
    if (!result) {
      this.#worker?.terminate();
      this.#worker = null;
    }
    const job = this.#jobs.shift();
    if (job) this.#onResult(job.number, result ?? undefined);
    this.#next();
  }

  #next() {
    if (this.#jobs.length > 0) this.wake().postMessage(this.#jobs[0].work);
  }
}
