/** @file Changes to a deck's content that reach further than one cell. */

/** @import { Content, Row } from "./deck-store.js" */

/** @type {(one: string, other: string) => boolean} */
const sameName = (one, other) => idOf(one) === idOf(other);
/** As in core/cards.py. @type {(name: string) => string} */
const idOf = (name) => name.trim().toLowerCase().replace(/\s+/g, "-");

/**
 * @param {Row[]} rows
 * @param {number} number
 */
export function rowOf(rows, number) {
  return rows.find((row) => row.number === number);
}

/**
 * Its partner follows, even through an empty name.
 * @param {Row[]} rows
 * @param {Row} row
 * @param {string} name
 */
export function renameCard(rows, row, name) {
  const isPartner = (/** @type {Row} */ other) =>
    sameName(other.name, row.pairs_with) && sameName(other.pairs_with, row.name);
  const partner = row.pairs_with && rows.find(isPartner);
  if (partner) partner.pairs_with = name;
  row.name = name;
}

/**
 * Takes back one edit, and leaves whatever another tab has done since.
 * @param {Content} now
 * @param {Content} before
 * @param {Content} after
 * @returns {Content}
 */
export function undone(now, before, after) {
  const rows = now.rows.flatMap((row) => {
    const [was, became] = [rowOf(before.rows, row.number), rowOf(after.rows, row.number)];
    if (!became) return [row];
    return was ? [reverted(row, was, became)] : [];
  });
  for (const row of before.rows.filter(({ number }) => !rowOf(after.rows, number))) {
    const last = Math.max(...rows.map(({ number }) => number));
    rows.push(rowOf(rows, row.number) ? { ...row, number: last + 1 } : row);
  }
  return {
    ...reverted(now, before, after),
    options: reverted(now.options ?? {}, before.options ?? {}, after.options ?? {}),
    rows: rows.sort((one, other) => one.number - other.number),
  };
}

/**
 * @template {Record<string, any>} T
 * @param {T} now
 * @param {T} before
 * @param {T} after
 * @returns {T}
 */
function reverted(now, before, after) {
  const fields = Object.keys({ ...now, ...before }).map((key) => [
    key,
    before[key] === after[key] ? now[key] : before[key],
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * A spreadsheet holds only rows. This gives them the rest of the deck that they were saved from.
 * @param {Row[]} rows
 * @param {Content} source
 * @returns {Content}
 */
export function withRowsOf(rows, { rows: old, options, faces, back }) {
  const pictured = rows.map((row, at) => {
    const renamed = old.length === rows.length && !namesake(rows, old[at]) ? old[at] : undefined;
    const was = namesake(old, row) ?? renamed;
    return !row.image || row.image === was?.image ? { ...row, picture: was?.picture } : row;
  });
  return { rows: pictured, options, faces, back };
}

/**
 * The deck that a spreadsheet was saved from: the one that it is named after, or else the open one.
 * It must have one of the first's cards, or most of the second's.
 * @template {Content & {name: string}} Named
 * @param {{name: string, rows: Row[]}} sheet
 * @param {Named[]} decks
 * @param {Named | null} open
 */
export function sourceOf({ name, rows }, decks, open) {
  const shared = (/** @type {Named} */ deck) => deck.rows.filter((row) => namesake(rows, row));
  const named = [name, name.replace(/ ?\(\d+\)$/, "")]
    .flatMap((each) => decks.filter((deck) => deck.name === each))
    .find((deck) => shared(deck).length > 0);
  return named ?? (open && shared(open).length > open.rows.length / 2 ? open : null);
}

/** @type {(rows: Row[], row: Row) => Row | undefined} */
const namesake = (rows, { name }) => rows.find((other) => sameName(other.name, name));
