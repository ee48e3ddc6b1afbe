/** @file The rules as a page of their own, to search and to print. */

import { here, standAt } from "../app/address.js";
import { button, problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { explain, language, t, titleOf } from "../app/language.js";
import { optionsUnder, ownRules, presetField, presetsOf } from "../app/presets.js";
import { link, paintWith, redraw } from "../app/screen.js";
import { deckToShow, previewOf } from "../decks/preview.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { presetInAddress, presetPath } from "./address.js";
import { deckGallery, rulesText } from "./text.js";

/** @import { Game } from "../app/api.js" */
/** @import { Tag } from "../kit/dom.js" */

/** @typedef {Tag | string} Piece */

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function showRules(root, game, signal) {
  const edition = here().query.get("edition");
  const deck = await deckToShow(game.name, edition);
  if (signal.aborted) return;
  const own = ownRules(game, deck?.options);
  const options = () => optionsUnder(game, preset, own.options);
  /** @type {Piece[]} */
  let text = [];
  let [fetched, sought] = ["", ""];
  let preset = presetInAddress(game) ?? own.preset ?? presetsOf(game)[0];
  const wanted = () => `${language()} ${preset}`;
  const withCards = async () => {
    const shown = deck ? await previewOf(game.name, deck) : undefined;
    const rules = await rulesText(game, options(), 2, shown);
    return shown
      ? [...rules, h("h2", null, deck?.name || t("rules.own_deck")), deckGallery(game, shown)]
      : rules;
  };
  const fetchText = async () => {
    const asked = wanted();
    fetched = asked;
    const failed = (/** @type {unknown} */ error) => [h("div", null, problem(explain(error)))];
    const answer = await withCards().catch(failed);
    if (signal.aborted || asked !== fetched) return;
    text = answer;
    redraw();
  };
  const pick = (/** @type {string} */ picked) => {
    preset = picked;
    standAt(presetPath("rules", game, preset, edition));
    redraw();
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    sought = plain(target.value.trim());
    redraw();
  };
  paintWith(() => {
    if (fetched !== wanted()) void fetchText();
    const title = t("rules.title", { game: titleOf(game.name) });
    const shown = sought ? passagesWith(text, sought) : text;
    const search = { type: "search", class: "input", placeholder: t("rules.search"), oninput };
    setTitle(title);
    drawFrame(
      root,
      "panel stack rules-page",
      h("h1", null, title),
      presetField(game, preset, options(), pick),
      h(
        "div",
        { class: "rules-tools" },
        h("input", { ...search, "aria-label": t("rules.search") }),
        button(t("rules.print"), () => print()),
        link(
          presetPath("play", game, preset),
          { class: "button primary" },
          icon("play"),
          t("page.play"),
        ),
      ),
      h("p", { class: "soft", role: "status" }, sought && !shown.length && t("rules.not_found")),
      h("div", { class: "rules-text" }, shown),
    );
  });
}

/** With no capitals or accents, and as long as it was. @param {string} text */
function plain(text) {
  return text.replace(/./g, (letter) => letter.normalize("NFD").toLowerCase()[0]);
}

/** @type {(piece: Piece) => string} */
const textOf = (piece) => (typeof piece === "string" ? piece : piece.children.map(textOf).join(""));

/**
 * The paragraphs and items that hold the words, each under its heading.
 * @param {Piece[]} text
 * @param {string} sought
 */
function passagesWith(text, sought) {
  const holds = (/** @type {Piece} */ piece) => plain(textOf(piece)).includes(sought);
  /** @type {Set<Piece>} */
  const found = new Set();
  /** @type {Tag | null} */
  let heading = null;
  for (const block of text) {
    if (typeof block === "string") continue;
    if (/^h\d$/.test(block.tag)) heading = block;
    if (heading && holds(heading)) found.add(block);
    else if (holds(block)) {
      const items =
        block.tag === "ul" ? { ...block, children: block.children.filter(holds) } : block;
      found.add(heading ?? items).add(items);
    }
  }
  return [...found].flatMap((piece) => marked(piece, sought));
}

/**
 * @param {Piece} piece
 * @param {string} sought
 * @returns {Piece[]}
 */
function marked(piece, sought) {
  if (typeof piece !== "string") {
    return [{ ...piece, children: piece.children.flatMap((child) => marked(child, sought)) }];
  }
  const start = plain(piece).indexOf(sought);
  if (start < 0) return [piece];
  const end = start + sought.length;
  const mark = h("mark", { class: "found" }, piece.slice(start, end));
  return [piece.slice(0, start), mark, ...marked(piece.slice(end), sought)];
}
