/** @file The board of a game that has none of its own, made from its view (docs/new-game.md). */

import { cardBack, cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { spot, travel } from "../kit/motion.js";
import { othersOf, seatBadge } from "../kit/seats.js";
import { sound } from "../kit/sound.js";
import { fit, numbered, openHand, sheet, turnBoard } from "../kit/turns.js";
import { layoutOf, naming } from "./layout.js";
import { cardPiece, deck, faceUp, fact, moveButton } from "./pieces.js";

/** @import { Message, Table } from "../kit/types.js" */
/** @import { Area, Pile } from "./layout.js" */
/** @import { Look, Scene } from "./pieces.js" */

const MOST_BACKS = 12;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function mount(root, table) {
  return turnBoard(root, table, { draw, animate, prompt: () => null });
}

/** @param {Scene} scene */
function draw(scene) {
  const { table, view, state } = scene;
  const { hand: held, middle, seats } = layoutOf(table, view, state.moves);
  const hasDeck = typeof view.deck === "number";
  const piles = [middle, ...seats].flatMap((area) => area.piles);
  const tappable = [...(view.hand ?? []), ...piles.flatMap(({ name, cards }) => [name, ...cards])];
  const onCards = naming(state.moves, hasDeck ? ["deck", ...tappable] : tappable);
  const others = othersOf(table.setup.players, view.seat);
  return h(
    "div",
    { class: ["zones generic", view.seat === null && "watching"] },
    h(
      "div",
      { key: "others", class: "rivals" },
      others.map((seat) => mat(scene, seat, seats[seat])),
    ),
    h(
      "div",
      { key: "middle", class: "zone middle", style: { "--heaps": middle.piles.length + +hasDeck } },
      h(
        "div",
        { class: "heaps" },
        hasDeck && deck(scene, view.deck),
        middle.piles.map((pile) => faceUp(scene, pile)),
      ),
    ),
    h(
      "div",
      { key: "notes", class: "notes" },
      view.seat !== null && mat(scene, view.seat, seats[view.seat]),
      middle.facts.map((each) => fact(table, each)),
      state.moves.filter((move) => !onCards.includes(move)).map((move) => moveButton(scene, move)),
    ),
    view.seat !== null && view.hand && hand(scene, held),
    scene.looking !== null && closeup(scene, JSON.parse(scene.looking)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Area} area
 */
function mat(scene, seat, area) {
  const { table, view } = scene;
  const toMove = view.to_move.includes(seat);
  const style = { "--seat": `var(--seat-${table.seats[seat]?.avatar ?? seat})` };
  return h(
    "div",
    { key: `seat-${seat}`, class: ["mat sitter", toMove && "active"], style },
    seatBadge(table, seat, { score: view.scores[seat], toMove }),
    seat !== view.seat && rivalsHand(scene, seat),
    area.piles.map((pile) => faceUp(scene, pile, seat)),
    area.facts.map((each) => fact(table, each)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function rivalsHand({ table, view, state }, seat) {
  const open = state.secrets?.hands?.[seat];
  if (open) return openHand(table, open);
  const count = view.hand_sizes?.[seat];
  if (count === undefined) return null;
  const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () =>
    h("span", null, cardBack(table)),
  );
  return h(
    "div",
    { class: "backs", role: "img", "aria-label": table.t("kit.cards", { count }) },
    h("div", { class: "fan" }, backs),
    h("span", { class: "tag" }, count),
  );
}

/**
 * @param {Scene} scene
 * @param {Pile} held
 */
function hand(scene, held) {
  const { table } = scene;
  const cards = numbered(held.cards).map(({ card, key }) =>
    cardPiece(scene, held, card, { key, "data-spot": `held-${key}`, "data-slides": true }),
  );
  return h(
    "div",
    { key: "hand", class: "zone", role: "group", "aria-label": table.t("kit.hand") },
    h("div", { class: "held", style: { "--fits": fit(cards.length, "18px") } }, cards),
  );
}

/**
 * @param {Scene} scene
 * @param {Look} look
 */
function closeup(scene, { title, moves = [], pile: name = "", seat }) {
  const { table, view, state } = scene;
  const layout = layoutOf(table, view, state.moves);
  const area = seat === undefined ? layout.middle : layout.seats[seat];
  const pile = area.piles.find((each) => each.name === name);
  const spread = pile?.cards
    .toReversed()
    .map((card) => h("li", null, cardPiece(scene, pile, card)));
  const offered = state.moves.filter((move) => moves.includes(move));
  return sheet(
    scene,
    title,
    [...offered, ...naming(state.moves, [name])].map((move) => moveButton(scene, move)),
    spread?.length ? h("ol", { class: "spread" }, spread) : null,
  );
}

/**
 * An event's card flies to the pile that it now tops. A `drew` event flies one from the deck.
 * @param {Scene} scene
 * @param {Message[]} events
 * @param {Map<string, DOMRect>} before
 */
function animate({ root, table, view }, events, before) {
  const { middle } = layoutOf(table, view, []);
  for (const { type, seat, card } of events) {
    const pile = middle.piles.find(({ cards }) => card && cards.at(-1) === card);
    if (pile) {
      const from = before.get(`held-${card} 0`) ?? before.get(`seat-${seat}`) ?? before.get("deck");
      const to = spot(root, `pile-${pile.name}`);
      travel(cardFace(table, card), from, to, { lands: to?.querySelector(".card") });
    } else if (type === "drew") {
      const held = seat === view.seat ? spot(root, `held-${card} 0`) : null;
      travel(cardBack(table), spot(root, "deck"), held ?? spot(root, `seat-${seat}`), {
        lands: held,
      });
    }
  }
  if (events.length) sound("card");
}
