/** @file The frame that a live game and a replay share: a bar, a line, the board and the log. */

import { pictureOf } from "../app/api.js";
import { iconButton } from "../app/controls.js";
import { t, titleOf } from "../app/language.js";
import { tell } from "../app/notice.js";
import { redraw } from "../app/screen.js";
import { openSettings } from "../app/settings.js";
import { create, h, render } from "../kit/dom.js";
import { clearMotion } from "../kit/motion.js";
import { fileUrl } from "../kit/place.js";
import { openRules } from "../rules/dialog.js";
import { logList, openLog } from "./log.js";
import { ALL_HERE } from "./session.js";

/** @import { Game } from "../app/api.js" */
/** @import { Board, BoardModule, Setup, Table } from "../kit/types.js" */
/** @import { Narrator } from "../words.js" */
/** @import { Child, Tag } from "../kit/dom.js" */
/** @import { Story } from "./log.js" */

/** @type {Board} */
const NO_BOARD = { update() {}, destroy() {} };
// As in table.css.
const WIDE = matchMedia("(width >= 1100px) and (height >= 480px)");
WIDE.addEventListener("change", redraw);

/**
 * A game's board, once its styles are in. They go when the signal aborts.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<BoardModule>}
 */
export async function loadBoard(game, signal) {
  const folder = game.own_board ? fileUrl(`games/${game.name}`) : fileUrl("web/generic");
  const styles = create(h("link", { rel: "stylesheet", href: `${folder}/board.css` }));
  const styled = new Promise((done) => Object.assign(styles, { onload: done, onerror: done }));
  document.head.append(styles);
  signal.addEventListener("abort", () => styles.remove());
  const [board] = await Promise.all([import(`${folder}/board.js`), styled]);
  return board;
}

/**
 * What a board is given, for a table at which nothing can be played until `more` says so.
 * @param {Game} game
 * @param {Setup} setup
 * @param {() => Narrator} words
 * @param {Pick<Table, "seats"> & Partial<Table>} more
 * @returns {Table}
 */
export function tableForBoard(game, setup, words, more) {
  return {
    setup,
    art: game.art,
    mine: [],
    presence: ALL_HERE,
    pointer: null,
    t: (key, given) => words().text(key, given),
    say: (section, message) => words().say(section, message),
    seatName: (seat) => words().seat(seat),
    cardName: (card) => words().card(card),
    moveName: (move) => words().move(move),
    categoryName: (category, form) => words().category(category, form),
    play: () => false,
    send: () => {},
    prompt: () => {},
    tell,
    ...more,
  };
}

/** Each part is rendered apart from the others, since the board draws into its own. */
export class Stage {
  board = NO_BOARD;
  #subject;
  #bar = create(h("header", { class: "top-bar" }));
  line = create(h("div", { class: "status" }));
  felt = create(h("div", { class: "felt" }));
  cover = create(h("div", { class: "cover-place" }));
  #side = create(h("aside", { class: "side" }));
  #voice = create(h("p", { class: "unseen", "aria-live": "polite" }));

  /**
   * @param {HTMLElement} root
   * @param {{game: Game, setup: Setup, story: () => Story}} subject
   */
  constructor(root, subject) {
    this.#subject = subject;
    const { game } = subject;
    const light = pictureOf(game, "setting") ?? fileUrl("web/art/beach.svg");
    const dark = pictureOf(game, "setting-dark") ?? fileUrl("web/art/beach-dark.svg");
    const style = { "--by-day": `url("${light}")`, "--by-night": `url("${dark}")` };
    const main = create(h("main"));
    main.append(this.line, this.felt, this.cover, this.#voice);
    this.element = create(h("div", { class: "stage", style }));
    this.element.append(this.#bar, main, this.#side);
    root.replaceChildren(this.element);
    scrollTo(0, 0);
  }

  /**
   * @param {BoardModule} module
   * @param {Table} table
   */
  mount(module, table) {
    this.clear();
    this.board = module.mount(this.felt.appendChild(create(h("div", { id: "board" }))), table);
  }

  /** Takes the board away, and with it every card and all that was said of them. */
  clear() {
    this.board.destroy();
    this.board = NO_BOARD;
    this.felt.replaceChildren();
    this.#voice.replaceChildren();
    clearMotion();
  }

  /**
   * Says something to screen readers.
   * @param {string} text
   */
  announce(text) {
    if (text) this.#voice.replaceChildren(create(h("span", null, text)));
  }

  /**
   * @param {Tag} exit
   * @param {(Tag | false)[]} tools Before those that every stage has.
   * @param {() => Child} [tableSettings]
   */
  paintBar(exit, tools, tableSettings) {
    const { game, setup, story } = this.#subject;
    const buttons = [
      ...tools.filter(Boolean),
      iconButton("log", t("log.title"), () => openLog(story), { look: "quiet log-button" }),
      iconButton("rules", t("rules.open"), () => openRules(game, setup)),
      iconButton("settings", t("settings.title"), () => openSettings(tableSettings)),
    ];
    render(this.#bar, exit, h("h1", null, titleOf(game.name)), buttons);
    this.element.style.setProperty("--tools", String(buttons.length));
  }

  /** The log beside the board, where there is room for it. */
  paintSide() {
    const log = WIDE.matches && logList(this.#subject.story());
    render(this.#side, log && [h("h2", null, t("log.title")), log]);
  }
}
