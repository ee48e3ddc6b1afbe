/** @file The board for two on one device, who each drag seals to their own end of it. */

import { preload } from "/web/kit/cards.js";
import { h, render } from "/web/kit/dom.js";
import { arrowKeys } from "/web/kit/input.js";
import { clearMotion, measure, pop, shake, spot } from "/web/kit/motion.js";
import { sound } from "/web/kit/sound.js";
import { checkSheet, fitSheet, isChecked } from "./check.js";
import { Drags } from "./drags.js";
import { perform } from "./effects.js";
import { face } from "./face.js";
import { grid, mine, slotMove } from "./race.js";
import { Seconds } from "./seconds.js";
import { Taps } from "./taps.js";

/** @import { Refusal, Table } from "/web/kit/types.js" */
/** @import { Event } from "../schema.js" */
/** @import { Scene, SealState } from "./types.js" */

export class FaceToFace {
  #root;
  #table;
  #drags;
  #closing = new AbortController();
  #seconds = new Seconds(() => this.#draw());
  #sizes;
  #state = /** @type {SealState} */ (/** @type {unknown} */ (null)); // set by the first update
  #cursor = 0;
  /** Each seat's own. */
  #taps = [0, 1].map((seat) => {
    const play = (/** @type {string} */ move) => this.#table.play(move, this.#stateOf(seat).at);
    return new Taps(play, () => this.#draw());
  });

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    this.#sizes = new ResizeObserver(() => fitSheet(root));
    this.#sizes.observe(root);
    const { signal } = this.#closing;
    const lift = (/** @type {number} */ slot) => {
      const card = this.#state.moves.length > 0 && this.#cardAt(slot);
      return card ? face(table, card) : null;
    };
    const drop = this.#drop.bind(this);
    this.#drags = new Drags(root, { lift, drop, redraw: () => this.#draw() }, signal);
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    arrowKeys(root, signal);
    preload(table);
  }

  /**
   * @param {SealState} state
   * @param {Event[]} events
   */
  update(state, events) {
    const [root, table] = [this.#root, this.#table];
    const stage = { root, table, before: measure(root) };
    const { prompt, check } = state.view;
    // A seal that is in the air when the round ends must not land as its prize.
    if (prompt.type !== this.#state?.view.prompt.type) this.#drags.clear();
    this.#state = state;
    this.#taps.forEach((taps, seat) => {
      if (table.offline) taps.forget();
      taps.follow(this.#stateOf(seat));
    });
    this.#seconds.follow(state.clock);
    this.#draw();
    if (state.moves.length)
      table.prompt(table.t(check ? "seals.drag_prize" : "seals.drag", prompt));
    // A hand has carried each grab there already.
    for (const event of events) if (event.type !== "grabbed") perform(stage, event, check);
  }

  /** @param {Refusal} refusal */
  refused({ move, at, wait }) {
    const seat = this.#state.racers?.find((racer) => racer.at === at)?.seat;
    if (seat === undefined || this.#taps[seat].queue[0]?.move !== move) return;
    this.#taps[seat].drop(wait);
    shake(spot(this.#root, `stack-${seat}`));
  }

  destroy() {
    this.#closing.abort();
    this.#sizes.disconnect();
    this.#seconds.stop();
    for (const taps of this.#taps) taps.stop();
    clearMotion();
  }

  /** The near seat, then the far one. A rematch swaps their numbers, but not their chairs. */
  get #ends() {
    const [first, second] = this.#table.seats;
    return first.avatar < second.avatar ? [0, 1] : [1, 0];
  }

  /**
   * The state as that seat would have it on a device of its own.
   * @param {number} seat
   * @returns {SealState}
   */
  #stateOf(seat) {
    return { ...this.#state, ...this.#state.racers?.[seat] };
  }

  /** @param {number} slot */
  #cardAt(slot) {
    const taken = this.#taps.some((taps) => taps.grabs.some((tap) => tap.slot === slot));
    return taken ? null : this.#state.view.grid[slot];
  }

  #draw() {
    const [table, state] = [this.#table, this.#state];
    const check = isChecked(state) && state.view.check;
    const plain = { debrief: null, best: null, comparing: false, onCompare() {} };
    const frost = h("div", { key: "frost", class: "seals-frost" });
    render(this.#root, check ? checkSheet({ table, state, check, ...plain }) : this.#race(), frost);
    fitSheet(this.#root);
  }

  #race() {
    const [near, far] = this.#ends;
    const taps = { grabs: this.#taps.flatMap((each) => each.grabs), queue: [], held: null };
    const lit = this.#state.racers?.flatMap((racer) => racer.lit ?? []) ?? null;
    const both = { ...this.#scene(near), state: { ...this.#state, lit }, taps };
    const label = this.#table.t("seals.shared_grid", { seat: near, target: far });
    const end = (/** @type {number} */ seat, /** @type {string} */ side) => {
      const looks = [
        this.#drags.targets.includes(seat) && "aimed",
        this.#taps[seat].held && "held",
      ];
      const props = { class: ["seals-end", side, ...looks], "data-end": seat };
      return h("div", props, mine(this.#scene(seat), seat));
    };
    return h(
      "div",
      { key: "race", class: "seals seals-two" },
      end(far, "far"),
      h("div", { class: "seals-floe" }, grid(both, label)),
      end(near, "near"),
    );
  }

  /**
   * @param {number} seat
   * @returns {Scene}
   */
  #scene(seat) {
    return {
      table: this.#table,
      state: this.#stateOf(seat),
      taps: this.#taps[seat],
      seconds: this.#seconds.left,
      cursor: this.#cursor,
      onSlot() {},
      onMove: (move) => this.#call(seat, move),
      onFocus: (slot) => {
        this.#cursor = slot;
        this.#draw();
      },
    };
  }

  /** Nothing follows a call, a rest or a prize. @param {number} seat */
  #mayAct(seat) {
    const taps = this.#taps[seat];
    return (
      this.#stateOf(seat).moves.length > 0 && !taps.held && taps.queue.every((tap) => tap.card)
    );
  }

  /**
   * @param {number} slot
   * @param {number | null} seat
   */
  #drop(slot, seat) {
    const table = this.#table;
    if (seat === null) return table.tell(table.t("seals.drag_it"));
    if (!this.#mayAct(seat)) return shake(spot(this.#root, `stack-${seat}`));
    const [state, taps, card] = [this.#stateOf(seat), this.#taps[seat], this.#cardAt(slot)];
    const move = slotMove(state, slot);
    if (!card) {
      table.tell(table.say("refusal", { type: "card_gone" }));
      sound("refuse");
    } else if (state.view.check || !(taps.queue.length > 0 || state.moves.includes(move))) {
      taps.add({ move, slot }); // a prize, or a grab that the table will say no to
    } else {
      taps.add({ move, slot, card });
      pop(spot(this.#root, `stack-${seat}`));
      sound("flip");
    }
    this.#draw();
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  #call(seat, move) {
    if (this.#mayAct(seat) && !this.#state.view.check) this.#taps[seat].add({ move });
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, repeat, shiftKey, target }) {
    const slot = /** @type {Element} */ (target).getAttribute("data-slot");
    if (slot === null || repeat || !["Enter", " "].includes(key)) return;
    if (this.#cardAt(Number(slot))) this.#drop(Number(slot), this.#ends[Number(shiftKey)]);
  }
}
