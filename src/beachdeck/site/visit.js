/** @file A guest's way to a table that another device hosts. It is found again whenever it is lost. */

import { build } from "../web/kit/place.js";
import { keepInvitation } from "./invitations.js";
import { Lines } from "./lines.js";
import { meet } from "./meeting.js";
import { update } from "./offline.js";
import { isProved } from "./proof.js";

/** @import { Meeting } from "./meeting.js" */

const STATUS_DIGITS = 3;
const CALL_WAITS_MS = 12_000;

export class Visit {
  #code;
  #signal;
  #lines = new Lines(
    (message) => this.#host?.send(message),
    () => this.#host && this.#seek(),
  );
  #search = new AbortController();
  /** @type {Meeting | null} */
  #meeting = null;
  /** @type {{peer: string, send: ReturnType<Meeting["senderTo"]>} | null} */
  #host = null;
  #differs = false;
  #arrivals = new EventTarget();

  /**
   * @param {string} code
   * @param {import("./invitations.js").Invitation} invitation
   * @param {AbortSignal} signal
   */
  constructor(code, invitation, signal) {
    this.#code = code;
    this.invitation = invitation;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      this.#lines.end();
      this.#search.abort();
    });
    void this.#seek();
  }

  get isThere() {
    return this.#host !== null;
  }

  /** @returns {import("./meeting.js").Trouble | "other_version" | null} */
  trouble() {
    if (this.#host) return null;
    return this.#differs ? "other_version" : (this.#meeting?.trouble() ?? null);
  }

  connect() {
    return this.#lines.connect();
  }

  /** Settles once the host is there, or the signal aborts. @param {AbortSignal} signal */
  async reach(signal) {
    if (this.#host || signal.aborted) return;
    await new Promise((done) => {
      this.#arrivals.addEventListener("host", done, { once: true, signal });
      signal.addEventListener("abort", done);
    });
  }

  /**
   * @param {string} path
   * @param {import("../web/app/transport.js").Sending} sending
   */
  async call(path, { method = "GET", body = "", signal }) {
    await this.reach(AbortSignal.timeout(CALL_WAITS_MS));
    if (!this.#host || !this.#meeting) throw new Error("The host is not there.");
    const asked = { target: this.#host.peer, metadata: [method, path], signal };
    const answer = /** @type {Uint8Array<ArrayBuffer>} */ (
      await this.#meeting.calls.request(body, asked)
    );
    const status = Number(new TextDecoder().decode(answer.subarray(0, STATUS_DIGITS)));
    return new Response(answer.subarray(STATUS_DIGITS), { status });
  }

  /** From the beginning, since a phone that has slept has nothing left that works. */
  async #seek() {
    this.#search.abort();
    this.#host = this.#meeting = null;
    this.#lines.reset();
    if (this.#signal.aborted) return;
    this.#search = new AbortController();
    const { signal } = this.#search;
    const meeting = await meet(this.invitation.secret, "guest", signal);
    if (!meeting) return;
    this.#meeting = meeting;
    const isHost = (/** @type {string} */ peer) => !signal.aborted && peer === this.#host?.peer;
    meeting.room.onPeerLeave = (peer) => isHost(peer) && this.#seek();
    meeting.welcome.onMessage = (welcome, { peerId }) =>
      this.#greet(meeting, peerId, /** @type {import("./reception.js").Welcome} */ (welcome));
    meeting.lines.onMessage = (message, { peerId }) =>
      isHost(peerId) && this.#lines.take(/** @type {import("./lines.js").LineMessage} */ (message));
  }

  /**
   * @param {Meeting} meeting
   * @param {string} peer
   * @param {import("./reception.js").Welcome} welcome
   */
  async #greet(meeting, peer, { proof, version, host }) {
    meeting.forgetHeard();
    const description = meeting.room.getPeers()[peer]?.remoteDescription?.sdp ?? "";
    const { secret } = this.invitation;
    if (!(await isProved(proof, secret, description)) || meeting !== this.#meeting) return;
    if (this.#host) return void this.#seek(); // the host has come again, before its loss was seen
    this.invitation = { secret, host };
    keepInvitation(this.#code, this.invitation);
    this.#differs = version !== build.version;
    if (this.#differs) {
      // Nothing says which of the two is older.
      await meeting.welcome.send(build.version, { target: peer }).catch(() => {});
      return update();
    }
    meeting.seeking = false;
    this.#host = { peer, send: meeting.senderTo(peer) };
    this.#lines.reset();
    this.#arrivals.dispatchEvent(new Event("host"));
  }
}
