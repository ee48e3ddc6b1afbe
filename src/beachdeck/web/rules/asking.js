/** @file A box for a question about the rules, and its answers. */

import { request } from "../app/api.js";
import { problem } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { fromHtml, rulesAsked } from "./text.js";

/** @import { Found } from "contract" */
/** @import { Game } from "../app/api.js" */
/** @import { Options } from "../app/presets.js" */

const TYPING_PAUSE_MS = 350;

/**
 * Makes a function that draws them, and asks again whenever the question or the rules change.
 * @param {Game} game
 */
export function questionBox(game) {
  let [typed, question, sent, timer] = ["", "", "", 0];
  /** Null until they have come. @type {Found[] | null} */
  let answers = null;
  /** @type {unknown} */
  let failure = null;
  const settle = () => {
    question = typed.trim();
    redraw();
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    typed = target.value;
    clearTimeout(timer);
    timer = setTimeout(settle, TYPING_PAUSE_MS);
  };
  const follow = async (/** @type {Options} */ options) => {
    const asked = rulesAsked(game, options);
    asked.query.q = question;
    const wanted = JSON.stringify(asked);
    if (wanted === sent) return;
    [sent, answers, failure] = [wanted, null, null];
    if (!question) return;
    try {
      const found = await request("GET /api/games/{name}/ask/{language}", asked);
      if (wanted === sent) answers = found.answers;
    } catch (error) {
      if (wanted === sent) failure = error;
    }
    redraw();
  };
  const shown = (/** @type {Found} */ { question, answer, source, html }) =>
    h(
      "article",
      { "data-answer": "", class: "answer" },
      question && h("h2", null, question),
      answer && h("p", { class: "short-answer" }, answer),
      source && h("span", { class: "tag" }, t(`rules.source.${source}`)),
      h("div", { class: "rules-text soft" }, fromHtml(html, game, 3)),
    );
  return (/** @type {Options} */ options) => {
    void follow(options);
    const [label, news] = [t("rules.search"), answers ? "rules.not_found" : "page.loading"];
    const box = { type: "search", class: "input", maxlength: 300, enterkeyhint: "search", oninput };
    return h(
      "div",
      { key: "question", class: "stack asking" },
      h("input", { ...box, placeholder: t("rules.ask"), "aria-label": label }),
      h(
        "div",
        { class: "stack", "aria-live": "polite" },
        answers?.map(shown),
        failure
          ? problem(explain(failure))
          : question && !answers?.length && h("p", { class: "soft" }, t(news)),
      ),
    );
  };
}
