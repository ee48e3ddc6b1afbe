/** @file The motion and sound of each event. The board is already drawn as it ends up. */

import { cardBack } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { moment, pop, spot, still, travel } from "/web/kit/motion.js";
import { avatar } from "/web/kit/seats.js";
import { sound } from "/web/kit/sound.js";
import { face } from "./face.js";

/** @import { Table } from "/web/kit/types.js" */
/** @import { CheckView, Event } from "../schema.js" */

/** @typedef {{root: HTMLElement, table: Table, before: Map<string, DOMRect>}} Stage */

const GRAB_MS = 240;
const FROZEN_MS = 1300;

/**
 * @param {Stage} stage
 * @param {Event} event
 * @param {CheckView | null} check
 */
export function perform(stage, event, check) {
  if (event.type === "dealt") deal(stage);
  else if (event.type === "started") start(stage);
  else if (event.type === "grabbed") grab(stage, event.seat, event.slot, event.card);
  else if (event.type === "called") freeze(stage, event.seat, event.right, check);
  else if (event.type === "rewarded") reward(stage, event.slot, event.card);
}

/**
 * The stack shows its new top card at once, since the next grab is judged against it.
 * @param {Stage} stage
 * @param {number} seat
 * @param {number} slot
 * @param {string} card
 */
export function grab({ root, table, before }, seat, slot, card) {
  const own = table.mine.includes(seat);
  const stack = spot(root, `stack-${seat}`);
  const duration = own ? GRAB_MS : GRAB_MS * 2;
  travel(face(table, card), before.get(`slot-${slot}`), stack, { duration });
  pop(stack?.querySelector(".seals-height"), duration);
  sound(own ? "flip" : "card");
}

/** @param {Stage} stage */
function deal({ root, table }) {
  sound("card");
  if (still()) return;
  const deck = spot(root, "deck");
  root.querySelectorAll(".seals-place > .card").forEach((card, at) => {
    const frames = { opacity: [0, 1], scale: [0.6, 1], rotate: ["-8deg", "0deg"] };
    card.animate(frames, { delay: at * 14, duration: 200, fill: "backwards" });
  });
  for (const stack of root.querySelectorAll(".seals-pile")) travel(cardBack(table), deck, stack);
}

/** @param {Stage} stage */
function start({ root }) {
  sound("go");
  if (still()) return;
  for (const card of root.querySelectorAll(".seals-pile > .card")) {
    card.animate({ transform: ["rotateY(90deg) scale(1.2)", "none"] }, 180);
  }
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {boolean} right
 * @param {CheckView | null} check
 */
function freeze({ root, table }, seat, right, check) {
  const spoiled = check?.stacks[seat].verdict === "unsound";
  sound("frozen");
  sound(right && !spoiled ? "good" : "bad", 600);
  const shout = h(
    "span",
    { class: "seals-shout" },
    avatar(table, seat),
    h("strong", null, table.t("seals.frozen")),
    h("bdi", null, table.t("seals.caller", { seat, right, spoiled })),
  );
  moment(root, shout, { duration: FROZEN_MS });
  const frost = { opacity: [0, 0.92, 0.92, 0], offset: [0, 0.12, 0.75, 1] };
  root.querySelector(".seals-frost")?.animate(frost, FROZEN_MS);
}

/**
 * @param {Stage} stage
 * @param {number} slot
 * @param {string} card
 */
function reward({ root, table, before }, slot, card) {
  const lands = root.querySelector(".seals-line .prize .card");
  travel(face(table, card), before.get(`slot-${slot}`), lands, { lands });
  sound("card");
}
