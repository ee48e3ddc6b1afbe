/**
 * @file Card travel and moments. The board is always drawn in its final state first; what moves is
 * a copy on a layer that takes no input. With reduced motion nothing travels, and moments fade.
 */

import { create, h } from "./dom.js";

/** @import { Child, Tag } from "./dom.js" */

export const TRAVEL_MS = 500;
const EASE = "cubic-bezier(0.4, 0, 0.35, 1)";

/** Whether to keep still. A hidden tab would only save its animations up. */
export function still() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Where each visible `data-spot` is. Call it before drawing, to know where cards came from.
 * @param {Element} root
 * @returns {Map<string, DOMRect>}
 */
export function measure(root) {
  const spots = new Map();
  for (const element of root.querySelectorAll("[data-spot]")) {
    const box = element.getBoundingClientRect();
    if (box.width) spots.set(element.getAttribute("data-spot"), box);
  }
  return spots;
}

/**
 * The first of these spots that shows.
 * @param {Element} root
 * @param {...string} names
 */
export function spot(root, ...names) {
  return names
    .map((name) => root.querySelector(`[data-spot="${CSS.escape(name)}"]`))
    .find((element) => element?.getClientRects().length);
}

/**
 * Flies a card from one place to another.
 * @param {Tag} face
 * @param {DOMRect | Element | null | undefined} from
 * @param {DOMRect | Element | null | undefined} to
 * @param {{delay?: number, duration?: number, lands?: Element | null, waits?: boolean}} [how]
 *   `lands` is the drawn card, hidden until the copy arrives; with none, the copy fades there.
 *   `waits` shows the copy at its start during the delay.
 */
export function travel(face, from, to, { delay = 0, duration = TRAVEL_MS, lands, waits } = {}) {
  if (!from || !to || still()) return;
  const [start, end] = [boxOf(from), boxOf(to)];
  const width = Math.max(cardWidth(start), cardWidth(end), 48);
  const copy = float(h("div", { class: "flying", style: { "--card": `${width}px` } }, face));
  const at = (/** @type {DOMRect} */ box) => ({
    translate: `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
    scale: cardWidth(box) / width,
  });
  const frames = [
    { ...at(start), opacity: 1 },
    { scale: 1.12, rotate: end.x < start.x ? "-5deg" : "5deg", offset: 0.5 },
    { opacity: 1, offset: 0.92 },
    { ...at(end), opacity: lands ? 1 : 0 },
  ];
  const fill = waits ? "backwards" : "none";
  removeAfter(copy, copy.animate(frames, { delay, duration, easing: EASE, fill }));
  hide(lands, delay + duration);
}

/**
 * Keeps a drawn element out of sight for a while. It can still be tapped.
 * @param {Element | null | undefined} element
 * @param {number} duration
 */
export function hide(element, duration) {
  if (!still()) element?.animate({ opacity: [0, 0] }, duration);
}

/**
 * Slides each `data-slides` spot from where `measure` found it to where it is now.
 * @param {Element} root
 * @param {Map<string, DOMRect>} before
 */
export function slide(root, before) {
  if (still()) return;
  for (const element of root.querySelectorAll("[data-slides]")) {
    const old = before.get(element.getAttribute("data-spot") ?? "");
    const box = element.getBoundingClientRect();
    if (!old || Math.hypot(old.x - box.x, old.y - box.y) < 2) continue;
    const transform = [`translate(${old.x - box.x}px, ${old.y - box.y}px)`, "none"];
    element.animate({ transform }, { duration: 260, easing: EASE });
  }
}

/**
 * Turns a card over where it lies, lifting it so that a small one can be read.
 * @param {Tag} back
 * @param {Tag} face
 * @param {Element | null | undefined} place
 * @param {{delay?: number, duration?: number, lands?: Element | null}} [how]
 */
export function turnOver(back, face, place, { delay = 0, duration = 700, lands } = {}) {
  if (!place || still()) return;
  const box = boxOf(place);
  const width = Math.max(cardWidth(box) * 1.18, 60);
  const style = {
    "--card": `${width}px`,
    translate: `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
  };
  const copy = float(h("div", { class: "flying turning", style }, back, face));
  const turned = (/** @type {number} */ angle, /** @type {number} */ scale) =>
    `perspective(600px) rotateY(${angle}deg) scale(${scale})`;
  const resting = cardWidth(box) / width;
  const frames = [
    { transform: turned(180, resting), easing: EASE },
    { transform: turned(0, 1), offset: 0.5 },
    { transform: turned(0, 1), offset: 0.75, easing: EASE },
    { transform: turned(0, resting) },
  ];
  removeAfter(copy, copy.animate(frames, { delay, duration, fill: "backwards" }));
  hide(lands, delay + duration);
}

/**
 * A banner that swells over an element and fades. Screen readers have the log instead.
 * @param {Element | null | undefined} over
 * @param {Child} content
 * @param {{tone?: "good" | "bad" | "plain", delay?: number, duration?: number}} [how]
 */
export function moment(over, content, { tone = "plain", delay = 0, duration = 1400 } = {}) {
  if (!over || document.hidden) return;
  const box = boxOf(over);
  const banner = float(h("div", { class: ["moment", `moment-${tone}`] }, content));
  const { offsetWidth: width, offsetHeight: height } = banner;
  banner.style.left = `${within(box.x + (box.width - width) / 2, innerWidth - width)}px`;
  banner.style.top = `${within(box.y + (box.height - height) / 2, innerHeight - height)}px`;
  const swell = still() ? 0 : 1;
  const frames = {
    opacity: [0, 1, 1, 1, 0],
    scale: [-0.5, 0.08, 0, 0, -0.08].map((by) => 1 + by * swell),
    offset: [0, 0.12, 0.2, 0.86, 1],
  };
  removeAfter(banner, banner.animate(frames, { delay, duration }));
}

/**
 * Shakes an element, for a refusal or a blow.
 * @param {Element | null | undefined} element
 */
export function shake(element, delay = 0) {
  const transform = [0, -6, 6, -4, 4, 0].map((by) => `translateX(${by}px)`);
  if (!still()) element?.animate({ transform }, { delay, duration: 320 });
}

/**
 * Swells an element for an instant.
 * @param {Element | null | undefined} element
 */
export function pop(element, delay = 0) {
  if (!still()) element?.animate({ scale: [1, 1.25, 1] }, { delay, duration: 360, easing: EASE });
}

/** Drops whatever is in flight, as when a board closes. */
export function clearMotion() {
  document.querySelector(".motion-layer")?.remove();
}

/** @param {Tag} tag */
function float(tag) {
  const layer =
    document.querySelector(".motion-layer") ??
    document.body.appendChild(create(h("div", { class: "motion-layer", "aria-hidden": true })));
  return layer.appendChild(create(tag));
}

/**
 * @param {Element} element
 * @param {Animation} animation
 */
function removeAfter(element, animation) {
  animation.onfinish = () => element.remove();
}

/** @param {DOMRect | Element} place */
function boxOf(place) {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}

/**
 * How wide a card is when it lies in this box, which may be a whole zone.
 * @param {DOMRect} box
 */
function cardWidth(box) {
  return Math.min(box.width, box.height / 1.25, 180);
}

/**
 * @param {number} position
 * @param {number} limit
 */
function within(position, limit) {
  return Math.max(4, Math.min(position, limit - 4));
}
