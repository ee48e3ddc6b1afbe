/** @file Picks the deck for a table. */

import { addressOf } from "../app/address.js";
import { select } from "../app/controls.js";
import { t } from "../app/language.js";
import { link, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { choose, keptDeck, keptDecks, leaveOpen } from "./deck-store.js";
import { sendToTable } from "./playable.js";

/** @import { Game } from "../app/api.js" */
/** @import { Tag } from "../kit/dom.js" */
/** @import { Session } from "../table/session.js" */
/** @import { Deck } from "./deck-store.js" */

// A table has its own copy, which this browser may have changed since, or never had.
const AT_TABLE = "table";

// A deck that is edited in another tab shows up in this one's list.
addEventListener("storage", (event) => event.key?.includes(".deck.") && redraw());

/** There is nothing to pick until this browser has a deck of its own. @param {Game} game */
export function offersDecks(game) {
  return keptDecks(game.name).length > 0;
}

/**
 * @param {Game} game
 * @param {Deck | null} chosen Null is the built-in one.
 * @param {(deck: Deck | null) => unknown} onChange
 */
export function deckPicker(game, chosen, onChange) {
  const edit = link(`/deck/${game.name}`, { class: "button" }, t("deck.edit"));
  return picker(game, chosen?.id ?? "", onChange, edit);
}

/**
 * The host's picker in a lobby. Editing opens a new tab, so that the host stays at the table.
 * @param {Session} session
 */
export function tableDeckPicker({ game, table }) {
  const onChange = async (/** @type {Deck | null} */ deck) => {
    if (await sendToTable(table.code, game.name, deck, table.setup.edition)) return;
    const list = /** @type {HTMLSelectElement} */ (document.querySelector(".deck-picker select"));
    for (const option of list?.options ?? []) option.selected = option.defaultSelected;
  };
  const { own_deck, edition } = table.setup;
  const kept = keptDecks(game.name).find((deck) => edition && deck.published === edition);
  const id = own_deck || edition ? (kept?.id ?? AT_TABLE) : "";
  const newTab = {
    href: addressOf(`/deck/${game.name}?table=${table.code}&edition=${edition ?? ""}`),
    target: "_blank",
    class: "button",
    onclick: () => id === AT_TABLE || leaveOpen(game.name, keptDeck(game.name, id)),
  };
  return picker(game, id, onChange, h("a", newTab, t("deck.edit")));
}

/** For a `select` of this browser's decks. @type {(game: string, value: string) => Parameters<typeof select<string>>[0]} */
export function deckList(game, value) {
  const names = new Map([["", t("deck.built_in")]]);
  for (const deck of keptDecks(game)) names.set(deck.id, deck.name);
  const name = (/** @type {string} */ id) => names.get(id) ?? t("deck.at_table");
  return { label: t("deck.label"), value, values: [...new Set([...names.keys(), value])], name };
}

/**
 * @param {Game} game
 * @param {string} value The chosen deck's id, or "" for the built-in one.
 * @param {(deck: Deck | null) => unknown} onChange
 * @param {Tag} edit
 */
function picker(game, value, onChange, edit) {
  const list = deckList(game.name, value);
  const onPick = (/** @type {string} */ id) => {
    if (id === AT_TABLE) return;
    const deck = keptDeck(game.name, id);
    choose(game.name, deck);
    leaveOpen(game.name, deck);
    onChange(deck);
  };
  return h(
    "div",
    { key: "deck", class: "deck-picker" },
    h("b", { "aria-hidden": true }, list.label),
    select(list, onPick),
    edit,
  );
}
