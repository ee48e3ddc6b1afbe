/** @file The deck being worked on. Every change is kept at once, and the host does the checking. */

import { request } from "../app/api.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { closeDialogs, redraw } from "../app/screen.js";
import { load } from "../kit/storage.js";
import { forget, keep, keptDeck, leaveOpen, newDeck, pictureKeys, snapshot } from "./deck-store.js";
import { checkDeck } from "./drafts.js";
import { renameCard, rowOf, undone } from "./edits.js";
import { originalOf, storeAgain } from "./picture-store.js";

/** @import { Game } from "../app/api.js" */
/** @import { Column, Content, Deck, Row } from "./deck-store.js" */

/** @typedef {import("../kit/types.js").Message} Finding */
/** @typedef {import("contract").DeckReport} Report */

/** What a picture is for: a row, by its number, or the back. @typedef {number | "back"} Place */

const TYPING_PAUSE_MS = 350;

export class DeckEditor {
  /** Null while the built-in deck is open and unchanged. @type {Deck | null} */
  deck = null;
  /** @type {Report | null} */
  report = null;
  /** Counts the decks opened, so that the fields of one are never taken for another's. */
  opened = 0;
  /** Files that could not be used. @type {{heading: string, faults: Finding[]} | null} */
  unread = null;
  /** Pictures whose names are no card's. @type {File[]} */
  unmatched = [];
  /** @type {string | null} */
  problem = null;
  /** Whether a file is being read or made. */
  busy = false;
  /** Whether the last change will be gone after a reload. */
  fragile = false;
  /** The deck around each edit, and what the edit was to. @type {{before: string, after: string, to?: string}[]} */
  #history = [];
  /** @type {Content} */
  #builtIn = { rows: [] };
  /** The deck as this tab last read or wrote it. */
  #known = "";
  /** The deck as `report` found it. @type {string | null} */
  #reported = null;
  #timer = 0;

  /** @param {Game} info */
  constructor(info) {
    this.info = info;
    this.game = info.name;
  }

  /** Whether `report` is about the deck as it is now. */
  get checked() {
    return this.#reported === this.#known;
  }

  /** @returns {Content} */
  get content() {
    return this.deck ?? this.#builtIn;
  }

  get rows() {
    return this.content.rows;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {string | null} id A kept deck's; by default, the one that was open last. */
  open(id = load(`open-deck.${this.game}`)) {
    const deck = keptDeck(this.game, id);
    this.#take(deck);
    this.#history = [];
    this.report = this.#reported = this.unread = null;
    this.unmatched = [];
    leaveOpen(this.game, deck);
    return this.check();
  }

  /** Takes up what another tab has done to the open deck. False if it has deleted it. */
  catchUp() {
    if (!this.deck) return true;
    const kept = keptDeck(this.game, this.deck.id);
    if (!kept) {
      tell(t("deck.deleted", { name: this.deck.name }));
      closeDialogs();
      void this.open(null);
      return false;
    }
    this.deck.name = kept.name;
    if (snapshot(kept) !== this.#known) {
      this.#take(kept);
      this.#checkSoon();
    }
    return true;
  }

  async check() {
    clearTimeout(this.#timer);
    const asked = this.#known;
    await this.#attempt(async () => {
      const { deck, game: name } = this;
      const report = await (deck
        ? checkDeck(name, deck)
        : request("GET /api/games/{name}/deck", { name }));
      this.catchUp();
      if (asked !== this.#known) return;
      this.report = report;
      this.#reported = asked;
      if (!deck) this.#builtIn = { rows: report.rows };
    });
  }

  /**
   * @param {(deck: Deck) => unknown} change It is given the latest deck: this tab may have slept.
   * @param {string} [to] Edits to one thing in a row, such as the letters of a name, undo as one.
   */
  edit(change, to) {
    if (!this.catchUp()) return;
    this.deck ??= newDeck(this.game, t("deck.mine"), structuredClone(this.#builtIn));
    const [last, before] = [this.#history.at(-1), snapshot(this.deck)];
    const held = pictureKeys(this.deck);
    change(this.deck);
    // Read now for Undo, since another tab may tidy them away.
    for (const key of held) if (!pictureKeys(this.deck).includes(key)) void originalOf(key);
    const after = snapshot(this.deck);
    if (to && last?.to === to && last.after === before) last.after = after;
    else this.#history.push({ before, after, to });
    this.#changed(this.deck);
  }

  undo() {
    const last = this.catchUp() && this.#history.pop();
    if (!last || !this.deck) return;
    const [before, after] = [JSON.parse(last.before), JSON.parse(last.after)];
    const held = pictureKeys(this.deck);
    this.opened += 1;
    this.#changed(Object.assign(this.deck, undone(this.deck, before, after)));
    // Another tab may have tidied them away meanwhile.
    void storeAgain(pictureKeys(this.deck).filter((key) => !held.includes(key)));
  }

  /**
   * @param {Row} row
   * @param {Column} column
   * @param {string} text
   */
  type({ number }, column, text) {
    this.edit(({ rows }) => {
      const row = rowOf(rows, number);
      if (row && column === "name") renameCard(rows, row, text);
      else if (row) row[column] = text;
    }, `${column} ${number}`);
  }

  add() {
    this.edit(({ rows }) => {
      const number = Math.max(1, ...rows.map((row) => row.number)) + 1;
      const kind = rows[0]?.kind ?? "";
      rows.push({ number, name: "", kind, points: "1", count: "2", pairs_with: "" });
    });
    return this.rows.at(-1)?.number;
  }

  /** @param {Partial<Content>} parts */
  set(parts) {
    this.edit((deck) => Object.assign(deck, parts));
  }

  /** @param {Row} row */
  remove({ number }) {
    this.edit((deck) => {
      deck.rows = deck.rows.filter((row) => row.number !== number);
    });
  }

  /** @param {Place} place */
  pictureAt(place) {
    return (place === "back" ? this.content.back : rowOf(this.rows, place)?.picture) || undefined;
  }

  /**
   * @param {[Place, string | undefined][]} pictures Their keys. Nothing takes a picture away.
   * @param {Partial<Content>} [also] What else changes in the same edit.
   */
  setPictures(pictures, also) {
    this.edit((deck) => {
      Object.assign(deck, also);
      for (const [place, picture] of pictures) {
        const change = picture ? { picture } : { picture, image: "" };
        if (place === "back") deck.back = picture;
        else Object.assign(rowOf(deck.rows, place) ?? {}, change);
      }
    });
  }

  /** @param {string} name */
  rename(name) {
    if (!name || !this.catchUp() || !this.deck) return;
    this.deck.name = name;
    this.#keep(this.deck);
    redraw();
  }

  discard() {
    if (this.deck) forget(this.game, this.deck);
    return this.open(null);
  }

  /** @param {() => Promise<unknown>} work Its failure is shown as the `problem`. */
  async #attempt(work) {
    this.problem = null;
    try {
      await work();
    } catch (failure) {
      this.problem = explain(failure);
    }
    redraw();
  }

  /** @param {() => Promise<unknown>} work A second press meanwhile does nothing. */
  async slowly(work) {
    if (this.busy) return;
    this.busy = true;
    redraw();
    await this.#attempt(work);
    this.busy = false;
    redraw();
  }

  /** @param {Deck | null} deck */
  #take(deck) {
    this.opened += 1;
    this.deck = deck;
    this.#known = deck ? snapshot(deck) : "";
  }

  /** @param {Deck} deck It is no longer the edition that it was. */
  #keep(deck) {
    deck.published = deck.origin = undefined;
    this.#known = snapshot(deck);
    this.fragile = !keep(this.game, deck);
  }

  /** @param {Deck} deck */
  #changed(deck) {
    this.#keep(deck);
    leaveOpen(this.game, deck);
    this.#checkSoon();
    redraw();
  }

  #checkSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), TYPING_PAUSE_MS);
  }
}
