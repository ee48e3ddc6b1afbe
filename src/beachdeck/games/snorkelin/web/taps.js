/**
 * @file The moves that each thing on the table stands for. Whether one is legal is the server's
 * business: a tap with no legal move sends the nearest one, and its refusal says why not.
 */

import { cardOf } from "/web/kit/cards.js";
import { othersOf } from "/web/kit/seats.js";
import { sound } from "/web/kit/sound.js";

/** @import { Scene } from "./types.js" */

/** The numbers of a Reef's slots. @param {Scene} scene */
export function slotsOf({ view }) {
  return [...view.reefs[0].creatures.keys()];
}

/**
 * The card picked from the hand, whose key is `CARD NUMBER`.
 * @param {Scene} scene
 */
export function chosenCard({ chosen }) {
  return chosen?.split(" ")[0] ?? null;
}

/**
 * @param {Scene} scene
 * @param {string | null} card
 */
export function kindOf({ table }, card) {
  return card === null ? null : cardOf(table, card).kind;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function bites(scene, seat) {
  return slotsOf(scene).map((slot) => `shark ${seat} ${slot}`);
}

/**
 * @param {Scene} scene
 * @param {string} card
 */
export function handMoves(scene, card) {
  const { view, table } = scene;
  if (view.step === "discard") return [`discard ${card}`];
  if (kindOf(scene, card) === "shark")
    return othersOf(table.setup.players, view.seat).flatMap((seat) => bites(scene, seat));
  return slotsOf(scene).map((slot) => playOn(scene, card, slot));
}

/**
 * The move of a slot in the player's own Reef.
 * @param {Scene} scene
 * @param {number} slot
 */
export function slotMove(scene, slot) {
  const card = chosenCard(scene);
  return card === null ? `flip ${slot}` : playOn(scene, card, slot);
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {number} slot
 */
function playOn(scene, card, slot) {
  const kind = kindOf(scene, card);
  if (kind === "shark") return `shark ${scene.view.seat} ${slot}`;
  return kind === "protection" ? `protect ${slot}` : `place ${card} ${slot}`;
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {string} key
 */
export function tapHand(scene, card, key) {
  const { table, state, view } = scene;
  const moves = handMoves(scene, card);
  const legal = moves.filter((move) => state.moves.includes(move));
  if (view.step === "discard" || !legal.length) {
    table.play(moves[0]);
  } else if (view.step === "shark") {
    table.tell(table.t("board.pick_prey"));
  } else {
    sound("tap");
    scene.choose(scene.chosen === key ? null : key);
  }
}

/**
 * @param {Scene} scene
 * @param {number} slot
 */
export function tapSlot(scene, slot) {
  const { table, state, view, chosen } = scene;
  if (view.step === "act" && state.moves.length && !chosen) table.tell(table.t("board.pick_first"));
  else table.play(slotMove(scene, slot));
}
