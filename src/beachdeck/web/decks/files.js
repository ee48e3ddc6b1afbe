/** @file The editor's ways in and out: files to open and to save, a link, and a PDF. */

import { call, download, request, site } from "../app/api.js";
import { button, choice } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { go, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { build } from "../kit/place.js";
import { isReachable, linkToShare } from "../lobby/invite.js";
import { keep, keptDecks, leaveOpen, newDeck } from "./deck-store.js";
import { contentOf, draftOf } from "./drafts.js";
import { sourceOf, withRowsOf } from "./edits.js";
import { placed } from "./grid.js";
import { publish } from "./playable.js";

/** @import { Props } from "../kit/dom.js" */
/** @import { DeckEditor } from "./editor.js" */

// As in editions/limits.py. A whole film is not sent only to be refused.
const MOST_MEGABYTES = 256;
const PAPERS = ["a4", "letter"];
const SHEETS = ["xlsx", "csv"];

/**
 * A button that asks for files.
 * @param {string} label
 * @param {Props & {id: string}} input
 * @param {(files: File[]) => Promise<unknown>} onFiles
 * @param {import("../app/controls.js").Looks} [looks]
 */
export function fileButton(label, input, onFiles, looks) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.files?.length) await onFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return [
    h("input", { type: "file", hidden: true, onchange, ...input }),
    button(label, () => document.getElementById(input.id)?.click(), looks),
  ];
}

/** @param {DeckEditor} editor */
export function fileTools(editor) {
  const off = !editor.report || editor.busy;
  const input = { id: "deck-file", accept: ".zip,.csv,.tsv,.txt,.xlsx" };
  const open = (/** @type {File[]} */ [file]) => editor.slowly(() => upload(editor, file));
  const faulty = Boolean(editor.report?.faults.length);
  const linkable = !build.site && site.uploads;
  return h(
    "div",
    { class: "deck-tools" },
    fileButton(t("deck.upload"), input, open, { icon: "open", off: editor.busy }),
    button(t("deck.save"), () => save(editor, "zip"), { icon: "download", off }),
    linkable &&
      button(t("deck.share"), () => share(editor), { icon: "copy", off: off || !editor.deck }),
    !build.site &&
      button(t("deck.print"), () => askToPrint(editor), { icon: "cards", off: off || faulty }),
  );
}

/** @param {DeckEditor} editor */
export function sheetButtons(editor) {
  return SHEETS.map((form) => {
    const label = t("deck.download", { format: form.toUpperCase() });
    return button(label, () => save(editor, form), { icon: "download" });
  });
}

/** @param {DeckEditor} editor */
export function unreadFiles({ unread, game }) {
  if (!unread) return null;
  const faults = unread.faults.map((fault) => h("li", null, placed(game, fault)));
  return h(
    "div",
    { key: "unread", class: "problem", role: "alert" },
    h("b", null, unread.heading),
    h("ul", null, faults),
  );
}

/**
 * @param {DeckEditor} editor
 * @param {File} file Becomes a deck of its own, so that nothing is overwritten.
 */
async function upload(editor, file) {
  const heading = t("deck.unread", { name: file.name });
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    const fault = { type: "edition_too_big", most: MOST_MEGABYTES };
    editor.unread = { heading, faults: [fault] };
    return;
  }
  const sent = { name: editor.game, body: file };
  const { game, rows, faults, edition } = await request("POST /api/games/{name}/deck/upload", sent);
  if (rows.length === 0) {
    editor.unread = { heading, faults };
    return;
  }
  const askFor = async (/** @type {string} */ name) =>
    (await call("POST /api/games/{name}/deck/picture", { ...sent, query: { name } })).blob();
  const name = edition?.title || file.name.replace(/(?<=.)\.\w+$/, "");
  const source = !edition && sourceOf({ name, rows }, keptDecks(game), editor.deck);
  const read = edition
    ? await contentOf(rows, edition, askFor)
    : { content: source ? withRowsOf(rows, source) : { rows }, lacking: [] };
  const deck = newDeck(game, name, read.content);
  if (source) tell(t("deck.carried", { name: source.name }));
  editor.fragile = !keep(game, deck);
  if (game === editor.game) {
    await editor.open(deck.id);
    if (read.lacking.length) editor.unread = { heading: t("deck.lacking"), faults: read.lacking };
  } else {
    leaveOpen(game, deck);
    go(`/deck/${game}`);
    tell(read.lacking.map((fault) => placed(game, fault)).join(" "));
  }
}

/**
 * @param {DeckEditor} editor
 * @param {string} form One of SHEETS, or "zip" or "pdf", which have the pictures too.
 * @param {Record<string, string>} [query]
 */
function save(editor, form, query) {
  return editor.slowly(async () => {
    const { game: name, deck, rows, content } = editor;
    const body = SHEETS.includes(form) ? { rows } : await draftOf(content, deck?.name ?? "");
    const [file, asked] = [`${deck?.name ?? name}.${form}`, { name, form, query, body }];
    if (form !== "pdf") return download(file, "POST /api/games/{name}/deck/export.{form}", asked);
    const { headers } = await download(file, "POST /api/games/{name}/deck/print", asked);
    const faults = JSON.parse(headers.get("beachdeck-warnings") ?? "[]");
    editor.unread = faults.length ? { heading: t("deck.misprinted"), faults } : null;
  });
}

/** @param {DeckEditor} editor */
function share(editor) {
  return editor.slowly(async () => {
    if (!editor.deck) return;
    const id = await publish(editor.game, editor.deck);
    openDialog({
      title: () => t("deck.share"),
      body: () => [
        h("p", null, t("deck.share.help")),
        linkToShare(`/#edition/${id}`),
        !isReachable() && h("p", { class: "aside" }, t("deck.share.local")),
      ],
    });
  });
}

/** @param {DeckEditor} editor */
function askToPrint(editor) {
  let paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  const name = (/** @type {string} */ each) => t(`deck.paper.${each}`);
  const pick = (/** @type {string} */ picked) => {
    paper = picked;
    redraw();
  };
  const print = (/** @type {() => void} */ close) => {
    close();
    return save(editor, "pdf", { paper });
  };
  openDialog({
    title: () => t("deck.print"),
    body: () => [
      h("p", null, t("deck.print.help")),
      choice({ label: t("deck.paper"), value: paper, values: PAPERS, name }, pick),
    ],
    foot: (close) =>
      button(t("deck.download", { format: "PDF" }), () => print(close), { look: "primary" }),
  });
}
