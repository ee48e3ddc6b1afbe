/** @file The pictures of the editions that have been loaded, for whatever draws a card. */

/**
 * @typedef {object} Look
 * @property {string} title
 * @property {boolean} bare Whether a picture is the whole card.
 * @property {Map<string, string | undefined>} pictures Their addresses, by card id or BACK.
 */

/** No card's id is empty. */
export const BACK = "";

/** By a setup's `edition`. @type {Map<string, Look>} */
export const looks = new Map();

/** @param {{edition?: string | null}} setup */
export function lookOf({ edition }) {
  return edition ? looks.get(edition) : undefined;
}
