/** @file The photo tool's first step: a grid of cards, fitted to a photo by its four corners. */

import { range, stepper } from "../app/controls.js";
import { t } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { cardsIn, isConvex } from "./blocks.js";

/** @import { Block, Point } from "./blocks.js" */

const COUNTS = range(1, 12);
// Of the side on show. With Shift, a key goes 20 times as far.
const KEY_STEP = 0.001;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The corner that is magnified. @type {Point | null} */
let moving = null;
/** Where the pointer last was. @type {PointerEvent | null} */
let last = null;

/**
 * @param {Block} block It is changed in place.
 * @param {Awaited<ReturnType<typeof import("./photos.js").viewOf>>} view
 */
export function cornersStep(block, { src, shape, part }) {
  const [[left, across], [top, down]] = part;
  const viewBox = [left, top, across, down].join(" ");
  const outlines = isConvex(block.corners) ? cardsIn(block) : [block.corners];
  const d = outlines.map((corners) => `M${corners.join(" ")}Z`).join("");
  const scene = (props = {}) => [
    h("img", { src, alt: "", draggable: "false" }),
    h("svg", { viewBox, preserveAspectRatio: "none" }, h("path", { d, ...props })),
  ];
  const shown = (/** @type {Point} */ [x, y]) => [(x - left) / across, (y - top) / down];
  const style = (/** @type {Point} */ at) => ({ "--x": shown(at)[0], "--y": shown(at)[1] });
  const handles = block.corners.map((corner, at) => {
    const label = t("deck.corner", { corner: at + 1 });
    return h("button", { "aria-label": label, style: style(corner), ...movers([corner], part) });
  });
  const [x, y] = moving ? shown(moving) : [];
  const look = ["magnifier", x > 0.5 && "left", y > 0.3 && "above"];
  return [
    h(
      "div",
      { key: "photo", class: "photo-block", style: { "--shape": shape } },
      scene(movers(block.corners, part)),
      handles,
      moving && h("div", { class: look, style: style(moving) }, h("div", null, scene())),
    ),
    h("div", { class: "photo-axes" }, axisFields(block, "columns"), axisFields(block, "rows")),
  ];
}

/**
 * The listeners with which a pointer or the arrow keys move these corners.
 * @param {Point[]} corners
 * @param {number[][]} part Of the photo. They stay within it.
 */
function movers(corners, part) {
  const move = (/** @type {Point} */ by) => {
    part.forEach(([start, length], axis) => {
      const along = corners.map((corner) => corner[axis] - start);
      const step = Math.min(by[axis] * length, length - Math.max(...along));
      for (const corner of corners) corner[axis] += Math.max(step, -Math.min(...along));
    });
    moving = corners.length === 1 ? corners[0] : null;
    redraw();
  };
  const stop = () => {
    moving = last = null;
    redraw();
  };
  return {
    onpointerdown: (/** @type {PointerEvent & {target: Element}} */ event) => {
      event.target.setPointerCapture(event.pointerId);
      last = event;
      move([0, 0]);
    },
    onpointermove: (/** @type {PointerEvent & {target: Element}} */ event) => {
      const photo = event.target.closest(".photo-block")?.getBoundingClientRect();
      if (!photo || last?.pointerId !== event.pointerId || !event.buttons) return;
      const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      last = event;
      // On a phone a whole pixel is over 2% of a card, so a slow finger goes finer.
      const gain = Math.hypot(across, down) < 1.5 ? 1 / 3 : 1;
      move([(gain * across) / photo.width, (gain * down) / photo.height]);
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const way = ARROWS[event.key];
      if (way) move(way.map((each) => each * KEY_STEP * (event.shiftKey ? 20 : 1)));
      return !way;
    },
    onpointerup: stop,
    onpointercancel: stop,
    // Not at once: a redraw that takes the button away blurs it too.
    onblur: () => moving === corners[0] && queueMicrotask(stop),
  };
}

/**
 * @param {Block} block
 * @param {"columns" | "rows"} name
 */
function axisFields(block, name) {
  const { count, gap } = block[name];
  const set = (/** @type {object} */ change) => {
    Object.assign(block[name], change);
    redraw();
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    set({ gap: target.valueAsNumber / 100 });
  const slider = h("input", { type: "range", max: 40, step: 0.5, value: gap * 100, oninput });
  return h(
    "div",
    null,
    stepper({ label: t(`deck.${name}`), value: count, values: COUNTS }, (count) => set({ count })),
    count > 1 && h("label", null, h("small", null, t(`deck.${name}.gap`)), slider),
  );
}
