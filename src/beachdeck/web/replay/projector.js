/** @file Steps through a game on its board, with every card showing. */

import { gameNamed } from "../app/api.js";
import { iconButton, range } from "../app/controls.js";
import { setTitle } from "../app/frame.js";
import { icon } from "../app/icons.js";
import { t, titleOf, wordsFor } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { link, redraw } from "../app/screen.js";
import { create, h, render } from "../kit/dom.js";
import { clearMotion } from "../kit/motion.js";
import { linesOf } from "../table/log.js";
import { Stage, tableForBoard } from "../table/stage.js";

/** @import { BoardModule, Message, Seat, State } from "../kit/types.js" */
/** @import { Film } from "./source.js" */

const STEP_MS = 1100;
const CAPTION_LETTERS = 75; // two lines on a phone

export class Projector {
  #film;
  #game;
  #seats;
  #back;
  #stage;
  #controls = create(h("div", { class: "transport" }));
  #at = 0;
  #timer = 0;
  /** Those of the frame just stepped to, until they are shown. @type {Message[]} */
  #events = [];

  /**
   * @param {HTMLElement} root
   * @param {Film} film
   * @param {BoardModule} module
   * @param {{seats: Seat[] | undefined, back: string}} origin
   * @param {AbortSignal} signal
   */
  constructor(root, film, module, { seats, back }, signal) {
    this.#film = film;
    this.#game = gameNamed(film.setup.game);
    this.#seats = seats ?? range(0, film.setup.players - 1).map(stranger);
    this.#back = back;
    const subject = { game: this.#game, setup: film.setup, story: () => this.#story() };
    this.#stage = new Stage(root, subject);
    this.#stage.felt.after(this.#controls);
    const table = tableForBoard(this.#game, film.setup, () => this.#words, { seats: this.#seats });
    this.#stage.mount(module, table);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.#stop();
      this.#stage.clear();
    });
  }

  /** @param {number} moves How many have been made. The frame is the last before the next one. */
  seekMove(moves) {
    const at = moves ? this.#film.frames.findLastIndex((frame) => frame.moves <= moves) : 0;
    this.#at = Math.max(at, 0);
  }

  paint() {
    const { frames } = this.#film;
    const frame = frames[this.#at];
    const words = this.#words;
    this.#stage.board.update(this.#state(), this.#events.splice(0));
    const told = linesOf(frame.view.log, words).map((line) => line.text);
    const two = told.slice(0, 2).join(" ");
    const caption = two.length > CAPTION_LETTERS ? told[0] : two;
    const text = caption || words.say("prompt", frame.view.prompt);
    render(
      this.#stage.line,
      h("div", { class: "status-line" }, h("p", { id: "prompt", role: "status" }, text)),
    );
    const back = { class: "button round quiet", "aria-label": t("page.back") };
    this.#stage.paintBar(link(this.#back, back, icon("back")), []);
    this.#stage.paintSide();
    this.#paintControls();
    setTitle(t("replay.title"), titleOf(this.#game.name));
  }

  get #words() {
    const { game, cards } = this.#film.setup;
    return wordsFor(game, { cards, names: this.#seats.map(nameOf) });
  }

  #story() {
    const log = this.#film.log.slice(0, this.#film.frames[this.#at].logged);
    return { log, words: this.#words, seats: this.#seats };
  }

  /** @returns {State} */
  #state() {
    const { view, secrets } = this.#film.frames[this.#at];
    const over = view.winners.length > 0;
    const resting = view.breakdown ? "pause" : "countdown";
    return {
      version: this.#at,
      at: this.#at,
      phase: over ? "over" : view.to_move.length ? "playing" : resting,
      over,
      view: { ...view, log: this.#story().log },
      secrets,
      seat: null,
      next: null,
      moves: [],
      ready: [],
      undo: false,
      clock: null,
      window: null,
      lit: null,
      lesson: null,
    };
  }

  #paintControls() {
    const { frames } = this.#film;
    const [at, last] = [this.#at, frames.length - 1];
    const place = { number: frames[at].moves, count: frames[last].moves };
    const seek = (/** @type {number} */ to) => {
      this.#stop();
      this.#show(to);
    };
    const playing = this.#timer ? "pause" : "play";
    render(
      this.#controls,
      iconButton("back", t("replay.previous"), () => seek(at - 1), { off: at === 0 }),
      iconButton(playing, t(`replay.${playing}`), () => this.#toggle(), { key: "run" }),
      iconButton("next", t("replay.next"), () => seek(at + 1), { off: at === last }),
      h("input", {
        type: "range",
        max: last,
        "aria-label": t("replay.position"),
        "aria-valuetext": t("replay.place", place),
        oninput: (/** @type {{target: HTMLInputElement}} */ event) => seek(+event.target.value),
      }),
      h("span", { "aria-hidden": true }, `${place.number}/${place.count}`),
    );
    const slider = this.#controls.querySelector("input");
    if (slider) slider.value = String(at);
  }

  /** @param {number} to */
  #show(to) {
    const { frames } = this.#film;
    if (!frames[to]) return;
    this.#events = to === this.#at + 1 ? [...frames[to].view.log] : [];
    if (!this.#events.length) clearMotion();
    this.#at = to;
    if (to === frames.length - 1) this.#stop();
    redraw();
  }

  #toggle() {
    if (this.#timer) {
      this.#stop();
      redraw();
      return;
    }
    this.#timer = setInterval(() => this.#show(this.#at + 1), STEP_MS);
    this.#show((this.#at + 1) % this.#film.frames.length);
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target instanceof Element && event.target.closest("input, dialog");
    if (!step || taken || event.defaultPrevented || event.altKey) return;
    this.#stop();
    this.#show(this.#at + step);
  }
}

/**
 * A record does not say who played, so each seat goes by the name of its avatar.
 * @param {number} avatar
 * @returns {Seat}
 */
function stranger(avatar) {
  return { kind: "human", name: null, level: null, avatar, help: null, stand_in: false, wins: 0 };
}
