/** @file The beach and the masthead around every screen that has no board. */

import { h, render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fileUrl } from "../kit/place.js";
import { iconButton } from "./controls.js";
import { t } from "./language.js";
import { link, paintWith } from "./screen.js";
import { openSettings } from "./settings.js";

/** @import { Child } from "../kit/dom.js" */

/** @param {...string} parts What the screen is about, the most pressing first. */
export function setTitle(...parts) {
  document.title = [...parts.filter(Boolean), "Beachdeck"].join(" · ");
}

/**
 * @param {HTMLElement} root
 * @param {string} look
 * @param {...Child} content
 */
export function drawFrame(root, look, ...content) {
  drawFrameWith([], root, look, ...content);
}

/**
 * @param {Child[]} tools For the masthead.
 * @param {Parameters<typeof drawFrame>} frame
 */
export function drawFrameWith(tools, ...[root, look, ...content]) {
  const logo = h("img", { src: fileUrl("web/art/logo.svg"), alt: "" });
  const masthead = h(
    "header",
    { class: "masthead" },
    link("/", { class: "brand" }, logo, h("span", null, "Beachdeck")),
    ...tools,
    iconButton("settings", t("settings.title"), () => openSettings(), { look: "floating" }),
  );
  const main = h("main", { key: look, class: look }, ...content);
  render(root, h("div", { class: "beach" }, masthead, main));
}

/**
 * A screen of one small panel.
 * @param {HTMLElement} root
 * @param {string} picture Its name in web/art.
 * @param {() => string} heading
 * @param {() => Child[]} content
 */
export function showPanel(root, picture, heading, content) {
  const emblem = h("img", { class: "emblem", src: fileUrl(`web/art/${picture}.svg`), alt: "" });
  paintWith(() => {
    setTitle(heading());
    drawFrame(root, "panel stack alone", emblem, h("h1", null, heading()), ...content());
  });
}

/**
 * A dead end, and the way home.
 * @param {HTMLElement} root
 * @param {() => string} text
 */
export function showProblem(root, text) {
  const heading = () => t("problem.title");
  showPanel(root, "avatar-0", heading, () => [
    h("p", { role: "alert" }, text()),
    link("/", { class: "button primary big" }, icon("home"), t("page.home")),
  ]);
}
