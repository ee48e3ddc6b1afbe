/** @file The rows of a deck as fields to type in, each with its faults and warnings beneath it. */

import { button, iconButton } from "../app/controls.js";
import { t, wordsFor } from "../app/language.js";
import { h } from "../kit/dom.js";

/** @import { Column, Row } from "./shelf.js" */
/** @import { Finding, Report, Workshop } from "./workshop.js" */

/** @typedef {Finding & {level: "fault" | "warning"}} Note */

/**
 * @param {Workshop} shop
 * @param {Report} report
 */
export function grid(shop, report) {
  const { columns } = report;
  const notes = notesOf(report);
  const notesOn = (/** @type {Row} */ row) =>
    notes.filter((note) => "at" in note && note.row === row.number);
  const kinds = new Set(shop.rows.map((row) => row.kind));
  const headings = columns.map((column) =>
    h("span", { class: column }, t(`deck.column.${column}`)),
  );
  return h(
    "div",
    { key: shop.opened, class: ["deck-grid", columns.includes("pairs_with") && "with-pairs"] },
    generalNotes(shop, report),
    h(
      "div",
      { key: "head", class: "deck-row deck-headings", "aria-hidden": true },
      h("span", { class: "number" }, t("deck.row")),
      headings,
    ),
    shop.rows.map((row) => rowFields(shop, columns, row, notesOn(row))),
    h(
      "datalist",
      { id: "deck-kinds" },
      [...kinds].map((value) => h("option", { value })),
    ),
    h(
      "div",
      { key: "tools", class: "deck-tools" },
      button(t("deck.add"), () => focusCell(shop.add(), "name"), { icon: "plus", id: "deck-add" }),
    ),
  );
}

/**
 * @param {Report} report
 * @returns {Note[]}
 */
function notesOf({ faults, warnings }) {
  return [
    ...faults.map((found) => /** @type {Note} */ ({ ...found, level: "fault" })),
    ...warnings.map((found) => /** @type {Note} */ ({ ...found, level: "warning" })),
  ];
}

/**
 * The findings that have no `at`, and so are about the deck as a whole.
 * @param {Workshop} shop
 * @param {Report} report
 */
export function generalNotes(shop, report) {
  const general = notesOf(report).filter((note) => !("at" in note));
  return general.map((note) => noteLine(note, placed(shop.game, note)));
}

/**
 * A finding in words, after the row and card that it is about.
 * @param {string} game
 * @param {Finding} found
 */
export function placed(game, found) {
  return t("deck.where", { ...found, cause: wordsFor(game).say("deck.finding", found) });
}

/**
 * @param {Note} note
 * @param {string} text
 */
function noteLine({ level }, text) {
  const label = h("b", null, t(`deck.${level}`));
  return h("p", { class: ["deck-note", level], tabindex: -1 }, label, ` ${text}`);
}

/**
 * @param {Workshop} shop
 * @param {Column[]} columns
 * @param {Row} row
 * @param {Note[]} notes
 */
function rowFields(shop, columns, row, notes) {
  const words = wordsFor(shop.game);
  const at = shop.rows.indexOf(row);
  const notesId = `deck-notes-${row.number}`;
  const field = (/** @type {Column} */ column) => {
    const level = notes.find((note) => note.column === column)?.level;
    const heading = t(`deck.column.${column}`);
    return h("input", {
      id: `deck-${column}-${row.number}`,
      class: ["input", column, level],
      value: row[column],
      dir: "auto",
      placeholder: column === "pairs_with" ? heading : null,
      list: column === "kind" ? "deck-kinds" : null,
      // Points may be negative, and a phone's number pad has no minus sign.
      inputmode: column === "count" ? "numeric" : null,
      autocomplete: "off",
      "aria-label": t("deck.cell", { column: heading, row: row.number }),
      "aria-invalid": level === "fault" || null,
      "aria-describedby": level && notesId,
      oninput: (/** @type {{target: HTMLInputElement}} */ event) =>
        shop.type(row, column, event.target.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        focusCell(shop.rows[at + (event.shiftKey ? -1 : 1)]?.number, column);
      },
    });
  };
  const remove = () => {
    shop.remove(row);
    // Not a field, which would bring up a phone's keyboard.
    const next = shop.rows[at];
    document.getElementById(next ? `deck-remove-${next.number}` : "deck-add")?.focus();
  };
  return h(
    "div",
    { key: `row ${row.number}`, class: "deck-row" },
    h("span", { class: "number", "aria-hidden": true }, row.number),
    columns.map(field),
    iconButton("close", t("deck.remove", { row: row.number }), remove, {
      id: `deck-remove-${row.number}`,
    }),
    notes.length > 0 &&
      h(
        "div",
        { id: notesId, class: "deck-notes" },
        notes.map((note) => noteLine(note, words.say("deck.finding", note))),
      ),
  );
}

/**
 * @param {number | undefined} row
 * @param {Column} column
 */
function focusCell(row, column) {
  const cell = document.getElementById(`deck-${column}-${row}`);
  if (!(cell instanceof HTMLInputElement)) return;
  cell.focus();
  cell.select();
}
