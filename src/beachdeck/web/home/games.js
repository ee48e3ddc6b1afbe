/** @file How a game looks on the shelf. */

import { pictureOf } from "../app/api.js";
import { h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";

/** @param {import("../app/api.js").Game} game */
export function coverOf(game) {
  const src = pictureOf(game, "cover") ?? fileUrl("web/art/beach.svg");
  return h("img", { class: "game-cover", src, alt: "" });
}
