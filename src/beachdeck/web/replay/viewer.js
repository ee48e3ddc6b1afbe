/** @file Steps through a game on its board, with every card showing. */

import { gameNamed } from "../app/api.js";
import { iconButton } from "../app/controls.js";
import { setTitle } from "../app/frame.js";
import { explain, language, t, titleOf, wordsFor } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { tell } from "../app/notice.js";
import { link, redraw } from "../app/screen.js";
import { create, h, render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { clearMotion } from "../kit/motion.js";
import { linesOf } from "../table/log.js";
import { nameMove } from "../table/move-names.js";
import { Stage, tableForBoard } from "../table/stage.js";
import { outcome } from "../table/status.js";

/** @import { BoardModule, Message, Seat, State } from "../kit/types.js" */
/** @import { Frame } from "contract" */
/** @import { ReplayFrames } from "./frames.js" */

const STEP_MS = 1100;
const CAPTION_LETTERS = 75; // two lines on a phone

/**
 * @typedef {object} Origin
 * @property {Seat[]} seats
 * @property {number | null} you The reader's seat, if they had one.
 * @property {string} back
 * @property {number} at The frame to open on, which has been fetched.
 * @property {string | null} better A move to point at there, as `replay.seen` shows the table.
 */

export class ReplayViewer {
  #replay;
  #module;
  #origin;
  #game;
  #stage;
  #controls = create(h("div", { class: "transport" }));
  #at;
  /** Ahead of `#at` while its frame is being fetched. */
  #wanted;
  #fetching = false;
  /** The move that the board on the stage points at. @type {string | null | undefined} */
  #mounted;
  #timer = 0;
  /** Those of the frame just stepped to, until they are shown. @type {Message[]} */
  #events = [];

  /**
   * @param {HTMLElement} root
   * @param {ReplayFrames} replay
   * @param {BoardModule} module
   * @param {Origin} origin
   * @param {AbortSignal} signal
   */
  constructor(root, replay, module, origin, signal) {
    this.#replay = replay;
    this.#module = module;
    this.#origin = origin;
    this.#at = this.#wanted = origin.at;
    this.#game = gameNamed(replay.setup.game);
    const subject = { game: this.#game, setup: replay.setup, story: () => this.#story() };
    this.#stage = new Stage(root, subject);
    this.#stage.felt.after(this.#controls);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.#stop();
      this.#stage.clear();
    });
  }

  paint() {
    if (this.#mounted !== this.#better) this.#mount();
    const state = this.#state();
    this.#stage.board.update(state, this.#events.splice(0));
    const caption = h("p", { id: "prompt", role: "status" }, this.#caption(state));
    render(this.#stage.line, h("div", { class: "status-line" }, caption));
    const back = { class: "button round quiet", "aria-label": t("page.back") };
    this.#stage.paintBar(link(this.#origin.back, back, icon("back")), []);
    this.#stage.paintSide();
    this.#paintControls();
    setTitle(t("replay.title"), titleOf(this.#game.name));
  }

  get #frame() {
    return /** @type {Frame} */ (this.#replay.frame(this.#at));
  }

  get #better() {
    return this.#at === this.#origin.at ? this.#origin.better : null;
  }

  get #words() {
    const { game, cards, options } = this.#replay.setup;
    const { seats, you } = this.#origin;
    return wordsFor(game, { cards, options, you, names: seats.map(nameOf), language: language() });
  }

  #mount() {
    const { seats, you } = this.#origin;
    this.#mounted = this.#better;
    const table = tableForBoard(this.#game, this.#replay.setup, () => this.#words, {
      seats,
      pointer: this.#better,
      seatName: (seat) => (seat === you ? t("kit.you") : this.#words.seat(seat)),
    });
    this.#stage.mount(this.#module, table);
  }

  /** @param {State} state */
  #caption({ view, over }) {
    const words = this.#words;
    if (over) return outcome(view, words, this.#origin.you);
    if (this.#better) {
      const table = { board: this.#module, words, setup: this.#replay.setup };
      return t("review.better", { move: nameMove(table, view, this.#better).text });
    }
    const told = linesOf(this.#frame.view.log, words).map((line) => line.text);
    const two = told.slice(0, 2).join(" ");
    return (two.length > CAPTION_LETTERS ? told[0] : two) || words.say("prompt", view.prompt);
  }

  #story() {
    const log = this.#replay.log.slice(0, this.#replay.steps[this.#at].logged);
    return { log, words: this.#words, seats: this.#origin.seats, setup: this.#replay.setup };
  }

  /** @returns {State} */
  #state() {
    const better = this.#better;
    const seen = better ? this.#replay.seen : undefined;
    const view = seen ?? this.#frame.view;
    const over = view.winners.length > 0;
    const resting = view.breakdown ? "pause" : "countdown";
    return {
      version: this.#at,
      at: String(this.#at),
      phase: over ? "over" : view.to_move.length ? "playing" : resting,
      over,
      view: { ...view, log: this.#story().log },
      secrets: seen ? undefined : this.#frame.secrets,
      seat: view.seat,
      next: null,
      moves: better ? [better] : [],
      ready: [],
      undo: false,
      clock: null,
      window: null,
      lit: null,
      lesson: null,
    };
  }

  #paintControls() {
    const { steps } = this.#replay;
    const [at, last] = [this.#at, steps.length - 1];
    const place = { number: steps[at].moves, count: steps[last].moves };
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
    if (slider) slider.value = String(this.#wanted);
  }

  /** @param {number} to */
  #show(to) {
    const { steps } = this.#replay;
    if (!steps[to]) return;
    this.#wanted = to;
    const frame = this.#replay.frame(to);
    if (!frame) return void this.#fetch();
    this.#events = to === this.#at + 1 ? [...frame.view.log] : [];
    if (!this.#events.length) clearMotion();
    this.#at = to;
    if (to === steps.length - 1) this.#stop();
    redraw();
  }

  /** One call at a time, however fast the slider is dragged. */
  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      await this.#replay.fetch(this.#wanted, () => this.#at);
    } catch (failure) {
      this.#wanted = this.#at;
      this.#stop();
      if (this.#controls.isConnected) tell(explain(failure));
    }
    this.#fetching = false;
    if (this.#controls.isConnected) this.#show(this.#wanted);
  }

  #toggle() {
    if (this.#timer) {
      this.#stop();
      redraw();
      return;
    }
    this.#timer = setInterval(() => this.#show(this.#at + 1), STEP_MS);
    this.#show((this.#at + 1) % this.#replay.steps.length);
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
