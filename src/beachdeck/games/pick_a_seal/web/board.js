/** @file Pick-a-Seal's board: takes the states, taps and keys, and has the race or check drawn. */

import { preload } from "/web/kit/cards.js";
import { h, render } from "/web/kit/dom.js";
import { arrowKeys } from "/web/kit/input.js";
import { clearMotion, measure, shake, spot } from "/web/kit/motion.js";
import { sound } from "/web/kit/sound.js";
import { countBest } from "./bests.js";
import { checkSheet, fitSheet, isChecked } from "./check.js";
import { grab, perform } from "./effects.js";
import { FaceToFace } from "./face-to-face.js";
import { race, slotMove } from "./race.js";
import { Seconds } from "./seconds.js";
import { Taps } from "./taps.js";

export { nameMove } from "./naming.js";

/** @import { Refusal, Table } from "/web/kit/types.js" */
/** @import { Debrief, Event } from "../schema.js" */
/** @import { Best } from "./bests.js" */
/** @import { SealState } from "./types.js" */

// A tap on a slot that a rival emptied this recently was a race, and it was lost.
const JUST_TAKEN_MS = 700;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function mount(root, table) {
  return table.mine.length > 1 ? new FaceToFace(root, table) : new SealBoard(root, table);
}

class SealBoard {
  #root;
  #table;
  #taps;
  #closing = new AbortController();
  #sizes;
  #state = /** @type {SealState} */ (/** @type {unknown} */ (null)); // set by the first update
  #seconds = new Seconds(() => this.#draw());
  #cursor = 0;
  /** When a rival last emptied each slot. @type {Map<number, number>} */
  #taken = new Map();
  /** @type {Debrief | null} */
  #debrief = null;
  /** @type {Best | null} */
  #best = null;
  #comparing = false;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    this.#taps = new Taps(
      (move) => table.play(move),
      () => this.#draw(),
    );
    this.#sizes = new ResizeObserver(() => fitSheet(root));
    this.#sizes.observe(root);
    const { signal } = this.#closing;
    arrowKeys(root, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    preload(table);
  }

  /**
   * @param {SealState} state
   * @param {Event[]} events
   */
  update(state, events) {
    const shown = this.#taps.grabs.map((tap) => tap.slot);
    const stage = this.#stage();
    this.#state = state;
    if (this.#table.offline) this.#taps.forget();
    this.#taps.follow(state);
    this.#seconds.follow(state.clock);
    if (!isChecked(state)) this.#debrief = null;
    else if (!this.#debrief && state.seat !== null) this.#table.send({ type: "debrief" });
    this.#draw();
    for (const event of events) {
      const grabbed = event.type === "grabbed";
      if (grabbed && event.seat !== state.seat) this.#taken.set(event.slot, performance.now());
      else if (grabbed && shown.includes(event.slot)) continue;
      perform(stage, event, state.view.check);
    }
  }

  /** @param {Refusal} refusal */
  refused({ move, wait }) {
    const tap = this.#taps.queue[0];
    if (!tap || tap.move !== move) return;
    this.#taps.drop(wait);
    shake(spot(this.#root, `slot-${tap.slot}`));
    shake(spot(this.#root, `stack-${this.#state.seat}`));
  }

  /** @param {Debrief} debrief */
  debrief(debrief) {
    if (this.#debrief || !isChecked(this.#state)) return;
    if (debrief.round !== this.#state.view.round) return;
    this.#debrief = debrief;
    this.#best = countBest(this.#table, debrief);
    this.#comparing = this.#table.setup.players === 1;
    this.#draw();
  }

  destroy() {
    this.#closing.abort();
    this.#sizes.disconnect();
    this.#taps.stop();
    this.#seconds.stop();
    clearMotion();
  }

  #draw() {
    const [table, state] = [this.#table, this.#state];
    const scene = {
      table,
      state,
      taps: this.#taps,
      seconds: this.#seconds.left,
      cursor: this.#cursor,
      onSlot: (/** @type {number} */ slot) => this.#onSlot(slot),
      onMove: (/** @type {string} */ move) => this.#onMove(move),
      onFocus: (/** @type {number} */ slot) => this.#moveCursor(slot),
    };
    const check = isChecked(state) && state.view.check;
    const summary = check && {
      table,
      state,
      check,
      debrief: this.#debrief,
      best: this.#best,
      comparing: this.#comparing && this.#debrief !== null,
      onCompare: () => {
        this.#comparing = !this.#comparing;
        this.#draw();
      },
    };
    const frost = h("div", { key: "frost", class: "seals-frost" });
    render(this.#root, summary ? checkSheet(summary) : race(scene), frost);
    fitSheet(this.#root);
  }

  #stage() {
    return { root: this.#root, table: this.#table, before: measure(this.#root) };
  }

  #takesTaps() {
    return this.#state.moves.length > 0 && !this.#taps.held;
  }

  /** @param {number} slot */
  #onSlot(slot) {
    const [state, taps] = [this.#state, this.#taps];
    if (!this.#takesTaps() || state.seat === null) return;
    // Nothing follows a call, a rest or a prize, and a double tap is one tap.
    if (taps.queue.some((tap) => !tap.card || tap.slot === slot)) return;
    const [card, move] = [state.view.grid[slot], slotMove(state, slot)];
    if (!card) {
      this.#onEmptySlot(slot);
    } else if (state.view.check || !(taps.queue.length > 0 || state.moves.includes(move))) {
      taps.add({ move, slot }); // a prize, or a grab that the server will say no to
    } else {
      const stage = this.#stage();
      taps.add({ move, slot, card });
      this.#draw();
      if (taps.queue.length > 0) grab(stage, state.seat, slot, card);
    }
  }

  /** @param {number} slot */
  #onEmptySlot(slot) {
    if (performance.now() - (this.#taken.get(slot) ?? -Infinity) > JUST_TAKEN_MS) return;
    this.#table.tell(this.#table.say("refusal", { type: "card_gone" }));
    this.#taps.stumble();
    sound("refuse");
  }

  /** @param {string} move */
  #onMove(move) {
    if (!this.#takesTaps() || this.#state.view.check) return;
    if (this.#taps.queue.every((tap) => tap.card)) this.#taps.add({ move });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const elsewhere = event.target instanceof Element && event.target.closest("dialog, input");
    if (elsewhere || !this.#state || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "f" && !event.repeat) this.#onMove("frozen");
    else if (event.key.startsWith("Arrow") && event.target === document.body) this.#focusGrid();
  }

  /** @param {number} slot */
  #moveCursor(slot) {
    if (slot === this.#cursor) return;
    this.#cursor = slot;
    this.#draw();
  }

  #focusGrid() {
    const slot = this.#root.querySelector(`[data-slot="${this.#cursor}"]`);
    if (slot instanceof HTMLElement && this.#state.seat !== null) slot.focus();
  }
}
