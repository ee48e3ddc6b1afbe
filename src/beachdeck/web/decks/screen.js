/** @file The editor's screen: a deck's cards, pictures and house rules. */

import { here } from "../app/address.js";
import { site } from "../app/api.js";
import { button, iconButton, nameField, problem, select, toggle } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { foldedRules, optionFields } from "../app/house-rules.js";
import { t, titleOf } from "../app/language.js";
import {
  departures,
  nearestPreset,
  optionsUnder,
  ownRules,
  presetField,
  presetsOf,
} from "../app/presets.js";
import { go, paintWith, redraw } from "../app/screen.js";
import { openNewTable } from "../home/new-table.js";
import { h } from "../kit/dom.js";
import { choose, LONGEST_TITLE, picturesInUse } from "./deck-store.js";
import { DeckEditor } from "./editor.js";
import { fileTools, sheetButtons, unreadFiles } from "./files.js";
import { gallery } from "./gallery.js";
import { generalNotes, grid } from "./grid.js";
import { deckList } from "./picker.js";
import { lostPictures, tidyPictures } from "./picture-store.js";
import { sendToTable } from "./playable.js";

/** @import { Game } from "../app/api.js" */
/** @import { Options } from "../app/presets.js" */
/** @import { Child, Tag } from "../kit/dom.js" */

// On a phone, the spreadsheet waits to be asked for.
const HAS_ROOM = matchMedia("(width >= 700px)").matches;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function showDeck(root, game, signal) {
  const editor = new DeckEditor(game);
  void editor.open();
  void tidyPictures(picturesInUse());
  const onStorage = () => {
    editor.catchUp();
    redraw();
  };
  addEventListener("storage", onStorage, { signal });
  paintWith(() => {
    setTitle(t("deck.title"), titleOf(game.name));
    drawFrame(root, "deck-screen", ...panels(editor), site.device?.warning());
  });
}

/** @param {DeckEditor} editor */
function panels(editor) {
  const { report, info: game } = editor;
  /** @type {(name: string, ...content: Child[]) => Tag} */
  const panel = (name, ...content) =>
    h(
      "section",
      { key: name, class: ["panel stack", `deck-${name}`] },
      h("h2", null, t(`deck.${name}`)),
      ...content,
    );
  const fragile = editor.fragile || lostPictures;
  return [
    h(
      "div",
      { class: "panel stack deck-head" },
      h("h1", null, t("deck.title")),
      h("p", { class: "soft" }, t("deck.help")),
      deckChooser(editor),
      fileTools(editor),
      problem(editor.problem),
      fragile && h("p", { class: "aside", role: "alert" }, t("deck.not_kept")),
      unreadFiles(editor),
    ),
    report && [
      panel("pictures", ...gallery(editor)),
      game.decks &&
        h(
          "details",
          { key: "cards", class: "panel fold deck-cards", open: HAS_ROOM },
          h("summary", null, h("h2", null, t("deck.cards"))),
          grid(editor, report.columns),
          h("div", { class: "deck-tools" }, sheetButtons(editor)),
        ),
      game.options.length > 0 &&
        panel("rules", !game.decks && generalNotes(editor), houseRules(editor)),
    ],
    verdict(editor),
  ];
}

/** @param {DeckEditor} editor */
function houseRules(editor) {
  const game = editor.info;
  const own = Object.keys(editor.content.options ?? {}).length > 0;
  const all = optionsUnder(game, presetsOf(game)[0], editor.content.options);
  const preset = nearestPreset(game, all);
  const set = (/** @type {Options} */ options) => editor.set({ options });
  const switched = { label: t("deck.own_rules"), help: t("deck.own_rules.help"), value: own };
  const fields = optionFields(game, all, (changed) => set({ ...all, ...changed }));
  return [
    toggle(switched, (on) => on === own || set(on ? optionsUnder(game, presetsOf(game)[0]) : {})),
    own &&
      presetField(game, preset, all, (picked) =>
        set(optionsUnder(game, picked, ownRules(game, all).options)),
      ),
    own && foldedRules(departures(game, preset, all).length, fields),
  ];
}

/** @param {DeckEditor} editor */
function deckChooser(editor) {
  const naming = { key: editor.deck?.id, maxlength: LONGEST_TITLE };
  const games = {
    label: t("deck.game"),
    value: editor.game,
    values: site.games.map((game) => game.name),
    name: titleOf,
  };
  return h(
    "div",
    { class: "deck-chooser" },
    // A tab that a lobby opened is for that table's game.
    !here().query.has("table") && listField(games, (game) => go(`/deck/${game}`)),
    listField(deckList(editor.game, editor.deck?.id ?? ""), (id) => editor.open(id)),
    editor.deck && [
      nameField(t("deck.name"), editor.deck.name, (name) => editor.rename(name), naming),
      button(t("deck.delete.yes"), () => askToDelete(editor), { "aria-label": t("deck.delete") }),
    ],
  );
}

/** @type {typeof select<string>} */
function listField(list, onPick) {
  const label = h("b", { "aria-hidden": true }, list.label);
  return h("div", { class: "name-field" }, label, select(list, onPick));
}

/** @param {DeckEditor} editor */
function askToDelete(editor) {
  const discard = (/** @type {() => void} */ close) => {
    close();
    document.querySelector("select")?.focus();
    return editor.discard();
  };
  openDialog({
    title: () => t("deck.delete"),
    body: () => h("p", null, t("deck.delete.ask", { name: editor.deck?.name })),
    foot: (close) => [
      button(t("deck.delete.no"), close, { "data-focus": "" }),
      button(t("deck.delete.yes"), () => discard(close), { look: "primary" }),
    ],
  });
}

/** @param {DeckEditor} editor */
function verdict(editor) {
  const { cards = [], faults = [], warnings = [] } = editor.report ?? {};
  const count = cards.reduce((sum, card) => sum + card.count, 0);
  let text = t("deck.ready", { count, warnings: warnings.length });
  if (faults.length > 0) text = t("deck.faults", { count: faults.length });
  if (!editor.checked) text = editor.problem ?? t("deck.checking");
  if (editor.busy) text = t("deck.busy");
  const table = here().query.get("table");
  const start = async () => {
    if (!editor.checked) await editor.check();
    if (!editor.checked) return;
    if (editor.report?.faults.length) return showFirst("fault");
    choose(editor.game, editor.deck);
    if (table) await backToTable(table, editor);
    else openNewTable(editor.info);
  };
  const level = faults.length > 0 ? "fault" : warnings.length > 0 && "warning";
  const stuck = !editor.checked && editor.problem;
  return h(
    "div",
    { key: "verdict", class: ["panel deck-verdict", level] },
    h("p", { role: "status" }, text),
    iconButton("undo", t("deck.undo"), () => editor.undo(), { look: "", off: !editor.canUndo }),
    stuck && button(t("deck.retry"), () => editor.check(), { key: "retry" }),
    level === "warning" && iconButton("eye", t("deck.show"), () => showFirst(level), { look: "" }),
    level === "fault"
      ? button(t("deck.show"), () => showFirst(level), { icon: "eye" })
      : button(t(table ? "deck.to_table" : "deck.play"), start, {
          look: "primary",
          off: editor.busy,
        }),
  );
}

/**
 * @param {string} code That of the lobby whose Edit opened this tab.
 * @param {DeckEditor} editor
 */
async function backToTable(code, editor) {
  if (!(await sendToTable(code, editor.game, editor.deck, here().query.get("edition")))) return;
  window.close();
  // A browser may refuse to close a tab.
  if (!window.closed) go(`/t/${encodeURIComponent(code)}`);
}

/** @param {string} level */
function showFirst(level) {
  const first = document.querySelector(`:is(.deck-grid, .deck-rules) .${level}`);
  if (!(first instanceof HTMLElement)) return;
  first.closest("details")?.setAttribute("open", "");
  first.focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}
