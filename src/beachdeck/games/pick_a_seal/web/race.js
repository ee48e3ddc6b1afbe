/** @file Draws a round in play: the grid, each seat's stack, and FROZEN! */

import { pastDay } from "/web/kit/bests.js";
import { cardBack } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { othersOf, seatBadge, spoken } from "/web/kit/seats.js";
import { face } from "./face.js";

/** @import { StackView } from "../schema.js" */
/** @import { Scene, SealState } from "./types.js" */

// The class for each number of rivals that has a layout of its own.
const CROWDS = ["seals-solo", "seals-few", "seals-few"];
const IDLE_WARNING_SECONDS = 15;

/** @param {Scene} scene */
export function race(scene) {
  const { table, state, taps } = scene;
  const wait = h("p", { class: "seals-veil" }, table.t("seals.wait"));
  const rivals = othersOf(table.setup.players, state.seat);
  const role = state.secrets ? "replay" : state.seat === null ? "watching" : "playing";
  return h(
    "div",
    {
      key: "race",
      class: ["seals", `seals-${role}`, CROWDS[rivals.length]],
      style: { "--rivals": rivals.length || 1 },
    },
    rivals.length > 0 &&
      h(
        "div",
        { class: "seals-rivals" },
        state.seat === null && tally(scene),
        h(
          "div",
          { class: "seals-seats" },
          rivals.map((seat) => rival(scene, seat)),
        ),
      ),
    h("div", { class: "seals-floe" }, grid(scene), taps.held === "mistake" && wait),
    state.seat !== null && mine(scene, state.seat),
  );
}

/**
 * @param {SealState} state
 * @param {number} slot
 */
export function slotMove(state, slot) {
  return `${state.view.prompt.type === "reward" ? "reward" : "grab"} ${slot}`;
}

/** @param {Scene} scene */
function tally({ table, state: { view } }) {
  // P9. With full grids only, each grab leaves one more gap for the deck to fill.
  const { players, options } = table.setup;
  const gaps = options.last_round === "full" ? view.grid.filter((card) => !card).length : 0;
  const last = view.deck < players + gaps;
  return h(
    "p",
    { class: "seals-tally", "data-spot": "deck" },
    h("strong", null, table.t(last ? "seals.last_round" : "seals.round", { round: view.round })),
    !last && h("span", null, table.t("seals.deck", { count: view.deck })),
    table.day && h("span", null, table.t("seals.daily", { day: pastDay(table.day) })),
  );
}

/**
 * @param {Scene} scene
 * @param {string} [label]
 */
export function grid(scene, label = scene.table.t("seals.grid")) {
  const { table, state, taps } = scene;
  const taken = taps.grabs.map((tap) => tap.slot);
  const heldBack = state.clock?.kind === "head_start" && !state.moves.length;
  const held = taps.held !== null || heldBack;
  const prize = state.view.prompt.type === "reward";
  return h(
    "div",
    {
      class: ["seals-grid", prize && "prize", held && "held"],
      style: { "--rows": table.setup.options.rows, "--columns": table.setup.options.columns },
      role: "group",
      "aria-label": label,
      "data-spot": "grid",
    },
    state.view.grid.map((card, slot) => cell(scene, slot, taken.includes(slot) ? null : card)),
  );
}

/**
 * An empty slot is still a button, so that the focus stays where a card was taken.
 * @param {Scene} scene
 * @param {number} slot
 * @param {string | null} card
 */
function cell(scene, slot, card) {
  const { table, state } = scene;
  const columns = Number(table.setup.options.columns);
  const place = { row: Math.floor(slot / columns) + 1, column: (slot % columns) + 1 };
  const { lit, ...control } = offer(scene, slotMove(state, slot), "seals-slot");
  return h(
    "button",
    {
      ...control,
      tabindex: slot === scene.cursor ? 0 : -1,
      "aria-label": table.t("seals.slot", { card, lit, ...place }),
      "data-slot": slot,
      onclick: () => scene.onSlot(slot),
      onfocus: () => scene.onFocus(slot),
    },
    h("span", { class: "seals-place", "data-spot": `slot-${slot}` }, card && face(table, card)),
  );
}

/**
 * What the buttons for moves have in common. Nothing shows what fits, but for a seat with help.
 * @param {Scene} scene
 * @param {string} move
 * @param {string} name
 */
function offer({ table, state, taps }, move, name) {
  const settled = taps.queue.length === 0;
  const lit = settled && Boolean(state.lit?.includes(move));
  return {
    lit,
    type: "button",
    class: [name, lit && "lit", settled && table.pointer === move && "pointed"],
    "aria-disabled": state.moves.length === 0 || taps.held !== null,
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function rival(scene, seat) {
  const { table, state } = scene;
  /** @type {string[] | undefined} */
  const shown =
    state.secrets && (state.view.check?.stacks[seat].cards ?? state.secrets.stacks[seat]);
  return h(
    "div",
    { key: seat, class: "seals-rival" },
    seatBadge(table, seat, { score: state.view.scores[seat] }),
    shown ? spread(scene, seat, shown) : pile(scene, seat),
  );
}

/**
 * A whole stack, in a replay.
 * @param {Scene} scene
 * @param {number} seat
 * @param {string[]} cards
 */
function spread({ table }, seat, cards) {
  return h(
    "ol",
    { class: "seals-spread" },
    cards.map((card, at) =>
      h(
        "li",
        { "data-spot": at === cards.length - 1 && `stack-${seat}` },
        face(table, card),
        spoken(table.cardName(card)),
      ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function pile(scene, seat) {
  const { table, state, seconds } = scene;
  const { top, height, resting } = stackOf(scene, seat);
  const counting = state.clock?.kind === "countdown" && (state.seat ?? seat) === seat;
  return h(
    "div",
    {
      class: ["seals-pile", resting && "resting"],
      role: "img",
      "aria-label": table.t("seals.stack", { seat, card: top, count: height, resting }),
      "data-spot": `stack-${seat}`,
      style: { "--depth": Math.min(height - 1, 6) },
    },
    top ? face(table, top) : cardBack(table),
    top && h("span", { class: "seals-height" }, height),
    resting && h("span", { class: "seals-resting" }, table.t("seals.resting")),
    counting && h("span", { key: seconds, class: "seals-count" }, seconds),
  );
}

/**
 * A stack with its unconfirmed grabs. It stays on the table while the prize is picked.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {StackView}
 */
function stackOf({ state, taps }, seat) {
  const stack = state.view.stacks[seat];
  const checked = state.view.check?.stacks[seat].cards;
  if (checked) return { ...stack, top: checked.at(-1) ?? null, height: checked.length };
  const grabs = seat === state.seat ? taps.grabs : [];
  return { ...stack, top: grabs.at(-1)?.card ?? stack.top, height: stack.height + grabs.length };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function mine(scene, seat) {
  const { table, state, seconds } = scene;
  const shared = state.racers !== undefined;
  const button = (/** @type {string} */ move, /** @type {string} */ name) => {
    const { lit, ...control } = offer(scene, move, name);
    return {
      ...control,
      "aria-disabled": control["aria-disabled"] || state.view.check !== null,
      "aria-description": lit ? table.t("seals.lit") : null,
      ...pressing(() => scene.onMove(move), shared),
    };
  };
  const idle = state.clock?.kind === "idle" && seconds <= IDLE_WARNING_SECONDS;
  const call = table.t("seals.frozen");
  const named = shared
    ? { "aria-label": table.t("seals.frozen_by", { seat }) }
    : { "aria-keyshortcuts": "F" };
  return h(
    "div",
    { class: "seals-mine" },
    seatBadge(table, seat, { score: state.view.scores[seat] }),
    tally(scene),
    pile(scene, seat),
    h(
      "button",
      { ...button("frozen", "seals-frozen"), ...named },
      h("span", { style: { "--letters": call.length } }, call),
      !shared && h("kbd", { "aria-hidden": true }, "F"),
    ),
    h(
      "button",
      button("rest", idle ? "button seals-rest sunny" : "button seals-rest"),
      idle ? table.t("seals.rest_in", { seconds }) : table.t("move.rest"),
    ),
  );
}

/**
 * A browser sends no click while another finger is down, so on a shared device the button watches
 * for one itself: a finger that lands on it, and is lifted there.
 * @param {() => void} act
 * @param {boolean} shared
 */
function pressing(act, shared) {
  if (!shared) return { onclick: act };
  /** @typedef {PointerEvent & {currentTarget: Element}} Touch */
  return {
    onpointerdown: (/** @type {Touch} */ { currentTarget, pointerId }) =>
      currentTarget.setPointerCapture(pointerId),
    onpointerup: (/** @type {Touch} */ { currentTarget, pointerId, clientX, clientY }) => {
      const over = currentTarget.contains(document.elementFromPoint(clientX, clientY));
      if (over && currentTarget.hasPointerCapture(pointerId)) act();
    },
    onclick: (/** @type {MouseEvent} */ event) => void (event.detail === 0 && act()), // a key
  };
}
