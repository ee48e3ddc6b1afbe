/** @file Picks the deck for a table. */

import { addressOf } from "../app/address.js";
import { request } from "../app/api.js";
import { select } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { link, redraw } from "../app/screen.js";
import { ticketFor } from "../app/tickets.js";
import { h } from "../kit/dom.js";
import { choose, keptDecks } from "./shelf.js";

/** @import { Game } from "../app/api.js" */
/** @import { Card } from "../kit/types.js" */
/** @import { Tag } from "../kit/dom.js" */
/** @import { Session } from "../table/session.js" */

// A deck that is edited in another tab shows up in this one's list.
addEventListener("storage", (event) => event.key?.includes(".deck.") && redraw());

/** @param {Card[] | null} cards */
function fingerprint(cards) {
  return JSON.stringify(cards?.map((c) => [c.name, c.kind, c.points, c.count, c.pairs_with]));
}

/**
 * @param {Game} game
 * @param {Card[] | null} cards The deck now chosen; null is the built-in one.
 * @param {(cards: Card[] | null) => unknown} onChange
 */
export function deckPicker(game, cards, onChange) {
  const edit = link(`/deck/${game.name}`, { class: "button" }, t("deck.edit"));
  return picker(game, cards, onChange, edit);
}

/**
 * The host's picker in a lobby. Editing opens a new tab, so that the host stays at the table.
 * @param {Session} session
 */
export function tableDeckPicker({ game, table }) {
  const onChange = async (/** @type {Card[] | null} */ deck) => {
    try {
      await request(`/api/tables/${table.code}/deck`, {
        token: ticketFor(table.code)?.token,
        deck,
      });
    } catch (failure) {
      tell(explain(failure));
      const list = /** @type {HTMLSelectElement} */ (document.querySelector(".deck-picker select"));
      for (const option of list?.options ?? []) option.selected = option.defaultSelected;
    }
  };
  const newTab = { href: addressOf(`/deck/${game.name}`), target: "_blank", class: "button" };
  const cards = table.setup.own_deck ? table.setup.cards : null;
  return picker(game, cards, onChange, h("a", newTab, t("deck.edit")));
}

/**
 * @param {Game} game
 * @param {Card[] | null} cards
 * @param {(cards: Card[] | null) => unknown} onChange
 * @param {Tag} edit
 */
function picker(game, cards, onChange, edit) {
  const decks = keptDecks(game.name).filter((deck) => deck.cards);
  const names = new Map([["", t("deck.built_in")]]);
  for (const deck of decks) names.set(deck.id, deck.name);
  const kept = decks.find((deck) => fingerprint(deck.cards) === fingerprint(cards));
  // A table has its own copy, which this browser may have changed since, or never had.
  if (cards && !kept) names.set("table", t("deck.at_table"));
  const list = {
    label: t("deck.label"),
    value: cards ? (kept?.id ?? "table") : "",
    values: [...names.keys()],
    name: (/** @type {string} */ id) => names.get(id) ?? id,
  };
  const onPick = (/** @type {string} */ id) => {
    const deck = decks.find((each) => each.id === id) ?? null;
    if (id === "table") return;
    choose(game.name, deck);
    onChange(deck?.cards ?? null);
  };
  return h(
    "div",
    { key: "deck", class: "deck-picker" },
    h("b", { "aria-hidden": true }, list.label),
    select(list, onPick),
    edit,
  );
}
