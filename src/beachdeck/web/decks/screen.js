/** @file The screen where a deck is edited, uploaded, downloaded and looked over. */

import { here } from "../app/address.js";
import { pictureOf } from "../app/api.js";
import { button, iconButton, nameField, problem, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { explain, t, titleOf, wordsFor } from "../app/language.js";
import { tell } from "../app/notice.js";
import { go, paintWith, redraw } from "../app/screen.js";
import { openNewTable } from "../home/new-table.js";
import { cardFace, spokenName } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { grid, placed } from "./grid.js";
import { sendToTable } from "./playable.js";
import { choose, keptDecks } from "./shelf.js";
import { Workshop } from "./workshop.js";

/** @import { Game } from "../app/api.js" */
/** @import { Card } from "../kit/types.js" */

const FORMATS = ["xlsx", "csv"];
const LONGEST_DECK_NAME = 60;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function showDeck(root, game, signal) {
  const shop = new Workshop(game.name, () => signal.aborted || redraw());
  void shop.open();
  const onStorage = () => {
    shop.catchUp();
    redraw();
  };
  addEventListener("storage", onStorage, { signal });
  paintWith(() => {
    setTitle(t("deck.title", { game: titleOf(game.name) }));
    drawFrame(root, "deck-screen", ...panels(shop, game));
  });
}

/**
 * @param {Workshop} shop
 * @param {Game} game
 */
function panels(shop, game) {
  const { report } = shop;
  /** @type {(name: string, content: ReturnType<typeof h>) => ReturnType<typeof h>} */
  const panel = (name, content) =>
    h("section", { key: name, class: "panel stack" }, h("h2", null, t(`deck.${name}`)), content);
  return [
    h(
      "div",
      { class: "panel stack deck-head" },
      h("h1", null, t("deck.title", { game: titleOf(game.name) })),
      h("p", { class: "soft" }, t("deck.help")),
      shelfTools(shop),
      fileTools(shop),
      problem(shop.problem),
      shop.fragile && h("p", { class: "deck-note warning", role: "alert" }, t("deck.not_kept")),
      unreadFile(shop),
    ),
    report && [panel("cards", grid(shop, report)), panel("preview", preview(game, report.cards))],
    verdict(shop, game),
  ];
}

/** @param {Workshop} shop */
function shelfTools(shop) {
  const names = new Map(keptDecks(shop.game).map((deck) => [deck.id, deck.name]));
  const list = {
    label: t("deck.label"),
    value: shop.deck?.id ?? "",
    values: ["", ...names.keys()],
    name: (/** @type {string} */ id) => names.get(id) ?? t("deck.built_in"),
  };
  const naming = { key: shop.deck?.id, maxlength: LONGEST_DECK_NAME };
  return h(
    "div",
    { class: "deck-shelf" },
    h(
      "div",
      { class: "name-field" },
      h("b", { "aria-hidden": true }, list.label),
      select(list, (id) => shop.open(id)),
    ),
    shop.deck && [
      nameField(t("deck.name"), shop.deck.name, (name) => shop.rename(name), naming),
      button(t("deck.delete.yes"), () => askToDelete(shop), { "aria-label": t("deck.delete") }),
    ],
  );
}

/** @param {Workshop} shop */
function askToDelete(shop) {
  const discard = (/** @type {() => void} */ close) => {
    close();
    document.querySelector("select")?.focus();
    return shop.discard();
  };
  openDialog({
    title: () => t("deck.delete"),
    body: () => h("p", null, t("deck.delete.ask", { name: shop.deck?.name })),
    foot: (close) => [
      button(t("deck.delete.no"), close, { autofocus: true }),
      button(t("deck.delete.yes"), () => discard(close), { look: "primary" }),
    ],
  });
}

/** @param {Workshop} shop */
function fileTools(shop) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) await shop.upload(file);
    target.value = ""; // so that the same file can be chosen again, once it is mended
  };
  const browse = () => document.getElementById("deck-file")?.click();
  const download = (/** @type {string} */ format) =>
    button(t("deck.download", { format: format.toUpperCase() }), () => shop.download(format), {
      icon: "download",
      off: !shop.report,
    });
  const accept = ".csv,.tsv,.txt,.xlsx";
  return h(
    "div",
    { class: "deck-tools" },
    h("input", { id: "deck-file", type: "file", accept, hidden: true, onchange }),
    button(t("deck.upload"), browse, { icon: "open", look: "sunny" }),
    FORMATS.map(download),
  );
}

/** @param {Workshop} shop */
function unreadFile({ unread, game }) {
  if (!unread) return null;
  const faults = unread.faults.map((fault) => h("li", null, placed(game, fault)));
  return h(
    "div",
    { key: "unread", class: "deck-note fault", role: "alert" },
    h("b", null, t("deck.unread", { name: unread.name })),
    h("ul", null, faults),
  );
}

/**
 * @param {Game} game
 * @param {Card[]} cards
 */
function preview(game, cards) {
  const words = wordsFor(game.name, { cards });
  const table = {
    setup: { game: game.name, players: 0, options: {}, cards, own_deck: true },
    cardName: words.card.bind(words),
    t: words.text.bind(words),
  };
  const sample = (/** @type {Card} */ card) => {
    const icon = pictureOf(game, `icon-${card.kind}.svg`);
    return h(
      "li",
      { key: card.id },
      cardFace(table, card.id, { corner: icon && h("img", { src: icon, alt: "" }) }),
      h("span", { class: "unseen" }, spokenName(table, card.id)),
      `× ${card.count}`,
    );
  };
  return h("ul", { class: "deck-preview" }, cards.map(sample));
}

/**
 * @param {Workshop} shop
 * @param {Game} game
 */
function verdict(shop, game) {
  const { cards = [], faults = [], warnings = [] } = shop.report ?? {};
  const count = cards.reduce((sum, card) => sum + card.count, 0);
  let text = t("deck.ready", { count, warnings: warnings.length });
  if (faults.length > 0) text = t("deck.faults", { count: faults.length });
  if (!shop.checked) text = shop.problem ?? t("deck.checking");
  const table = here().query.get("table");
  const start = async () => {
    if (!shop.checked) await shop.check();
    if (!shop.checked) return;
    if (shop.report?.faults.length) return showFirst("fault");
    choose(shop.game, shop.deck);
    if (table) await backToTable(table, shop);
    else openNewTable(game);
  };
  const level = faults.length > 0 ? "fault" : warnings.length > 0 && "warning";
  const stuck = !shop.checked && shop.problem;
  return h(
    "div",
    { key: "verdict", class: ["panel deck-verdict", level] },
    h("p", { role: "status" }, text),
    stuck && button(t("deck.retry"), () => shop.check(), { key: "retry" }),
    level === "warning" && iconButton("eye", t("deck.show"), () => showFirst(level), { look: "" }),
    level === "fault"
      ? button(t("deck.show"), () => showFirst(level), { icon: "eye" })
      : button(t(table ? "deck.to_table" : "deck.play"), start, { look: "primary" }),
  );
}

/**
 * @param {string} code That of the lobby whose Edit opened this tab.
 * @param {Workshop} shop
 */
async function backToTable(code, shop) {
  try {
    await sendToTable(code, shop.game, shop.deck);
  } catch (failure) {
    return tell(explain(failure));
  }
  window.close();
  // A browser may refuse to close a tab.
  if (!window.closed) go(`/t/${encodeURIComponent(code)}`);
}

/** @param {string} level */
function showFirst(level) {
  const first = document.querySelector(`.deck-grid .${level}`);
  if (!(first instanceof HTMLElement)) return;
  first.focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}
