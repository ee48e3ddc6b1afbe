/** @file Card faces and backs. A card is as wide as `--card`; kit.css draws the rest. */

import { h } from "./dom.js";
import { BACK, lookOf } from "./looks.js";
import { fileUrl } from "./place.js";
import { playingArt, playingFace } from "./playing.js";

/** @import { Child, Tag } from "./dom.js" */
/** @import { Card, Table } from "./types.js" */

// Hues this far apart never come back to one that is taken.
const GOLDEN_ANGLE = 137.5;
const EMBLEMS = ["disc", "tile", "leaf", "arch"];

/**
 * @param {Pick<Table, "setup">} table
 * @param {string} file
 */
export function artUrl(table, file) {
  return fileUrl(`games/${table.setup.game}/art/${file}`);
}

/**
 * The file of a game's picture, in whichever format it has.
 * @param {{art: string[]}} game
 * @param {string} name
 */
export function artFile({ art }, name) {
  return art.find((file) => file.replace(/\.\w+$/, "") === name);
}

/**
 * @param {Pick<Table, "setup">} table
 * @param {string} id
 * @returns {Card}
 */
export function cardOf(table, id) {
  const card = table.setup.cards.find((each) => each.id === id);
  if (!card) throw new Error(`The deck has no card "${id}".`);
  return card;
}

/**
 * A number with a true minus sign, and with a plus sign if asked.
 * @param {number} number
 */
export function signed(number, plus = "") {
  return number < 0 ? `−${-number}` : `${plus}${number}`;
}

/**
 * A card's picture. Screen readers skip it: whatever holds it carries the `spokenName`.
 * @param {Pick<Table, "setup" | "cardName">} table
 * @param {string} id
 * @param {{points?: boolean, name?: boolean, corner?: Child}} [show] Points show unless they are 0.
 * @returns {Tag}
 */
export function cardFace(table, id, show = {}) {
  const card = cardOf(table, id);
  const look = lookOf(table.setup);
  const picture = look?.pictures.get(id);
  const ordinary = card.art.length || picture ? null : playingFace(id);
  if (ordinary) return ordinary;
  const name = table.cardName(id);
  const borrowed = !picture && card.art.some((file) => file.startsWith("kind-"));
  const shared = borrowed || !(picture || card.art.length);
  const row = table.setup.cards.indexOf(card);
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return h(
    "span",
    {
      key: id,
      class: ["card", shared && "card-own", picture && look?.bare && "card-bare"],
      "aria-hidden": true,
      style: { "--hue": shared ? (row * GOLDEN_ANGLE) % 360 : null },
    },
    picture ? layer(picture) : card.art.map((file) => layer(artUrl(table, file))),
    borrowed &&
      h("span", { class: ["card-emblem", EMBLEMS[row % EMBLEMS.length]] }, initials(name)),
    (show.points ?? card.points !== 0) &&
      h("span", { class: ["card-points", card.points < 0 && "minus"] }, signed(card.points)),
    (show.name ?? true) &&
      h(
        "span",
        { class: "card-name", style: { "--letters": Math.max(longestWord, name.length / 1.8) } },
        h("span", null, name),
      ),
    show.corner && h("span", { class: "card-corner" }, show.corner),
  );
}

/**
 * @param {Pick<Table, "setup" | "art">} table
 * @returns {Tag}
 */
export function cardBack(table) {
  const drawn = artFile(table, "back");
  const src = lookOf(table.setup)?.pictures.get(BACK) ?? (drawn && artUrl(table, drawn));
  const props = { key: "back", class: "card card-back", "aria-hidden": true };
  return h("span", props, src ? layer(src) : playingArt("back"));
}

/** @param {string} src */
function layer(src) {
  return h("img", { src, alt: "", draggable: "false" });
}

/** "Sea Star" gives "SS", and "Eel" gives "Ee". @param {string} name */
function initials(name) {
  const words = name.split(/\s+/).map((word) => [...word]);
  return (words.length > 1 ? words.map(([first]) => first) : words[0]).slice(0, 2).join("");
}

/**
 * "Crab, 2 points"
 * @param {Pick<Table, "setup" | "t">} table
 * @param {string} id
 */
export function spokenName(table, id) {
  return table.t("kit.card", { card: id, points: cardOf(table, id).points });
}

/**
 * Fetches the deck's pictures early, so that no card turns up blank.
 * @param {Pick<Table, "setup">} table
 */
export function preload(table) {
  for (const file of new Set(table.setup.cards.flatMap((card) => card.art))) {
    new Image().src = artUrl(table, file);
  }
}
