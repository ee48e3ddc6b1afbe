/** @file The rows of a deck as fields to type in, each with its faults and warnings beneath it. */

import { button, iconButton } from "../app/controls.js";
import { t, wordsFor } from "../app/language.js";
import { h } from "../kit/dom.js";

/** @import { Column, Row } from "./deck-store.js" */
/** @import { Finding, DeckEditor } from "./editor.js" */

/** @typedef {Finding & {level: "fault" | "warning"}} Note */

/**
 * @param {DeckEditor} editor
 * @param {Column[]} columns
 */
export function grid(editor, columns) {
  const notes = notesOf(editor);
  const notesOn = (/** @type {Row} */ row) =>
    notes.filter((note) => "at" in note && note.row === row.number);
  const kinds = new Set(editor.rows.map((row) => row.kind));
  const headings = columns.map((column) =>
    h("span", { class: column, style: { "--area": column } }, t(`deck.column.${column}`)),
  );
  return h(
    "div",
    { key: editor.opened, class: ["deck-grid", columns.includes("pairs_with") && "with-pairs"] },
    generalNotes(editor),
    h(
      "div",
      { key: "head", class: "deck-row deck-headings", "aria-hidden": true },
      h("span", { class: "number" }, t("deck.row")),
      headings,
    ),
    editor.rows.map((row) => rowFields(editor, columns, row, notesOn(row))),
    h(
      "datalist",
      { id: "deck-kinds" },
      [...kinds].map((value) => h("option", { value })),
    ),
    h(
      "div",
      { key: "tools", class: "deck-tools" },
      button(t("deck.add"), () => focusCell(editor.add(), "name"), {
        icon: "plus",
        id: "deck-add",
      }),
    ),
  );
}

/** @param {DeckEditor} editor */
function notesOf({ report }) {
  const { faults = [], warnings = [] } = report ?? {};
  return /** @type {Note[]} */ ([
    ...faults.map((found) => ({ ...found, level: "fault" })),
    ...warnings.map((found) => ({ ...found, level: "warning" })),
  ]);
}

/** The findings that have no `at`, and so are about the whole deck. @param {DeckEditor} editor */
export function generalNotes(editor) {
  const general = notesOf(editor).filter((note) => !("at" in note));
  return general.map((note) => noteLine(note, placed(editor.game, note)));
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
  return h(
    "p",
    { class: [level === "fault" ? "problem" : "aside", level], tabindex: -1 },
    label,
    ` ${text}`,
  );
}

/**
 * @param {DeckEditor} editor
 * @param {Column[]} columns
 * @param {Row} row
 * @param {Note[]} notes
 */
function rowFields(editor, columns, row, notes) {
  const words = wordsFor(editor.game);
  const at = editor.rows.indexOf(row);
  const notesId = `deck-notes-${row.number}`;
  const field = (/** @type {Column} */ column) => {
    const level = notes.find((note) => note.column === column)?.level;
    const heading = t(`deck.column.${column}`);
    return h("input", {
      id: `deck-${column}-${row.number}`,
      class: ["input", column, level],
      style: { "--area": column },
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
        editor.type(row, column, event.target.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        focusCell(editor.rows[at + (event.shiftKey ? -1 : 1)]?.number, column);
      },
    });
  };
  const remove = () => {
    editor.remove(row);
    // Not a field, which would bring up a phone's keyboard.
    const next = editor.rows[at];
    document.getElementById(next ? `deck-remove-${next.number}` : "deck-add")?.focus();
  };
  return h(
    "div",
    { key: `row ${row.number}`, class: "deck-row" },
    h("span", { class: "number", "aria-hidden": true }, row.number),
    columns.map(field),
    iconButton("close", t("deck.remove", { row: row.number }), remove, {
      id: `deck-remove-${row.number}`,
      once: true,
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
