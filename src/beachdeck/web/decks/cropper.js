/** @file A card-shaped frame, in which a photo is dragged, pinched and turned. */

import { t } from "../app/language.js";
import { h } from "../kit/dom.js";
import { CARD, drawCrop, leastZoom, MOST_ZOOM, settled } from "./photos.js";

/** @import { Canvas, Crop } from "./photos.js" */

const STEP = 0.03;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Cropper {
  /** @type {Crop} */
  crop = { turns: 0, zoom: 1, x: 0, y: 0 };
  #photo;
  #onChange;
  /** Whether it has changed since it was last kept. */
  #moved = false;
  /** Each finger that is down, at its last place. @type {Map<number, PointerEvent>} */
  #fingers = new Map();

  /**
   * @param {Canvas} photo
   * @param {() => unknown} onChange Called as each gesture ends.
   */
  constructor(photo, onChange) {
    this.#photo = photo;
    this.#onChange = onChange;
  }

  turn() {
    const { turns, x, y } = this.crop;
    this.#move({ turns: (turns + 1) % 4, x: -y, y: x });
    this.#finish();
  }

  frame() {
    queueMicrotask(() => this.#draw()); // by then it is in the page
    const lift = (/** @type {PointerEvent} */ event) => {
      this.#fingers.delete(event.pointerId);
      this.#finish();
    };
    return h("canvas", {
      ...CARD,
      id: "picture-dialog-canvas",
      class: "picture-dialog-frame",
      tabindex: 0,
      role: "application",
      "aria-label": t("deck.crop"),
      onpointerdown: (/** @type {PointerEvent & {target: Element}} */ event) => {
        event.target.setPointerCapture(event.pointerId);
        this.#fingers.set(event.pointerId, event);
      },
      onpointermove: (/** @type {PointerEvent & {target: Element}} */ event) => this.#drag(event),
      onpointerup: lift,
      onpointercancel: lift,
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#nudge(event),
      onkeyup: () => this.#finish(),
    });
  }

  slider() {
    const input = h("input", {
      id: "picture-dialog-zoom",
      type: "range",
      min: leastZoom(this.#photo, this.crop),
      max: MOST_ZOOM,
      step: "any",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.#zoom(target.valueAsNumber / this.crop.zoom),
      onchange: () => this.#finish(),
    });
    return h("label", { class: "picture-dialog-zoom" }, h("b", null, t("deck.zoom")), input);
  }

  /** @param {PointerEvent & {target: Element}} event */
  #drag(event) {
    const last = this.#fingers.get(event.pointerId);
    if (!last) return;
    this.#fingers.set(event.pointerId, event);
    const other = [...this.#fingers.values()].find((finger) => finger !== event);
    if (other) this.#zoom(apart(event, other) / apart(last, other));
    const width = event.target.clientWidth * this.#fingers.size;
    this.#shift((event.clientX - last.clientX) / width, (event.clientY - last.clientY) / width);
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    this.#shift(way[0] * STEP, way[1] * STEP);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #shift(across, down) {
    this.#move({ x: this.crop.x + across, y: this.crop.y + down });
  }

  /** About the middle of the frame. @param {number} times */
  #zoom(times) {
    const { zoom, x, y } = this.crop;
    const by = Math.min(times, MOST_ZOOM / zoom);
    this.#move({ zoom: zoom * by, x: x * by, y: y * by });
  }

  /** @param {Partial<Crop>} changes */
  #move(changes) {
    this.crop = settled(this.#photo, { ...this.crop, ...changes });
    this.#moved = true;
    this.#draw();
  }

  #finish() {
    if (this.#moved) this.#onChange();
    this.#moved = false;
  }

  #draw() {
    const [canvas, slider] = ["picture-dialog-canvas", "picture-dialog-zoom"].map((id) =>
      document.getElementById(id),
    );
    if (canvas instanceof HTMLCanvasElement) drawCrop(canvas, this.#photo, this.crop);
    if (slider instanceof HTMLInputElement) slider.valueAsNumber = this.crop.zoom;
  }
}

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) =>
  Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
