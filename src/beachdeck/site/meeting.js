/**
 * @file Where a table's host and its guests find each other. Relays carry only what WebRTC needs
 * to connect them, encrypted with the invitation's secret.
 */

import { build } from "../web/kit/place.js";
import { Relay } from "./relay.js";

/** @typedef {"no_relay" | "no_route"} Trouble */

const ROLES = {
  // A guest's longest message is the record of a game that it wants replayed.
  host: { hears: "guest", announcesEveryMs: 30_000, maxReceiveBytes: 8 * 2 ** 20 },
  guest: { hears: "host", announcesEveryMs: 4000, maxReceiveBytes: undefined },
};
const PATIENCE_MS = 8000;
// An attempt to connect lasts some 25 seconds, during which the other device says nothing.
const GONE_MS = 40_000;

/**
 * @param {string} secret
 * @param {keyof typeof ROLES} role
 * @param {AbortSignal} signal
 */
export async function meet(secret, role, signal) {
  const trystero = await import("./trystero.js");
  return signal.aborted ? null : new Meeting(trystero, secret, role, signal);
}

export class Meeting {
  /** Whether to go on telling the relays of this device. */
  seeking = true;
  #began = Date.now();
  #relays;
  /** When each device that is not connected was heard. @type {Map<string, {first: number, last: number}>} */
  #heard = new Map();

  /**
   * @param {typeof import("./trystero.js")} trystero
   * @param {string} secret
   * @param {keyof typeof ROLES} role
   * @param {AbortSignal} signal
   */
  constructor(trystero, secret, role, signal) {
    const { relays = [], ice = [] } = build.site?.meeting ?? {};
    const { hears, announcesEveryMs, maxReceiveBytes } = ROLES[role];
    this.#relays = relays.map((url) => new Relay(url, trystero, signal));
    // Trystero would connect everyone to everyone. Here each role hears only the other.
    const join = trystero.createTopicStrategy({
      steadyAnnounceIntervalMs: announcesEveryMs,
      init: () => this.#relays,
      subscribeTopic: (relay, topic, onMessage) =>
        relay.subscribe(`${hears}-${topic}`, (message) => {
          this.#note(message);
          onMessage(topic, message);
        }),
      publishTopic: (relay, topic, message, { kind }) => {
        if (kind !== "announce") void relay.publish(`${role}-${topic}`, message);
        else if (this.seeking) relay.announce(`${role}-${topic}`, message);
      },
    });
    const rtcConfig = { iceServers: ice };
    this.room = join({ appId: "beachdeck", password: secret, rtcConfig, maxReceiveBytes }, secret);
    this.welcome = this.room.makeAction("welcome");
    this.lines = this.room.makeAction("lines");
    this.calls = this.room.makeAction("calls", { kind: "request" });
    signal.addEventListener("abort", () => {
      // Trystero would keep the connections for another room.
      for (const connection of Object.values(this.room.getPeers())) connection.close();
      void this.room.leave();
    });
  }

  /** @returns {Trouble | null} */
  trouble() {
    const now = Date.now();
    for (const [peer, { first, last }] of this.#heard) {
      if (now - last > GONE_MS) this.#heard.delete(peer);
      else if (now - first > PATIENCE_MS) return "no_route";
    }
    const answered = this.#relays.some((relay) => relay.works);
    return answered || now - this.#began < PATIENCE_MS ? null : "no_relay";
  }

  /** Call it when a device has connected, or has left. One that reloads is heard under a new id. */
  forgetHeard() {
    this.#heard.clear();
  }

  /**
   * Makes a function that sends a device messages in order, which Trystero does not promise.
   * @param {string} peer
   * @returns {(message: import("./lines.js").LineMessage) => void}
   */
  senderTo(peer) {
    let sent = Promise.resolve();
    return (message) => {
      const send = () => this.lines.send(message, { target: peer });
      sent = sent.then(send).catch(() => this.hangUp(peer));
    };
  }

  /** @param {string} peer */
  hangUp(peer) {
    this.room.getPeers()[peer]?.close();
  }

  /** @param {string} message */
  #note(message) {
    const peer = String(message).match(/"peerId":"(\w+)"/)?.[1];
    if (!peer || peer in this.room.getPeers()) return;
    this.#heard.set(peer, { first: this.#heard.get(peer)?.first ?? Date.now(), last: Date.now() });
  }
}
