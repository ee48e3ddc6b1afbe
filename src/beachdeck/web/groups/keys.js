/** @file The groups that this browser is in, and calls made as its person in one. */

import { here } from "../app/address.js";
import { Refused, request } from "../app/api.js";
import { dropTicket, keepTicket, tickets } from "../app/tickets.js";
import { keyOfPlayer } from "../kit/personal.js";
import { currentPlayer, everyones, keysUnder, load, save } from "../kit/storage.js";

/** @import { Calls } from "contract" */
/** @import { Asked } from "../app/api.js" */

/** @typedef {{id: string, token: string, person: string, title: string, name?: string}} Key */

const ID_LENGTH = 12; // the rest of an invitation changes when it is renewed

/** @param {string} group An invitation, or just its id. */
export function idIn(group) {
  return group.slice(0, ID_LENGTH);
}

/**
 * @param {string | null | undefined} group
 * @param {string} [player] Of this device's.
 * @returns {Key | null}
 */
export function keyFor(group, player = currentPlayer()) {
  return group ? everyones.load(keyOfPlayer(player, `group.${idIn(group)}`)) : null;
}

/** A table that is opened from a group's page is that group's. */
export function keyOfThisScreen() {
  const { section, name } = here();
  return section === "group" ? keyFor(name) : null;
}

/** @param {Key} key */
export function keepKey(key) {
  if (keyFor(key.id)?.token !== key.token) dropSeats(key.id);
  save(`group.${key.id}`, key);
}

/** @param {Key} key */
export function dropKey(key) {
  // Not one that another tab has got since.
  if (keyFor(key.id)?.token !== key.token) return;
  save(`group.${key.id}`, null);
  dropSeats(key.id);
}

/** They were its earlier key's. The next key gets its own as they are wanted. @param {string} id */
function dropSeats(id) {
  for (const { code, token, group } of tickets()) {
    // A ticket from before tickets named their group may be any group's.
    if (token.startsWith("p.") && (group ?? id) === id) dropTicket(code);
  }
}

/**
 * Takes a seat at a group's table, or the one that the person already has.
 * @param {string} code
 * @param {Key | null} key
 */
export async function joinAsPerson(code, key) {
  if (!key) return false;
  try {
    const { token } = await request("POST /api/tables/{code}/join", {
      code,
      body: { avatar: load("animal") },
      token: key.token,
    });
    keepTicket(code, { token, group: key.id });
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** Whether a call failed because its key no longer holds. @param {unknown} error */
export function isShutOut(error) {
  return error instanceof Refused && error.reason?.type === "not_in_group";
}

export function timeZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function allKeys() {
  return keysUnder("group.").flatMap((id) => keyFor(id) ?? []);
}

/**
 * A call about the key's group, as its person.
 * @template {keyof Calls} K
 * @param {Pick<Key, "id" | "token">} key
 * @param {K} route
 * @param {Omit<Asked<K>, "group">} asked
 */
export function ask({ id, token }, route, asked) {
  return request(route, /** @type {Asked<K>} */ ({ ...asked, group: id, token }));
}

/**
 * @param {Key} key
 * @param {Record<string, string>} [query]
 */
export function groupPage(key, query) {
  return ask(key, "GET /api/groups/{group}", { query });
}
