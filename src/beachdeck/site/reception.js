/** @file Lets a table's guests in, and carries their lines and calls to the host in this page. */

import { build } from "../web/kit/place.js";
import { ServedLines } from "./lines.js";
import { prove } from "./proof.js";

/** @import { Engine } from "./engine.js" */
/** @import { Meeting } from "./meeting.js" */

/**
 * What the host says first, to each device.
 * @typedef {{proof: import("./proof.js").Proof, version: string, host?: string}} Welcome
 */

// These bound what can wait in this page. The limits on what it says are in access.py.
const MOST_GUESTS = 60;
const MOST_LINES = 4;
const MOST_CALLS = 8;
const LONGEST_PATH = 4096;

/**
 * @param {Meeting} meeting
 * @param {Engine} engine
 * @param {string} code
 * @param {import("./invitations.js").Invitation} invitation
 * @param {AbortSignal} signal
 */
export function receiveGuests(meeting, engine, code, { key = {}, host }, signal) {
  /** @type {Map<string, {number: number, lines: ServedLines, calls: number}>} */
  const guests = new Map();

  const forget = (/** @type {string} */ peer) => {
    const guest = guests.get(peer);
    guests.delete(peer);
    guest?.lines.end();
    if (guest) engine.dismiss(guest.number);
    meeting.forgetHeard();
  };
  const dismiss = (/** @type {string} */ peer) => {
    forget(peer);
    meeting.hangUp(peer);
  };
  meeting.room.onPeerLeave = forget;
  signal.addEventListener("abort", () => [...guests.keys()].forEach(forget));

  meeting.room.onPeerJoin = async (peer) => {
    if (signal.aborted || guests.size >= MOST_GUESTS) return meeting.hangUp(peer);
    forget(peer);
    const number = engine.admit(code, () => dismiss(peer));
    const connect = () => engine.connect(code, number);
    const lines = new ServedLines(connect, meeting.senderTo(peer), MOST_LINES);
    guests.set(peer, { number, lines, calls: 0 });
    const proof = await prove(key, meeting.room.getPeers()[peer].localDescription?.sdp ?? "");
    /** @type {Welcome} */
    const welcome = { proof, version: build.version, host };
    await meeting.welcome.send(welcome, { target: peer }).catch(() => dismiss(peer));
  };

  meeting.lines.onMessage = (message, { peerId }) => guests.get(peerId)?.lines.take(message);

  meeting.calls.onRequest = async (body, { peerId, metadata, signal }) => {
    const guest = guests.get(peerId);
    const [method, path] = Array.isArray(metadata) ? metadata.map(String) : [];
    const isCall = typeof body === "string" && path?.length <= LONGEST_PATH;
    if (!guest || !isCall || guest.calls >= MOST_CALLS) throw new Error("Not taken.");
    guest.calls += 1;
    try {
      const answer = await engine.call(path, { method, body, signal }, guest.number);
      return new Blob([String(answer.status), await answer.blob()]);
    } finally {
      guest.calls -= 1;
    }
  };
}
