/** @file A seat's mat: who it is, its slots, and how near it is to finishing. */

import { artUrl, cardBack, cardFace, signed, spokenName } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { handTally, seatBadge } from "/web/kit/seats.js";
import { openHand, piece } from "/web/kit/turns.js";
import { bites, chosenCard, kindOf, slotMove, slotsOf, tapSlot } from "./taps.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function reefMat(scene, seat) {
  const { table, view, state } = scene;
  const mine = seat === view.seat;
  const toMove = view.step !== null && view.turn === seat;
  /** @type {string[] | undefined} */
  const hand = state.secrets?.hands[seat];
  return h(
    "div",
    {
      class: ["mat reef", toMove && "active", hand && "open-handed"],
      role: "group",
      "aria-label": table.t("board.reef", { seat }),
      "data-spot": `reef-${seat}`,
    },
    h(
      "div",
      { class: "reef-head" },
      seatBadge(table, seat, { score: view.scores[seat], toMove }),
      h(
        "span",
        { class: "reef-facts" },
        view.step !== null && !mine && handTally(table, seat, view.hand_sizes[seat]),
        view.step === null ? winnings(scene, seat) : progress(scene, seat),
      ),
    ),
    h(
      "div",
      { class: "slots" },
      slotsOf(scene).map((slot) => reefSlot(scene, seat, slot)),
    ),
    hand && openHand(table, hand),
    !mine &&
      piece(scene, {
        class: "whole",
        label: table.t("board.look_at", { seat }),
        moves: kindOf(scene, chosenCard(scene)) === "shark" ? bites(scene, seat) : [],
        onclick: () => scene.look(String(seat)),
      }),
  );
}

/**
 * Another seat's slots, large enough for a shark to pick from.
 * @param {Scene} scene
 * @param {number} seat
 */
export function preySlots(scene, seat) {
  const { table, state, view } = scene;
  const hunting = view.seat !== null && view.seat !== seat;
  const slots = bites(scene, seat).map((move, slot) => {
    const { label, cards } = contents(scene, seat, slot);
    if (!hunting) return piece(scene, { class: "slot", label }, cards);
    const picked = state.window?.answer === move;
    return piece(
      scene,
      { class: "slot", label, moves: [move], onclick: () => table.play(move) },
      cards,
      picked && h("span", { class: "tag red slot-note" }, table.t("board.chomp")),
    );
  });
  return h("div", { class: "slots" }, slots);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} slot
 */
function reefSlot(scene, seat, slot) {
  const { label, cards } = contents(scene, seat, slot);
  const props = { class: "slot", "data-spot": `slot-${seat}-${slot}`, label };
  if (seat !== scene.view.seat) return piece(scene, props, cards);
  const onclick = () => tapSlot(scene, slot);
  return piece(scene, { ...props, moves: [slotMove(scene, slot)], onclick }, cards);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} slot
 */
function contents({ table, view, state }, seat, slot) {
  const reef = view.reefs[seat];
  const faceUp = reef.creatures[slot] ?? reef.turned_up?.[slot];
  /** @type {string | null | undefined} */
  const card = faceUp ?? state.secrets?.face_down[seat][slot];
  const down = !faceUp && reef.face_down[slot];
  const coral = reef.corals[slot] !== null;
  // Once the round is over, a twin needs its mark only to explain why it scored nothing.
  const twin =
    reef.duplicates[slot] && (view.step !== null || table.setup.options.twins === "once");
  const words = [
    card && spokenName(table, card),
    down && table.t("board.face_down"),
    !card && !down && table.t("board.empty"),
    twin && table.t("board.twin"),
    coral && table.t("board.protected"),
  ];
  const picture = card ? cardFace(table, card) : down && cardBack(table);
  return {
    label: table.t("board.slot", { position: slot + 1, what: words.filter(Boolean).join(", ") }),
    cards: [
      picture || h("span", { class: "space" }),
      card && down && h("span", { key: "peek", class: "peek" }, cardBack(table)),
      twin && h("span", { key: "twin", class: "tag twin slot-note" }, table.t("board.twin")),
      coral && h("img", { class: "shield", src: artUrl(table, "coral-badge.svg"), alt: "" }),
    ],
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function progress({ table, view }, seat) {
  const { different: count, creatures } = view.reefs[seat];
  const label = table.t("board.different", { count });
  return h(
    "span",
    {
      class: ["different", count >= creatures.length - 1 && "close"],
      role: "img",
      "aria-label": label,
    },
    h(
      "span",
      { class: "bubbles" },
      creatures.map((_, at) => h("span", { class: at < count && "full" })),
    ),
    h("span", { class: "in-full" }, label),
    h("span", { class: "in-short" }, `${count}/${creatures.length}`),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function winnings({ table, view }, seat) {
  const points = view.results.at(-1)?.points[seat] ?? 0;
  const label = table.t("board.won", { points });
  return h("span", { class: "tag gold", role: "img", "aria-label": label }, signed(points, "+"));
}
