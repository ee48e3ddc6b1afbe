/** @file Shows each event as it happens, so that a turn can be followed without the log. */

import { cardBack, cardFace } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import {
  clearMotion,
  hide,
  moment,
  pop,
  shake,
  spot,
  TRAVEL_MS,
  travel,
  turnOver,
} from "/web/kit/motion.js";
import { sound } from "/web/kit/sound.js";
import { newest, show } from "/web/kit/turns.js";

/** @import { Event } from "../schema.js" */
/** @import { Scene } from "./types.js" */
/** @import { Shows } from "/web/kit/turns.js" */

const FLIP_MS = 700;

/**
 * @param {Scene} scene
 * @param {Event[]} events
 * @param {Map<string, DOMRect>} before
 */
export function animate(scene, events, before) {
  // The last bite's banner must not cover a new shark window.
  if (events.some((event) => event.type === "finished")) clearMotion();
  let delay = 0;
  for (const event of events) delay += show(SHOWS, scene, event, before, delay);
  drainTide(scene);
}

// A shuffle or a deal is shown and heard as this many cards.
const BEATS = [0, 1, 2, 3, 4];

/** @type {Shows<Scene, Event>} */
const SHOWS = {
  dealt({ root, table, view }, _event, _before, delay) {
    const places = view.reefs.flatMap((reef, seat) =>
      reef.creatures.map((_, at) => slot(root, seat, at)),
    );
    const cards = [...places, ...root.querySelectorAll(".hand .piece")];
    cards.forEach((place, at) => {
      const how = { delay: delay + (at * 600) / cards.length, lands: place };
      travel(cardBack(table), spot(root, "sea"), place, how);
    });
    for (const beat of BEATS) sound("card", delay + beat * 120);
    return 0;
  },

  flipped(scene, { seat, slot: at, card, to_hand }, _before, delay) {
    const { root, table } = scene;
    const place = slot(root, seat, at);
    const lands = to_hand ? null : place?.querySelector(".card");
    turnOver(cardBack(table), cardFace(table, card), place, { delay, duration: FLIP_MS, lands });
    sound("flip", delay);
    if (to_hand) toHand(scene, seat, card, place, delay + FLIP_MS);
    return FLIP_MS;
  },

  reshuffled({ root, table }, _event, _before, delay) {
    for (const beat of BEATS) {
      travel(cardBack(table), spot(root, "pool"), spot(root, "sea"), { delay: delay + beat * 70 });
    }
    return TRAVEL_MS;
  },

  drew(scene, { seat, card }, before, delay) {
    toHand(scene, seat, card, before.get("sea"), delay);
    return TRAVEL_MS;
  },

  took(scene, { seat, card }, before, delay) {
    toHand(scene, seat, card, before.get("pool"), delay);
    return TRAVEL_MS;
  },

  passed({ root, table, view }, { seat }, _before, delay) {
    if (seat === view.seat || view.step === "shark") return 0;
    moment(spot(root, `reef-${seat}`), table.t("board.passed"), { delay, duration: 800 });
    return 0;
  },

  placed(scene, { seat, slot: at, card, other, coral }, before, delay) {
    const { root, table } = scene;
    const place = slot(root, seat, at);
    const lands = place?.querySelector(".card");
    travel(cardFace(table, card), fromHand(scene, before, seat, card), place, { delay, lands });
    sound("card", delay + TRAVEL_MS);
    if (coral) toPool(scene, coral, place, delay + 120, 1);
    if (other) toPool(scene, other, place, delay + 220);
    return TRAVEL_MS;
  },

  protected(scene, { seat, slot: at, card }, before, delay) {
    const place = slot(scene.root, seat, at);
    const shield = place?.querySelector(".shield");
    travel(cardFace(scene.table, card), fromHand(scene, before, seat, card), place, { delay });
    hide(shield, delay + TRAVEL_MS);
    pop(shield, delay + TRAVEL_MS);
    sound("good", delay + TRAVEL_MS);
    return TRAVEL_MS;
  },

  discarded(scene, { seat, card }, before, delay) {
    toPool(scene, card, fromHand(scene, before, seat, card), delay);
    sound("card", delay + TRAVEL_MS);
    return TRAVEL_MS;
  },

  sharked(scene, event, before, delay) {
    const { root, table } = scene;
    const { seat, target, slot: at, card, other } = event;
    const place = slot(root, target, at);
    const bite = delay + TRAVEL_MS;
    travel(cardFace(table, other), place, place, { delay: bite, duration: 150, waits: true });
    travel(cardFace(table, card), fromHand(scene, before, seat, card), place, { delay });
    shake(spot(root, `reef-${target}`), bite);
    sound("bite", bite);
    const prey = h("span", { class: "bitten" }, cardFace(table, other));
    const banner = [cardFace(table, card), table.t("board.bitten", event), prey];
    moment(root, banner, { tone: "bad", delay: bite + 150, duration: 1900 });
    return TRAVEL_MS;
  },

  finished({ root, table }, { seat, safe }, _before, delay) {
    if (safe) moment(root, table.t("board.safe", { seat }), { tone: "good", delay });
    sound("good", delay);
    return 0;
  },

  scored({ root, table, view }, _event, _before, delay) {
    view.reefs.forEach((reef, seat) => {
      reef.turned_up?.forEach((card, at) => {
        if (card === null) return;
        const place = slot(root, seat, at);
        const how = { delay: delay + at * 120, lands: place?.querySelector(".card") };
        turnOver(cardBack(table), cardFace(table, card), place, how);
      });
    });
    for (const points of root.querySelectorAll(".reef-facts .tag")) pop(points, delay + FLIP_MS);
    return 0;
  },
};

/**
 * @param {Element} root
 * @param {number} seat
 * @param {number} at
 */
function slot(root, seat, at) {
  return spot(root, `slot-${seat}-${at}`);
}

/**
 * @param {Scene} scene
 * @param {Map<string, DOMRect>} before
 * @param {number} seat
 * @param {string} card
 */
function fromHand({ root }, before, seat, card) {
  return before.get(`hand-${seat}`) ?? before.get(`held-${card} 0`) ?? spot(root, `seat-${seat}`);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string | undefined} card
 * @param {DOMRect | Element | undefined | null} from
 * @param {number} delay
 */
function toHand({ root, table, view }, seat, card, from, delay) {
  const lands = seat === view.seat ? spot(root, `held-${newest(view.hand, card)}`) : null;
  const to = lands ?? spot(root, `hand-${seat}`, `seat-${seat}`);
  travel(card ? cardFace(table, card) : cardBack(table), from, to, { delay, lands });
  sound("card", delay);
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {DOMRect | Element | undefined | null} from
 * @param {number} delay
 * @param {number} depth How many cards end up on top of it.
 */
function toPool({ root, table, view }, card, from, delay, depth = 0) {
  const lands = spot(root, `pool-${view.pool.length - 1 - depth}`);
  travel(cardFace(table, card), from, spot(root, "pool"), { delay, lands, waits: true });
}

/**
 * The shark window's clock. It is information, so it runs with reduced motion too.
 * @param {Scene} scene
 */
function drainTide({ root, state: { clock } }) {
  const tide = root.querySelector(".tide > span");
  if (!tide || !clock || tide.getAnimations().length) return;
  const scale = [`${clock.seconds / clock.length} 1`, "0 1"];
  tide.animate({ scale }, { duration: clock.seconds * 1000, fill: "forwards" });
}
