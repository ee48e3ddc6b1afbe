/** @file The tables' journal, as the host uses it: in IndexedDB, or in memory if that is shut. */

import { nameOf } from "./database.js";

/**
 * @param {import("./database.js").Database} database
 * @param {(key: string) => void} onTrouble Is given the key of what to tell the player.
 */
export function journalIn(database, onTrouble) {
  /** The entries of tables that were begun while the database could not be had. */
  const unsaved = /** @type {Map<string, string[]>} */ (new Map());
  return {
    /** @type {(code: string, position: number, time: number, entry: string) => Promise<boolean>} */
    async add(code, position, stored_at, entry) {
      const entries = unsaved.get(code);
      if (entries) return entries.length < position && entries.push(entry) > 0;
      try {
        return await database.add([{ code, position, stored_at, entry }]);
      } catch (error) {
        const full = nameOf(error) === "QuotaExceededError";
        if (full || position > 1) {
          onTrouble(full ? "site.full" : "site.interrupted");
          return fail(error);
        }
        onTrouble("site.blocked");
        unsaved.set(code, [entry]);
        return true;
      }
    },
    /** @type {(code: string, after: number) => Promise<string[]>} */
    async read(code, after) {
      try {
        const entries = unsaved.get(code)?.slice(after);
        return entries ?? (await database.read(code, after)).map((row) => row.entry);
      } catch (error) {
        if (nameOf(error) === "SecurityError") return [];
        // Any other failure may pass, and must not be taken for a table that has gone.
        onTrouble("site.interrupted");
        return fail(error);
      }
    },
  };
}

/**
 * Pyodide hands Python an Error, but waits for ever on anything else.
 * @param {unknown} cause
 * @returns {never}
 */
function fail(cause) {
  throw new Error(String(cause ?? "the browser gave no reason"));
}
