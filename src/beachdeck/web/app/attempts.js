/** @file Secrets that make a call safe to repeat, when its answer was lost or the page reloaded. */

import { load, save } from "../kit/storage.js";

/** Letters and digits, with a letter first, or a spreadsheet would round it as a number. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(15));
  return `r${[...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * Gives `send` the same secret each time, until it succeeds.
 * @template T
 * @param {string} purpose
 * @param {(attempt: string) => Promise<T>} send
 */
export async function withAttempt(purpose, send) {
  const key = `attempt.${purpose}`;
  const attempt = load(key) ?? randomId();
  save(key, attempt);
  const answer = await send(attempt);
  save(key, null);
  return answer;
}
