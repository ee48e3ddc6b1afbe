/** @file The rules, over whatever screen is showing. */

import { addressOf } from "../app/address.js";
import { problem } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { optionList } from "../app/house-rules.js";
import { explain, t, titleOf } from "../app/language.js";
import { departures, nearestPreset } from "../app/presets.js";
import { redraw } from "../app/screen.js";
import { previewOf } from "../decks/preview.js";
import { loadLook } from "../decks/published.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { presetPath } from "./address.js";
import { questionBox } from "./asking.js";
import { deckGallery, rulesText } from "./text.js";

/** @import { Game } from "../app/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Setup } from "../kit/types.js" */

/** @typedef {Pick<Setup, "options" | "own_deck"> & Partial<Setup>} Subject */

/**
 * @param {Game} game
 * @param {Subject} setup That of a table, or of one being set up.
 * @param {import("../decks/deck-store.js").Deck | null} [deck] That of one being set up.
 */
export async function openRules(game, setup, deck) {
  const edition = setup.edition ?? (setup.own_deck ? null : "");
  /** @type {Child} */
  let text = h("p", { class: "soft" }, t("page.loading"));
  const asking = questionBox(game);
  const asPage = {
    class: "button quiet",
    href: addressOf(presetPath("rules", game, nearestPreset(game, setup.options), edition)),
    target: "_blank",
  };
  openDialog({
    title: () => t("rules.title", { game: titleOf(game.name) }),
    look: "wide",
    body: () => [
      asking(setup.options),
      foldedTable(game, setup),
      h("div", { class: "rules-text" }, text),
      h("a", asPage, icon("open"), t("rules.as_page")),
    ],
  });
  try {
    if (deck) Object.assign(setup, await previewOf(game.name, deck));
    await loadLook(setup.edition);
    text = await rulesText(game, setup.options, 3, setup);
  } catch (error) {
    text = problem(explain(error));
  }
  redraw();
}

/**
 * @param {Game} game
 * @param {Subject} setup
 */
function foldedTable(game, setup) {
  const changed = departures(game, nearestPreset(game, setup.options), setup.options);
  const ownCards = setup.own_deck || Boolean(setup.edition);
  const unusual = ownCards || changed.length > 0;
  return h(
    "details",
    { class: "fold", open: unusual },
    h("summary", null, t("rules.at_this_table")),
    optionList(game, setup),
    ownCards && setup.cards && deckGallery(game, setup),
  );
}
