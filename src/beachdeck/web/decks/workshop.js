/** @file The deck being worked on. Every change is kept at once, and the host does the checking. */

import { download, request } from "../app/api.js";
import { explain, t } from "../app/language.js";
import { load } from "../kit/storage.js";
import { forget, keep, keptDeck, leaveOpen, newDeck, sameRows } from "./shelf.js";

/** @import { Card } from "../kit/types.js" */
/** @import { Column, Deck, Row } from "./shelf.js" */

/** @typedef {{type: string, row?: number, column?: string}} Finding */

/**
 * @typedef {object} Report
 * @property {Column[]} columns
 * @property {Row[]} rows
 * @property {Card[]} cards Those of the rows that have no fault.
 * @property {Finding[]} faults
 * @property {Finding[]} warnings
 */

const TYPING_PAUSE_MS = 350;
// As in editions/limits.py. A whole film is not sent only to be refused.
const MOST_MEGABYTES = 32;

export class Workshop {
  /** Null while the built-in deck is open and unchanged. @type {Deck | null} */
  deck = null;
  /** @type {Row[]} */
  rows = [];
  /** @type {Report | null} */
  report = null;
  /** Whether `report` is about the rows as they are now. */
  checked = false;
  /** Counts the decks opened, so that the fields of one are never taken for another's. */
  opened = 0;
  /** @type {Row[]} */
  removed = [];
  /** @type {{name: string, faults: Finding[]} | null} */
  unread = null;
  /** @type {string | null} */
  problem = null;
  /** Whether the last change will be gone after a reload. */
  fragile = false;
  /** The rows as this tab last read or wrote them. @type {Row[]} */
  #known = [];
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

  /** @param {string | null} id A kept deck's; by default, the one that was open last. */
  open(id = load(`open-deck.${this.game}`)) {
    this.#show(keptDeck(this.game, id));
    return this.check();
  }

  /** Takes up what another tab has done to the open deck. */
  catchUp() {
    const kept = this.deck && keptDeck(this.game, this.deck.id);
    if (!kept || !this.deck) return;
    this.deck.name = kept.name;
    if (sameRows(kept.rows, this.#known)) return;
    this.#take(kept);
    this.#checkSoon();
  }

  async check() {
    clearTimeout(this.#timer);
    const changes = this.#changes;
    await this.#attempt(async () => {
      const { deck, rows, path } = this;
      const report = await (deck ? request(`${path}/check`, { rows }) : request(path));
      this.catchUp();
      if (changes === this.#changes) this.#accept(report);
    });
  }

  /**
   * @param {Row} row
   * @param {Column} column
   * @param {string} text
   */
  type(row, column, text) {
    const own = this.#own(row);
    if (own) own[column] = text;
    this.#changed();
  }

  add() {
    this.catchUp();
    const number = Math.max(1, ...[...this.rows, ...this.removed].map((row) => row.number)) + 1;
    const kind = this.rows[0]?.kind ?? "";
    this.rows.push({ number, name: "", kind, points: "1", count: "2", pairs_with: "" });
    this.#changed();
    return number;
  }

  /** @param {Row} row */
  remove(row) {
    const own = this.#own(row);
    if (own) this.removed.push(...this.rows.splice(this.rows.indexOf(own), 1));
    this.#changed();
  }

  restore() {
    this.catchUp();
    this.rows.push(...this.removed.splice(-1));
    this.rows.sort((one, other) => one.number - other.number);
    this.#changed();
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

  /** @param {File} file Becomes a deck of its own, so that nothing is overwritten. */
  upload(file) {
    return this.#attempt(async () => {
      if (file.size > MOST_MEGABYTES * 1024 * 1024) {
        const fault = { type: "workbook_too_big", most: MOST_MEGABYTES };
        this.unread = { name: file.name, faults: [fault] };
        return;
      }
      /** @type {Report} */
      const report = await request(`${this.path}/upload`, file);
      if (report.rows.length === 0) {
        this.unread = { name: file.name, faults: report.faults };
        return;
      }
      this.#show(newDeck(this.game, file.name.replace(/(?<=.)\.\w+$/, ""), report.rows));
      this.#accept(report);
    });
  }

  /** @param {string} format */
  download(format) {
    const name = `${this.deck?.name ?? this.game}.${format}`;
    const { path, rows } = this;
    return this.#attempt(() => download(name, `${path}/export.${format}`, { rows }));
  }

  /** @param {Deck | null} deck */
  #show(deck) {
    this.#take(deck);
    this.report = this.unread = null;
    leaveOpen(this.game, deck);
  }

  /** @param {Deck | null} deck */
  #take(deck) {
    this.#changes += 1;
    this.opened += 1;
    this.deck = deck;
    this.#known = structuredClone(deck?.rows ?? []);
    this.rows = deck?.rows ?? [];
    this.removed = [];
    this.checked = false;
  }

  /** A row on the screen, among the latest rows. A tab that slept may be behind. @param {Row} row */
  #own({ number }) {
    this.catchUp();
    return this.rows.find((row) => row.number === number);
  }

  /** @param {Deck} deck */
  #keep(deck) {
    this.#known = structuredClone(deck.rows);
    this.fragile = !keep(this.game, deck);
  }

  #changed() {
    this.deck ??= newDeck(this.game, t("deck.mine"), this.rows);
    this.deck.cards = null;
    this.#keep(this.deck);
    leaveOpen(this.game, this.deck);
    this.#changes += 1;
    this.checked = false;
    this.#checkSoon();
    this.paint();
  }

  #checkSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), TYPING_PAUSE_MS);
  }

  /** @param {Report} report */
  #accept(report) {
    this.report = report;
    this.checked = true;
    if (this.deck) {
      this.deck.cards = report.faults.length > 0 ? null : report.cards;
      this.#keep(this.deck);
    } else if (this.rows.length === 0) this.rows = report.rows;
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    try {
      await work();
      this.problem = null;
    } catch (failure) {
      this.problem = explain(failure);
    }
    this.paint();
  }
}
