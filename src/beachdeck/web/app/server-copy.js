/**
 * @file A server keeps a copy of all that this browser stores, under a cookie, and gives it back
 * when the browser has forgotten it.
 */

import { everyones, watchers } from "../kit/storage.js";
import { randomId } from "./attempts.js";
import { transport } from "./transport.js";

const { keysUnder, load, save } = everyones;

// Names this storage to the server. It is missing until the server's copy has been taken in.
const WRITER = "writer";
const SETTLE_MS = 3000;
const RETRY_MS = 30_000;
// A browser lets a request outlive its page only if it is small.
const MOST_KEPT_ALIVE = 20_000;
const headers = { "x-beachdeck": "1" };

let timer = 0;
let sending = Promise.resolve();
let restored = false;

/** Resolves once the page has all that it had. From then on, each change is copied. */
export async function keepServerCopy() {
  const hadForgotten = !load(WRITER);
  const restoring = restore().catch(() => {});
  sending = restoring;
  watchers.add((key, cameOrWent) => key === WRITER || sendAfter(cameOrWent ? 0 : SETTLE_MS));
  document.addEventListener("visibilitychange", () => document.hidden && timer && send());
  if (hadForgotten) await restoring;
}

async function restore() {
  const writer = load(WRITER) ?? randomId();
  const answer = await transport.call(`/api/device?writer=${writer}`, { headers });
  if (!answer.ok) throw new Error("The server's copy cannot be had.");
  /** @type {import("contract").Stored} */
  const copy = await answer.json();
  for (const [key, text] of Object.entries(copy.items)) {
    if (load(key) === null) save(key, JSON.parse(text));
  }
  if (!load(WRITER)) save(WRITER, writer);
  restored = true;
  if (copy.writer !== writer) sendAfter(0);
}

/** @param {number} delay */
function sendAfter(delay) {
  if (timer && delay) return;
  clearTimeout(timer);
  timer = setTimeout(send, delay);
}

function send() {
  clearTimeout(timer);
  timer = 0;
  sending = sending.then(replaceCopy).catch(() => sendAfter(RETRY_MS));
}

async function replaceCopy() {
  // Or storage that has just been cleared would clear the copy too.
  if (!restored || !load(WRITER)) await restore();
  const keys = keysUnder("").filter((key) => key !== WRITER && load(key) !== null);
  if (!keys.length) return;
  const items = Object.fromEntries(keys.map((key) => [key, JSON.stringify(load(key))]));
  const editions = [...new Set(keys.flatMap((key) => editionsIn(load(key))))];
  const body = JSON.stringify({ writer: load(WRITER), items, editions });
  const keepalive = body.length < MOST_KEPT_ALIVE;
  const answer = await transport.call("/api/device", { method: "POST", body, headers, keepalive });
  if (!answer.ok) throw new Error("The server took no copy.");
}

/**
 * Those that a deck's pictures come from.
 * @param {{origin?: string, copy?: string}} item
 */
function editionsIn({ origin, copy }) {
  return [origin, copy].flatMap((id) => id ?? []);
}
