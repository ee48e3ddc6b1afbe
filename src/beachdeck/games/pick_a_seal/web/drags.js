/** @file Seals under any number of fingers at once, each on its way from the grid to a stack. */

import { create, h } from "/web/kit/dom.js";

/** @import { Tag } from "/web/kit/dom.js" */

/**
 * @typedef {object} Drag
 * @property {number} slot
 * @property {HTMLElement} copy What follows the finger.
 * @property {string} kind Of pointer.
 * @property {EventTarget} target Where it came down.
 * @property {number | null} seat Whose end it is over.
 */

export class Drags {
  /** By pointer. @type {Map<number, Drag>} */
  #drags = new Map();
  #root;
  #board;

  /**
   * @param {HTMLElement} root
   * @param {object} board
   * @param {(slot: number) => Tag | null} board.lift The card's face, if it may be taken.
   * @param {(slot: number, seat: number | null) => void} board.drop
   * @param {() => void} board.redraw
   * @param {AbortSignal} signal
   */
  constructor(root, board, signal) {
    this.#root = root;
    this.#board = board;
    root.addEventListener("pointerdown", (event) => this.#lift(event), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#release(event), { signal });
    addEventListener("pointercancel", (event) => this.#release(event), { signal });
    // The system may take a finger for a gesture of its own, and say nothing more of it.
    addEventListener("blur", () => this.#abandon(), { signal });
    document.addEventListener("visibilitychange", () => this.#abandon(), { signal });
    signal.addEventListener("abort", () => this.clear());
  }

  /** The seats that a seal is being held over. */
  get targets() {
    return [...this.#drags.values()].map((drag) => drag.seat);
  }

  clear() {
    for (const { copy } of this.#drags.values()) copy.remove();
    this.#drags.clear();
  }

  /** @param {(drag: Drag) => boolean} [isOver] Picks some, if not all. */
  #abandon(isOver = () => true) {
    for (const [pointer, drag] of this.#drags) {
      if (!isOver(drag)) continue;
      this.#drags.delete(pointer);
      drag.copy.remove();
      this.#board.redraw();
    }
  }

  #endTouch = (/** @type {TouchEvent} */ { target, touches }) => {
    const held = [...touches].some((touch) => touch.target === target);
    if (!held) this.#abandon((drag) => drag.target === target);
  };

  /** @param {PointerEvent} event */
  #lift(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const cell = target.closest("[data-slot]");
    // A primary pointer is the only one of its kind that is down, so any other has been let go.
    if (event.isPrimary) this.#abandon((drag) => drag.kind === event.pointerType);
    const slot = Number(cell?.getAttribute("data-slot"));
    const face = cell && event.button === 0 && this.#board.lift(slot);
    if (!cell || !face) return;
    const style = { "--card": `${cell.getBoundingClientRect().width}px` };
    const copy = create(h("div", { class: "seals-dragged", "aria-hidden": true, style }, face));
    document.body.append(copy);
    this.#drags.set(event.pointerId, { slot, copy, seat: null, kind: event.pointerType, target });
    // iOS may send no pointerup, as when a redraw has removed the target. It still ends the touch.
    target.addEventListener("touchend", this.#endTouch);
    target.addEventListener("touchcancel", this.#endTouch);
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    drag.copy.style.translate = `calc(${event.x}px - 50%) calc(${event.y}px - 50%)`;
    const seat = this.#seatAt(event);
    if (seat === drag.seat) return;
    drag.seat = seat;
    this.#board.redraw();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    this.#drags.delete(event.pointerId);
    drag.copy.remove();
    if (event.type === "pointerup") this.#board.drop(drag.slot, this.#seatAt(event));
    this.#board.redraw();
  }

  /**
   * Anywhere past the grid's edge on a player's side will do, for a hand that is small and quick.
   * @param {{x: number, y: number}} point
   */
  #seatAt({ x, y }) {
    const grid = this.#root.querySelector(".seals-grid")?.getBoundingClientRect();
    if (!grid) return null;
    for (const end of this.#root.querySelectorAll("[data-end]")) {
      const box = end.getBoundingClientRect();
      const reached = [
        box.bottom <= grid.top && y < grid.top,
        box.top >= grid.bottom && y > grid.bottom,
        box.right <= grid.left && x < grid.left,
        box.left >= grid.right && x > grid.right,
      ];
      if (reached.includes(true)) return Number(end.getAttribute("data-end"));
    }
    return null;
  }
}
