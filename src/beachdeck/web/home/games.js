/** @file How a game looks on the shelf. */

import { pictureOf, site } from "../app/api.js";
import { titleOf } from "../app/language.js";
import { link } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";

/** @param {import("../app/api.js").Game} game */
export function coverOf(game) {
  const src = pictureOf(game, "cover") ?? fileUrl("web/art/beach.svg");
  return h("img", { class: "game-cover", src, alt: "" });
}

/**
 * Links to the same screen for each game.
 * @param {string} section
 * @param {import("../app/api.js").Game} current
 */
export function gameTabs(section, current) {
  const tab = (/** @type {typeof current} */ game) => {
    const looks = {
      class: "button",
      "aria-label": titleOf(game.name),
      "aria-current": game === current,
    };
    return link(`/${section}/${game.name}`, looks, coverOf(game));
  };
  return h("nav", { class: "daily-games" }, site.games.map(tab));
}
