/** @file Shows, in pictures, how to lay out the cards from the box. */

import { request } from "../app/api.js";
import { range, stepper } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, t, wordsFor } from "../app/language.js";
import { tell } from "../app/notice.js";
import { redraw } from "../app/screen.js";
import { cardBack, cardFace } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { avatar } from "../kit/seats.js";
import { rulesAsked } from "./text.js";

/** @import { SetupStep } from "contract" */

/**
 * @param {import("../app/api.js").Game} game
 * @param {import("../app/presets.js").Options} options
 */
export async function openRealCards(game, options) {
  const { cards } = game;
  const words = wordsFor(game.name, { cards });
  const setup = { game: game.name, cards, edition: null, players: 0, options, own_deck: false };
  const table = { setup, art: game.art, cardName: (/** @type {string} */ id) => words.card(id) };
  let players = Math.min(Math.max(3, game.players[0]), game.players[1]);

  const laid = (/** @type {SetupStep} */ { cards: count, face, columns }) => {
    const card = (/** @type {number} */ at) =>
      face === "up"
        ? cardFace(table, cards[(at * 7) % cards.length].id, { name: false, points: false })
        : cardBack(table);
    const style = { "--columns": columns || count };
    return h("span", { class: ["laid-out", face], style }, range(1, count).map(card));
  };
  const picture = (/** @type {SetupStep} */ step) => {
    const seat = (/** @type {number} */ at) =>
      h(
        "span",
        { class: "laid-seat" },
        avatar({ seats: [] }, at),
        step.place === "player"
          ? laid(step)
          : at === 0 && h("b", { class: "tag" }, t("rules.starts")),
      );
    return step.place === "middle" ? laid(step) : range(0, players - 1).map(seat);
  };
  const pick = (/** @type {number} */ count) => {
    players = count;
    redraw();
  };
  try {
    const { setup: steps } = await request(
      "GET /api/games/{name}/rules/{language}",
      rulesAsked(game, options),
    );
    const item = (/** @type {SetupStep} */ step) =>
      h(
        "li",
        null,
        h("p", null, step.text),
        h("div", { class: "laid-table", "aria-hidden": true }, picture(step)),
      );
    openDialog({
      title: () => t("rules.real_cards"),
      body: () => [
        stepper(
          {
            label: t("lobby.players"),
            value: players,
            values: range(game.players[0], game.players[1]),
          },
          pick,
        ),
        h("ol", { class: "stack real-cards" }, steps.map(item)),
      ],
    });
  } catch (error) {
    tell(explain(error));
  }
}
