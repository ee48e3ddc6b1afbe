/** @file The deck being worked on. Every change is kept at once, and the host does the checking. */

import { request } from "../app/api.js";
import { explain, t } from "../app/language.js";
import { load } from "../kit/storage.js";
import { forget, keep, keptDeck, leaveOpen, newDeck, snapshot } from "./deck-store.js";

/** @import { Card } from "../kit/types.js" */
/** @import { Column, Content, Deck, Row } from "./deck-store.js" */

/** @typedef {{type: string, row?: number, column?: string}} Finding */

/**
 * @typedef {object} Report
 * @property {string} game
 * @property {Column[]} columns
 * @property {Row[]} rows
 * @property {Card[]} cards Those of the rows that have no fault.
 * @property {number[]} card_rows The number of each one's row.
 * @property {Finding[]} faults
 * @property {Finding[]} warnings
 * @property {import("./drafts.js").Opened} [edition]
 */

/** What a picture is for: a row, by its number, or the back. @typedef {number | "back"} Place */

const TYPING_PAUSE_MS = 350;

export class DeckEditor {
  /** Null while the built-in deck is open and unchanged. @type {Deck | null} */
  deck = null;
  /** @type {Report | null} */
  report = null;
  /** Whether `report` is about the deck as it is now. */
  checked = false;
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
  /** The deck before each edit, and what the edit was to. @type {{before: string, to?: string}[]} */
  #history = [];
  /** @type {Content} */
  #builtIn = { rows: [] };
  /** The deck as this tab last read or wrote it. */
  #known = "";
  #changes = 0;
  #timer = 0;

  /**
   * @param {string} game
   * @param {() => void} paint
   */
  constructor(game, paint) {
    this.game = game;
    this.paint = paint;
    this.path = `/api/games/${game}/deck`;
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
    this.report = this.unread = null;
    this.unmatched = [];
    leaveOpen(this.game, deck);
    return this.check();
  }

  /** Takes up what another tab has done to the open deck. */
  catchUp() {
    const kept = this.deck && keptDeck(this.game, this.deck.id);
    if (!kept || !this.deck) return;
    this.deck.name = kept.name;
    if (snapshot(kept) === this.#known) return;
    this.#take(kept);
    this.#checkSoon();
  }

  async check() {
    clearTimeout(this.#timer);
    const changes = this.#changes;
    await this.attempt(async () => {
      const { deck, path } = this;
      const typed = deck && { rows: deck.rows, options: deck.options };
      const report = await (typed ? request(`${path}/check`, typed) : request(path));
      this.catchUp();
      if (changes !== this.#changes) return;
      this.report = report;
      this.checked = true;
      if (!deck) this.#builtIn = { rows: report.rows };
    });
  }

  /**
   * @param {(deck: Deck) => unknown} change It is given the latest deck: this tab may have slept.
   * @param {string} [to] Edits to one thing in a row, such as the letters of a name, undo as one.
   */
  edit(change, to) {
    this.catchUp();
    this.deck ??= newDeck(this.game, t("deck.mine"), structuredClone(this.#builtIn));
    const before = snapshot(this.deck);
    if (!to || this.#history.at(-1)?.to !== to) this.#history.push({ before, to });
    change(this.deck);
    this.#changed(this.deck);
  }

  undo() {
    this.catchUp();
    const last = this.#history.pop();
    if (!last || !this.deck) return;
    this.opened += 1;
    this.#changed(Object.assign(this.deck, JSON.parse(last.before)));
  }

  /**
   * @param {Row} row
   * @param {Column} column
   * @param {string} text
   */
  type({ number }, column, text) {
    const change = { [column]: text };
    this.edit((deck) => Object.assign(rowOf(deck, number) ?? {}, change), `${column} ${number}`);
  }

  add() {
    let number = 0;
    this.edit(({ rows }) => {
      number = Math.max(1, ...rows.map((row) => row.number)) + 1;
      const kind = rows[0]?.kind ?? "";
      rows.push({ number, name: "", kind, points: "1", count: "2", pairs_with: "" });
    });
    return number;
  }

  /** @param {Row} row */
  remove({ number }) {
    this.edit((deck) => {
      deck.rows = deck.rows.filter((row) => row.number !== number);
    });
  }

  /** @param {Place} place */
  pictureAt(place) {
    return (
      (place === "back" ? this.content.back : rowOf(this.content, place)?.picture) || undefined
    );
  }

  /**
   * @param {[Place, string | undefined][]} pictures Their keys. Nothing takes a picture away.
   * @param {string} [to]
   */
  setPictures(pictures, to) {
    this.edit((deck) => {
      for (const [place, picture] of pictures) {
        if (place === "back") deck.back = picture;
        else
          Object.assign(rowOf(deck, place) ?? {}, picture ? { picture } : { picture, image: "" });
      }
    }, to);
  }

  /** @param {string} name */
  rename(name) {
    if (!this.deck || !name) return;
    this.catchUp();
    this.deck.name = name;
    this.#keep(this.deck);
    this.paint();
  }

  discard() {
    if (this.deck) forget(this.game, this.deck);
    return this.open(null);
  }

  /** @param {() => Promise<unknown>} work Its failure is shown as the `problem`. */
  async attempt(work) {
    this.problem = null;
    try {
      await work();
    } catch (failure) {
      this.problem = explain(failure);
    }
    this.paint();
  }

  /** @param {() => Promise<unknown>} work A second press meanwhile does nothing. */
  async slowly(work) {
    if (this.busy) return;
    this.busy = true;
    this.paint();
    await this.attempt(() =>
      work().finally(() => {
        this.busy = false;
      }),
    );
  }

  /** @param {Deck | null} deck */
  #take(deck) {
    this.#changes += 1;
    this.opened += 1;
    this.deck = deck;
    this.#known = deck ? snapshot(deck) : "";
    this.#history = [];
    this.checked = false;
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
    this.#changes += 1;
    this.checked = false;
    this.#checkSoon();
    this.paint();
  }

  #checkSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), TYPING_PAUSE_MS);
  }
}

/**
 * @param {Content} content
 * @param {number} number
 */
function rowOf({ rows }, number) {
  return rows.find((row) => row.number === number);
}
