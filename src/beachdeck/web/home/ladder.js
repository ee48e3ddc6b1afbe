/** @file A game's rivals, weakest first, and which of them this player has beaten. */

import { t, wordsFor } from "../app/language.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fileUrl } from "../kit/place.js";
import { load, save } from "../kit/storage.js";

/** @import { Game } from "../app/api.js" */

/** @type {(game: string, rival: string) => boolean} */
const isBeaten = (game, rival) => load(`ladder.${game}.${rival}`) === true;

/** @type {(game: string, rival: string) => void} */
export const markBeaten = (game, rival) => void save(`ladder.${game}.${rival}`, true);

/**
 * The one above the strongest that has been beaten; at the top, any that was skipped.
 * @param {Game} game
 * @returns {string | undefined} Nothing for a game with no rivals.
 */
export function nextRival({ name, rivals }) {
  const ids = rivals.map(({ id }) => id);
  const above = ids[ids.findLastIndex((id) => isBeaten(name, id)) + 1];
  return above ?? ids.find((id) => !isBeaten(name, id)) ?? ids.at(-1);
}

/**
 * The bots for a table: the one that was chosen, and then those just below it.
 * @param {Game} game
 * @param {string} chosen A rival, or a level.
 * @param {number} count
 */
export function opponents({ rivals }, chosen, count) {
  const at = rivals.findIndex(({ id }) => id === chosen);
  if (at < 0) return Array(count).fill(chosen);
  const order = [...rivals.slice(0, at + 1).reverse(), ...rivals.slice(at + 1)];
  return order.slice(0, count).map(({ id }) => id);
}

/** Whom a player may choose. The one that plays at random is a yardstick. @param {Game} game */
export function botsOf({ rivals, levels }) {
  if (rivals.length) return rivals.map(({ id }) => id);
  return levels.length > 1 ? levels.filter((level) => level !== "random") : levels;
}

/** @param {string} rival */
export function rivalPicture(rival) {
  return h("img", { class: "animal", src: fileUrl(`web/art/rival-${rival}.svg`), alt: "" });
}

/**
 * @param {Game} game
 * @param {string} chosen
 * @param {(rival: string) => void} onPick
 */
export function ladderField(game, chosen, onPick) {
  const rung = (/** @type {Game["rivals"][0]} */ { id }) => {
    const beaten = isBeaten(game.name, id);
    const label = t("ladder.rung", { name: t(`rival.${id}`), beaten });
    const props = { type: "button", "aria-pressed": id === chosen, "aria-label": label };
    return h(
      "button",
      { ...props, onclick: () => onPick(id) },
      rivalPicture(id),
      beaten && icon("tick"),
    );
  };
  return [
    h(
      "div",
      { class: "ladder", role: "group", "aria-label": t("ladder.title") },
      game.rivals.map(rung),
    ),
    h("p", { class: "habit", "aria-live": "polite" }, habitOf(game, chosen)),
  ];
}

/**
 * @param {Game} game
 * @param {string} rival
 */
export function habitOf(game, rival) {
  return wordsFor(game.name).text(`rival.${rival}.habit`, { name: t(`rival.${rival}`) });
}
