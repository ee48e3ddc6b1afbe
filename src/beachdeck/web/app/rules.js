/** @file The illustrated rules. */

import { cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { request } from "./api.js";
import { problem } from "./controls.js";
import { openDialog } from "./dialog.js";
import { optionList } from "./house-rules.js";
import { explain, language, t, titleOf, wordsFor } from "./language.js";
import { redraw } from "./screen.js";

/** @import { Child, Tag } from "../kit/dom.js" */
/** @import { Setup } from "../kit/types.js" */
/** @import { Game } from "./api.js" */

const PLAIN_TAGS = "blockquote br code em li ol p strong table tbody td th thead tr ul".split(" ");
/** The dialog's own title is the h2. @type {Record<string, string | undefined>} */
const HEADINGS = { h2: "h3", h3: "h4", h4: "h5" };

/**
 * @param {Game} game
 * @param {Setup} [setup] The table's, to show its house rules.
 */
export async function openRules(game, setup) {
  /** @type {Child} */
  let text = h("p", { class: "soft" }, t("page.loading"));
  openDialog({
    title: () => t("rules.title", { game: titleOf(game.name) }),
    look: "wide",
    body: () => [setup && foldedTable(game, setup), h("div", { class: "rules-text" }, text)],
  });
  try {
    const { html } = await request(`/api/games/${game.name}/rules/${language()}`);
    text = childrenOf(new DOMParser().parseFromString(html, "text/html").body, game);
  } catch (error) {
    text = problem(explain(error));
  }
  redraw();
}

/**
 * @param {Game} game
 * @param {Setup} setup
 */
function foldedTable(game, setup) {
  const unusual = setup.own_deck || game.options.some((o) => setup.options[o.name] !== o.default);
  return h(
    "details",
    { class: "fold", open: unusual },
    h("summary", null, t("rules.at_this_table")),
    optionList(game, setup),
  );
}

/**
 * Rebuilds the text from known tags and no attributes, with a card for each `card:ID` image.
 * @param {Element} parent
 * @param {Game} game
 * @returns {(Tag | string)[]}
 */
function childrenOf(parent, game) {
  return [...parent.childNodes].flatMap((node) => {
    if (!(node instanceof Element)) return [node.textContent ?? ""];
    const tag = node.localName;
    if (tag === "h1") return [];
    if (tag === "img") return [picture(node, game)];
    // A bold lead-in, such as "Ruling:", marks what is our own.
    if (tag === "strong" && node.textContent?.endsWith(":")) {
      return [h("mark", { class: "tag" }, node.textContent)];
    }
    const name = HEADINGS[tag] ?? (PLAIN_TAGS.includes(tag) ? tag : "span");
    const gallery = !node.textContent?.trim() && node.querySelector("img");
    return [h(name, { class: gallery && "gallery" }, childrenOf(node, game))];
  });
}

/**
 * @param {Element} image
 * @param {Game} game
 */
function picture(image, game) {
  const id = image.getAttribute("src")?.replace(/^card:/, "");
  const alt = image.getAttribute("alt") ?? "";
  if (!id || !game.cards.some((card) => card.id === id)) return alt;
  const words = wordsFor(game.name, { cards: game.cards });
  const setup = { game: game.name, cards: game.cards, players: 0, options: {}, own_deck: false };
  const allAlike = game.cards.every((card) => card.points === game.cards[0].points);
  const points = allAlike ? false : undefined;
  const face = cardFace({ setup, cardName: (card) => words.card(card) }, id, {
    name: false,
    points,
  });
  return h("span", { class: "pictured" }, face, h("small", null, alt));
}
