/**
 * @file A table of this device's that has an invitation. One tab runs it and receives the guests,
 * since only that tab's host knows who is there. Any other tab's lines go through that one.
 */

import { t } from "../web/app/language.js";
import { tell } from "../web/app/notice.js";
import { root } from "../web/kit/place.js";
import { Lines, ServedLines } from "./lines.js";
import { meet } from "./meeting.js";
import { receiveGuests } from "./reception.js";

/** @import { LineMessage } from "./lines.js" */

const UNLOADING_MS = 3000;

export class Hosting {
  #code;
  #invitation;
  #engine;
  #name;
  #tabs;
  #signal;
  #lines = new Lines(
    (message) => (this.#served ? this.#served.take(message) : this.#tabs.postMessage(message)),
    // A phone freezes the tabs that are not on show.
    () => document.hidden || this.#served || this.#run({ steal: true }),
  );
  /** While this tab runs the table. @type {ServedLines | null} */
  #served = null;
  /** Ends this tab's wait for its turn, or the turn. */
  #turn = new AbortController();
  /** @type {import("./meeting.js").Meeting | null} */
  #meeting = null;

  /**
   * @param {string} code
   * @param {import("./invitations.js").Invitation} invitation
   * @param {import("./engine.js").Engine} engine
   * @param {AbortSignal} signal
   */
  constructor(code, invitation, engine, signal) {
    this.#code = code;
    this.#invitation = invitation;
    this.#engine = engine;
    this.#signal = signal;
    this.#name = `beachdeck ${root.pathname} host ${code}`;
    this.#tabs = new BroadcastChannel(this.#name);
    this.#tabs.onmessage = ({ data }) => {
      if (data === "taken") return this.#served || this.#lines.reset();
      this.#served?.take(data);
      this.#lines.take(data);
    };
    // Trystero leaves its room then, even if the page turns out to stay.
    const runAgain = () => this.#served && this.#run({});
    addEventListener("beforeunload", () => setTimeout(runAgain, UNLOADING_MS), { signal });
    signal.addEventListener("abort", () => {
      this.#lines.end();
      this.#turn.abort();
      this.#tabs.onmessage = null;
    });
    this.#run({});
  }

  connect() {
    return Object.assign(this.#lines.connect(), { isLocal: () => this.#served !== null });
  }

  trouble() {
    return this.#meeting?.trouble() ?? null;
  }

  /** @param {{steal?: true}} how */
  #run({ steal }) {
    this.#turn.abort();
    if (this.#signal.aborted) return;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    navigator.locks
      .request(this.#name, steal ? { steal } : { signal }, () => this.#serve(signal))
      .catch((error) => {
        if (error.name !== "AbortError") return this.#serve(signal); // storage is blocked
        if (!signal.aborted) this.#run({}); // another tab has taken over
      });
  }

  /** Until the signal aborts. @param {AbortSignal} signal */
  async #serve(signal) {
    if (signal.aborted) return;
    const send = (/** @type {LineMessage} */ message) => {
      this.#lines.take(message);
      this.#tabs.postMessage(message);
    };
    this.#served = new ServedLines(() => this.#engine.connect(this.#code), send);
    this.#tabs.postMessage("taken");
    this.#lines.reset();
    void this.#receive(signal);
    await new Promise((done) => {
      signal.addEventListener("abort", () => {
        this.#served?.end();
        this.#served = this.#meeting = null;
        this.#lines.reset();
        done(null);
      });
    });
  }

  /** @param {AbortSignal} signal */
  async #receive(signal) {
    const meeting = await meet(this.#invitation.secret, "host", signal);
    if (!meeting) return;
    this.#meeting = meeting;
    receiveGuests(meeting, this.#engine, this.#code, this.#invitation, signal);
    meeting.welcome.onMessage = () => tell(t("together.guest_differs"));
  }
}
