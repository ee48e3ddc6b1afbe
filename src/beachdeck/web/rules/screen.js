/** @file The rules as a page of their own, to ask and to print. */

import { here, standAt } from "../app/address.js";
import { button, problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { explain, language, t, titleOf } from "../app/language.js";
import {
  boxPreset,
  keepBoxPreset,
  optionsUnder,
  ownRules,
  presetField,
  presetsOf,
} from "../app/presets.js";
import { link, paintWith, redraw } from "../app/screen.js";
import { deckToShow, previewOf } from "../decks/preview.js";
import { gameTabs } from "../home/games.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { presetInAddress, presetPath } from "./address.js";
import { questionBox } from "./asking.js";
import { openRealCards } from "./real-cards.js";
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
  let fetched = "";
  const asking = questionBox(game);
  let preset = presetInAddress(game) ?? own.preset ?? boxPreset(game) ?? presetsOf(game)[0];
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
    keepBoxPreset(game, picked);
    standAt(presetPath("rules", game, preset, edition));
    redraw();
  };
  paintWith(() => {
    if (fetched !== wanted()) void fetchText();
    const title = t("rules.title", { game: titleOf(game.name) });
    setTitle(title);
    drawFrame(
      root,
      "panel stack rules-page",
      gameTabs("rules", game),
      h("h1", null, title),
      asking(options()),
      presetField(game, preset, options(), pick),
      h(
        "div",
        { class: "rules-tools" },
        game.real_cards &&
          button(t("rules.real_cards"), () => openRealCards(game, options()), { icon: "cards" }),
        link(
          presetPath("score", game, preset),
          { class: "button" },
          icon("pencil"),
          t("pad.title"),
        ),
        button(t("rules.print"), () => print()),
        link(
          presetPath("play", game, preset),
          { class: "button primary" },
          icon("play"),
          t("page.play"),
        ),
      ),
      h("div", { class: "rules-text" }, text),
    );
  });
}
