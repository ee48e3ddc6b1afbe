/** @file The seats that this browser holds. A token is kept here, and never goes in an address. */

import { keysUnder, load, save } from "../kit/storage.js";
import { t } from "./language.js";
import { tell } from "./notice.js";
import { transport } from "./transport.js";

/**
 * `hinted` is the number of the table's last game in which a hint was given.
 * `game` and `names` let the home screen list the table without waiting for an answer.
 * @typedef {object} Ticket
 * @property {string} token
 * @property {string} [group] The id of the group whose key it was made from; "" for a handed seat.
 * @property {number} [version] The table's, when last asked.
 * @property {number} [hidden] The version at which an untimed game was dismissed.
 * @property {string[]} [waiting] Whom an untimed table was waiting for.
 * @property {string | null} [keptUntil]
 * @property {number} [time]
 * @property {boolean} [done]
 * @property {number} [hinted]
 * @property {boolean} [rematch] Whether the game is over, and somebody else may start another.
 * @property {boolean} [untimed]
 * @property {boolean} [turn] Whether an untimed table was waiting for this player, when last asked.
 * @property {boolean} [ended] Whether an untimed game has ended since the player saw it.
 * @property {string} [game]
 * @property {string | null} [day] Whose deal it is.
 * @property {Omit<import("../home/finished.js").Finished, "winners">} [seen] The game that was on.
 * @property {string[]} [names]
 */

const KEPT = 100;

/**
 * @param {string} code
 * @returns {Ticket | null}
 */
export function ticketFor(code) {
  const token = transport.tokenFor?.(code);
  return load(`table.${code}`) ?? (token ? { token } : null);
}

/**
 * Notes a visit, so that the home page can list the tables that are not `done`.
 * @param {string} code
 * @param {Ticket} ticket
 */
export function keepTicket(code, ticket) {
  const isNew = !ticketFor(code);
  if (!save(`table.${code}`, { ...ticket, time: Date.now() }) && isNew) {
    // Once the screen that asked for the seat has closed its dialogs.
    setTimeout(() => tell(t("storage.blocked")));
  }
  // An untimed game may well be older than all the rest, and still on.
  const spare = tickets().filter(({ untimed, done }) => done || !untimed);
  for (const old of spare.slice(KEPT)) dropTicket(old.code);
}

/**
 * Changes a ticket that is still held, without counting that as a visit.
 * @param {string} code
 * @param {Partial<Ticket>} facts
 */
export function amendTicket(code, facts) {
  const ticket = ticketFor(code);
  if (ticket) save(`table.${code}`, { ...ticket, ...facts });
}

/** @param {string} code */
export function dropTicket(code) {
  save(`table.${code}`, null);
}

/**
 * The latest first.
 * @returns {(Ticket & {code: string})[]}
 */
export function tickets() {
  const all = keysUnder("table.").flatMap((code) => {
    const ticket = ticketFor(code);
    return ticket ? [{ ...ticket, code }] : [];
  });
  return all.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}
