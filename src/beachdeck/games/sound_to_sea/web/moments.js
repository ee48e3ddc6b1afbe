/** @file Shows each event as it happens, so that a turn can be followed without the log. */

import { cardBack, cardOf, signed } from "/web/kit/cards.js";
import { h } from "/web/kit/dom.js";
import { moment, pop, shake, spot, TRAVEL_MS, travel } from "/web/kit/motion.js";
import { sound } from "/web/kit/sound.js";
import { newest, show } from "/web/kit/turns.js";
import { categories, categoryOf, face, icon } from "./categories.js";

/** @import { Event, Paired } from "../schema.js" */
/** @import { Scene } from "./types.js" */
/** @import { Shows } from "/web/kit/turns.js" */

const PAIR_MS = 1100;

/**
 * @param {Scene} scene
 * @param {Event[]} events
 * @param {Map<string, DOMRect>} before
 */
export function animate(scene, events, before) {
  let delay = 0;
  for (const event of events) {
    const laid = events.filter((each) => each.type === "paired");
    const pairs = laid.filter(({ seat }) => event.type === "paired" && seat === event.seat);
    if (event === pairs[0]) delay += layPairs(scene, pairs, delay);
    else delay += show(SHOWS, scene, event, before, delay);
  }
}

/** @type {Shows<Scene, Event>} */
const SHOWS = {
  hand({ root, table, view }, { seat }, _before, delay) {
    const mine = seat === view.seat;
    const places = mine
      ? [...root.querySelectorAll(".tray")]
      : Array.from({ length: 3 }, () => spot(root, `hand-${seat}`));
    places.forEach((place, at) => {
      const how = { delay: delay + at * 60, lands: mine ? place : null };
      travel(cardBack(table), spot(root, "deck"), place, how);
    });
    sound("card", delay);
    return 100;
  },

  drew(scene, { seat, card }, before, delay) {
    return toHand(scene, seat, card, before.get("deck"), delay);
  },

  took(scene, { seat, card }, before, delay) {
    return toHand(scene, seat, card, before.get(`discard-${card}`), delay);
  },

  gave(scene, { seat, target, card }, before, delay) {
    return toHand(scene, target, card, fromHand(scene, before, seat, card), delay);
  },

  asked({ root }, { target }, _before, delay) {
    pop(root.querySelector(".speech .kind"), delay);
    pop(spot(root, `seat-${target}`)?.querySelector(".avatar"), delay + 150);
    sound("tap", delay);
    return 0;
  },

  discarded(scene, { seat, card }, before, delay) {
    const place = spot(scene.root, `discard-${card}`);
    const how = { delay, lands: before.has(`discard-${card}`) ? null : place };
    travel(face(scene.table, card), fromHand(scene, before, seat, card), place, how);
    sound("card", delay + TRAVEL_MS);
    return TRAVEL_MS;
  },

  laid_x({ root, table, view }, { seat, card }, _before, delay) {
    const to = spot(root, `x-${seat}`, `xs-${seat}`);
    const lands = view.xs[seat].length === 1 ? to : null;
    travel(face(table, card), spot(root, "deck"), to, { delay, duration: 700, lands });
    if (seat === view.seat) sound("bad", delay);
    return 150;
  },

  bonus({ root, table }, { seat, points }, _before, delay) {
    const icons = categories(table).map((category) => icon(table, category));
    const text = table.t("board.bonus", { seat, points: signed(points, "+") });
    const banner = h("span", { class: "fanfare" }, h("span", null, icons), text);
    moment(root, banner, { tone: "good", delay, duration: 2000 });
    sound("win", delay);
    return 1800;
  },

  caught({ root, table }, { seat, card, points }, _before, delay) {
    const mat = spot(root, `mat-${seat}`);
    moment(mat, [face(table, card), signed(points)], { tone: "bad", delay, duration: 1600 });
    shake(mat, delay);
    return 300;
  },
};

/**
 * One banner for all the pairs that a seat lays at once. Then each goes to the seat's mat.
 * @param {Scene} scene
 * @param {Paired[]} pairs
 * @param {number} delay
 */
function layPairs({ root, table, view }, pairs, delay) {
  const [{ seat }] = pairs;
  const middle = root.querySelector(".middle");
  const points = signed(
    pairs.reduce((sum, pair) => sum + pair.points, 0),
    "+",
  );
  const faces = pairs.map(({ cards }) => cards.map((id) => face(table, id)));
  const banner = [
    faces.map((two) => h("span", { class: "pair shown" }, two)),
    table.t("board.pair", { seat, points, count: pairs.length }),
  ];
  moment(middle, banner.flat(), { tone: "good", delay, duration: PAIR_MS });
  sound("good", delay);
  pairs.forEach(({ card }, at) => {
    const lands = spot(root, `pair-${seat}-${view.pairs[seat].length / 2 - pairs.length + at}`);
    const leaves = delay + PAIR_MS - 150 + at * 80;
    travel(faces[at][1], middle, lands ?? spot(root, `pairs-${seat}`), { delay: leaves, lands });
    pop(spot(root, `pip-${seat}-${categoryOf(table, card)}`), leaves + TRAVEL_MS);
  });
  return PAIR_MS - 100;
}

/**
 * @param {Scene} scene
 * @param {Map<string, DOMRect>} before
 * @param {number} seat
 * @param {string | undefined} card
 */
function fromHand({ view }, before, seat, card) {
  return (seat === view.seat && before.get(`held-${card} 0`)) || before.get(`hand-${seat}`);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string | undefined} card
 * @param {DOMRect | undefined} from
 * @param {number} delay
 */
function toHand({ root, table, view }, seat, card, from, delay) {
  const kind = card && cardOf(table, card).kind;
  sound("card", delay);
  if (kind === "x") return 0; // `laid_x` carries it to the mat
  const mine = seat === view.seat;
  const lands = mine ? spot(root, `held-${newest(view.hand, card)}`) : null;
  // One of the player's own that is not in their hand has made a pair, which shows in the middle.
  const to = lands ?? (mine ? root.querySelector(".middle") : spot(root, `hand-${seat}`));
  travel(card ? face(table, card) : cardBack(table), from, to, { delay, lands });
  if (card && kind === "blackbeard" && (mine || view.seat === null)) {
    // No sound of his own: it would tell everyone in the room who has him.
    const banner = [face(table, card), table.t("board.blackbeard", { seat, card })];
    moment(root, banner, { tone: "bad", delay: delay + TRAVEL_MS, duration: 1700 });
    shake(lands, delay + TRAVEL_MS);
    return TRAVEL_MS + 1200;
  }
  return TRAVEL_MS;
}
