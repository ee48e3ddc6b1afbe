/** @file The frame of a turn game's board: it redraws, keeps the focus and the player's choices. */

import { cardFace, preload } from "./cards.js";
import { h, render } from "./dom.js";
import { icon } from "./icons.js";
import { arrowKeys, focusPlay, keepFocus, singleTaps } from "./input.js";
import { clearMotion, measure, shake, slide } from "./motion.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { SharedView } from "contract" */
/** @import { Board, State, Table } from "./types.js" */

/**
 * All that a drawing is made from.
 * @template V
 * @typedef {object} Scene
 * @property {HTMLElement} root
 * @property {Table} table
 * @property {State<V>} state
 * @property {V} view
 * @property {string | null} chosen The first half of a move that takes two taps.
 * @property {string | null} looking What the open sheet shows.
 * @property {(chosen: string | null) => void} choose
 * @property {(looking: string | null) => void} look
 */

/**
 * @template {SharedView} V
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {object} game
 * @param {(scene: Scene<V>) => Child} game.draw
 * @param {(scene: Scene<V>) => string | null} game.prompt Null leaves the page's own line.
 * @param {(scene: Scene<V>, events: V["log"], before: Map<string, DOMRect>) => void} game.animate
 * @returns {Board<V, V["log"][number]>}
 */
export function turnBoard(root, table, game) {
  const life = new AbortController();
  /** @type {Scene<V> | undefined} */
  let scene;
  /** @type {Element | null} */
  let tapped = null;
  let situation = "";

  /**
   * @param {Partial<Scene<V>>} change
   * @param {boolean} lead Whether the focus follows the play.
   */
  function redraw(change, lead) {
    if (!scene) return;
    const next = { ...scene, ...change };
    scene = next;
    if (next.looking === null) root.querySelector("dialog")?.close();
    keepFocus(root, () => render(root, h("div", { class: "tabletop" }, game.draw(next))), lead);
    const dialog = root.querySelector("dialog");
    if (dialog && !dialog.open) {
      dialog.showModal();
      focusPlay(dialog);
    }
    table.prompt(game.prompt(next));
  }

  /** @param {string | null} chosen */
  const choose = (chosen) => redraw({ chosen, looking: null }, chosen !== null);
  /** @param {string | null} looking */
  const look = (looking) => redraw({ looking }, false);

  preload(table);
  arrowKeys(root, life.signal);
  singleTaps(root, life.signal);
  const { signal } = life;
  const onClick = (/** @type {Event} */ event) => {
    tapped = /** @type {Element} */ (event.target).closest("button");
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape" && scene?.chosen && !scene.looking) choose(null);
  };
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("keydown", onKey, { signal });

  return {
    update(state, events) {
      const { view } = state;
      scene ??= { root, table, state, view, chosen: null, looking: null, choose, look };
      const now = JSON.stringify([state.at, state.seat, state.moves, table.pointer]);
      const moved = now !== situation;
      situation = now;
      const before = measure(root);
      // A sheet stays open while others play, but must not hide the player's own turn.
      const waiting = !state.moves.length && !scene.state.moves.length;
      const fresh = moved && { chosen: null, looking: waiting ? scene.looking : null };
      redraw({ state, view, ...fresh }, moved);
      if (events.length) slide(root, before);
      game.animate(scene, events, before);
    },
    refused: () => shake(tapped),
    destroy() {
      life.abort();
      clearMotion();
      render(root);
    },
  };
}

/**
 * For some types of event: starts its motion after `delay`, and returns how long the next waits.
 * @template S
 * @template {{type: string}} E
 * @typedef {{[T in E["type"]]?:
 *   (scene: S, event: E & {type: T}, before: Map<string, DOMRect>, delay: number) => number}} Shows
 */

/**
 * @template S
 * @template {{type: string}} E
 * @param {Shows<S, E>} shows
 * @param {S} scene
 * @param {E} event
 * @param {Map<string, DOMRect>} before
 * @param {number} delay
 */
export function show(shows, scene, event, before, delay) {
  return shows[/** @type {E["type"]} */ (event.type)]?.(scene, event, before, delay) ?? 0;
}

/**
 * A button made of cards or the like. It glows if one of its `moves` may be played, and is pointed
 * at if one is the hint. It is never disabled, so that a tap can say why not. With no `onclick`
 * it is only a picture.
 * @param {Pick<Scene<unknown>, "state" | "table">} scene
 * @param {Props & {label?: string, moves?: string[]}} props
 * @param {...Child} children
 */
export function piece({ state, table }, { label, moves = [], ...props }, ...children) {
  const legal = moves.filter((move) => state.moves.includes(move));
  const pointed = legal.some((move) => move === table.pointer);
  const classes = ["piece", legal.length && "playable", pointed && "pointed", props.class].flat();
  if (!props.onclick) {
    return h("div", { ...props, class: classes, role: "img", "aria-label": label }, ...children);
  }
  const name = label && legal.length ? table.t("kit.playable", { name: label }) : label;
  return h("button", { ...props, type: "button", class: classes, "aria-label": name }, ...children);
}

/**
 * The dialog for a closer look, which is open for as long as it is drawn.
 * @param {Pick<Scene<unknown>, "table" | "look">} scene
 * @param {string} title
 * @param {...Child} children
 */
export function sheet({ table, look }, title, ...children) {
  const close = () => look(null);
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  return h(
    "dialog",
    { class: "closeup", "aria-label": title, oncancel: close, onclick },
    h(
      "div",
      { class: "closeup-head" },
      h("h2", null, title),
      h(
        "button",
        { type: "button", class: "button", onclick: close },
        icon("close"),
        table.t("kit.close"),
      ),
    ),
    h("div", { class: "closeup-body", tabindex: 0 }, ...children),
  );
}

/**
 * A CSS length: the widest that `count` cards can be and still fit their size container, in one
 * row or several.
 * @param {number} count
 * @param {string} gap The room that each card needs around it.
 */
export function fit(count, gap) {
  const widths = [1, 2, 3, 4].map((rows) => {
    const columns = Math.max(Math.ceil(count / rows), 1);
    return `min(99.8cqw / ${columns} - ${gap}, (99.8cqh / ${rows} - ${gap}) / 1.4)`;
  });
  return `max(var(--tap), ${widths.join(", ")})`;
}

/**
 * Another seat's hand, face up, in a replay.
 * @param {Table} table
 * @param {string[]} cards
 */
export function openHand(table, cards) {
  return h(
    "div",
    { class: "fan open-hand", role: "img", "aria-label": table.t("kit.holds", { cards }) },
    numbered(cards).map(({ card, key }) => h("span", { key }, cardFace(table, card))),
  );
}

/**
 * The key of the last of a card's twins, which is where one that has just arrived lies.
 * @param {string[]} cards
 * @param {string | undefined} card
 */
export function newest(cards, card) {
  return `${card} ${cards.filter((other) => other === card).length - 1}`;
}

/**
 * Keys that tell twins apart: `crab 0`, `crab 1`.
 * @param {string[]} cards
 */
export function numbered(cards) {
  return cards.map((card, at) => {
    const earlier = cards.slice(0, at).filter((other) => other === card);
    return { card, key: `${card} ${earlier.length}` };
  });
}
