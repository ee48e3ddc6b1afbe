/** @file The tables that are shared between devices, and the links that lead to them. */

import { addressOf, here } from "../web/app/address.js";
import { root } from "../web/kit/place.js";
import { keysUnder, load, save } from "../web/kit/storage.js";
import { newHostKey } from "./proof.js";

/**
 * @typedef {object} Invitation
 * @property {string} secret
 * @property {JsonWebKey} [key] Only the device that hosts the table has it.
 * @property {string} [host] The name of whoever that device belongs to.
 * @property {number} [time] When it was kept.
 */

const KEPT = 200;
const HOSTED = `beachdeck${root.pathname}.hosted`;

/** Those that no host has answered yet. @type {Map<string, Invitation>} */
const untried = new Map();

/** The code of the table that the screen is about, if any. */
export function codeHere() {
  const { section, name, query } = here();
  return (section === "t" ? name : (query.get("table") ?? "")).toUpperCase();
}

/**
 * A link never replaces one that has worked, or a guest could lead another's token astray.
 * @param {string} code
 * @returns {Invitation | null}
 */
export function invitationTo(code) {
  const secret = code === codeHere() && here().query.get("invite");
  if (secret && !load(`table.${code}`)) untried.set(code, { secret });
  return load(`invitation.${code}`) ?? untried.get(code) ?? null;
}

/**
 * @param {string} code
 * @param {string} [host]
 */
export async function makeInvitation(code, host) {
  keepInvitation(code, { ...(await newHostKey()), host });
}

/**
 * @param {string} code
 * @param {Invitation} invitation
 */
export function keepInvitation(code, invitation) {
  save(`invitation.${code}`, { ...invitation, time: Date.now() });
  const timeOf = (/** @type {string} */ each) => load(`invitation.${each}`)?.time ?? 0;
  const latestFirst = keysUnder("invitation.").sort((one, other) => timeOf(other) - timeOf(one));
  for (const old of latestFirst.slice(KEPT)) save(`invitation.${old}`, null);
}

/** For this tab alone. @param {string} code */
export function noteHosted(code) {
  try {
    sessionStorage.setItem(HOSTED, code);
  } catch {
    // Storage is blocked, so the table would not outlast a reload either.
  }
}

/** @returns {[code: string, Invitation | null]} The last table that this tab hosted. */
export function hostedBefore() {
  try {
    const code = sessionStorage.getItem(HOSTED) ?? "";
    return [code, load(`invitation.${code}`)];
  } catch {
    return ["", null];
  }
}

/** @param {string} code */
export function linkTo(code) {
  const invitation = invitationTo(code);
  return (
    invitation && new URL(addressOf(`/t/${code}?invite=${invitation.secret}`), location.href).href
  );
}
