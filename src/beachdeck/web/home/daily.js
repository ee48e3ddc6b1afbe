/** @file Today's deal in each game, the stars that it earned, and a calendar of past ones. */

import { gameNamed, request, site } from "../app/api.js";
import { button, iconButton, range } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { dateOf, t, titleOf } from "../app/language.js";
import { optionsUnder } from "../app/presets.js";
import { redraw } from "../app/screen.js";
import { share } from "../app/share.js";
import { loadBests, today } from "../kit/bests.js";
import { h } from "../kit/dom.js";
import { load, save } from "../kit/storage.js";
import { outsideAddress } from "../lobby/invite.js";
import { coverOf } from "./games.js";
import { begunDeal, playDaily } from "./tables.js";

/** @import { Par } from "contract" */
/** @import { Game } from "../app/api.js" */

const DAY_MS = 86_400_000;

/** @type {Map<string, Promise<Par>>} */
const pars = new Map();

/**
 * A phone takes a while over it, so it is asked for as the game begins.
 * @param {string} name The game's.
 * @param {string} day
 */
export function parOf(name, day) {
  const key = `${name} ${day}`;
  const par = pars.get(key) ?? request("GET /api/games/{name}/par/{day}", { name, day });
  pars.set(key, par);
  par.catch(() => pars.delete(key));
  return par;
}

/**
 * @param {string} game
 * @param {string} day
 * @returns {number}
 */
export function starsOn(game, day) {
  // Before there were stars, the bests named the last day that was played.
  const played = String(loadBests({ game, options: optionsUnder(gameNamed(game), undefined) }).day);
  return load(`stars.${game}.${day}`) ?? Number(played === day);
}

/**
 * A day keeps its best.
 * @param {string} game
 * @param {string} day
 * @param {number} stars
 */
export function keepStars(game, day, stars) {
  if (stars > starsOn(game, day)) save(`stars.${game}.${day}`, stars);
}

/** @param {number} count */
const asText = (count) => "★".repeat(count) + "☆".repeat(3 - count);

/** @param {number} count */
export function starRow(count) {
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("daily.stars", { count }) },
    asText(count),
  );
}

/**
 * It names no card, so a friend meets the deal fresh.
 * @param {{game: string, day: string, stars: number, score: number, par: number}} result
 */
export function shareResult({ game, day, stars, score, par }) {
  const lines = [
    `Beachdeck · ${titleOf(game)} · ${dateOf(day)}`,
    `${asText(stars)} ${t("daily.scored", { score, par })}`,
  ];
  return share({ text: lines.join("\n"), url: `${outsideAddress()}/#daily/${game}?day=${day}` });
}

export const dailyGames = () => site.games.filter((game) => game.daily);

export function dailyPanel() {
  const deal = (/** @type {Game} */ game) => {
    const stars = starsOn(game.name, today());
    const label = t("daily.play", { game: titleOf(game.name), count: stars });
    const isNew = !stars && !begunDeal(game, today());
    const face = [coverOf(game), isNew ? h("b", null, t("daily.new")) : starRow(stars)];
    return button(face, () => playDaily(game, today()), {
      "aria-label": label,
      look: stars ? "" : "sunny",
    });
  };
  return (
    dailyGames().length > 0 &&
    h(
      "section",
      { key: "daily", class: "panel daily" },
      h("h2", null, t("daily.title")),
      iconButton("calendar", t("daily.calendar"), openCalendar),
      h("div", { class: "daily-games" }, dailyGames().map(deal)),
    )
  );
}

function openCalendar() {
  let game = dailyGames().find(({ name }) => starsOn(name, today())) ?? dailyGames()[0];
  let month = `${today().slice(0, 7)}-01`;
  const after = (/** @type {number} */ days) =>
    new Date(Date.parse(month) + days * DAY_MS).toISOString().slice(0, 10);
  const change = (/** @type {() => unknown} */ action) => () => {
    action();
    redraw();
  };
  const turn = (/** @type {number} */ days) =>
    change(() => (month = `${after(days).slice(0, 7)}-01`));
  const tab = (/** @type {Game} */ each) =>
    button(
      coverOf(each),
      change(() => (game = each)),
      { "aria-label": titleOf(each.name), "aria-pressed": each === game },
    );
  const cell = (/** @type {string} */ day, /** @type {number} */ at) => {
    const count = starsOn(game.name, day);
    const props = {
      type: "button",
      class: day === today() && "today",
      disabled: day > today(),
      style: at ? {} : { "grid-column": ((new Date(day).getUTCDay() + 6) % 7) + 1 },
      "aria-label": t("daily.day", { day: dateOf(day, { dateStyle: "long" }), count }),
      onclick: () => void playDaily(game, day),
    };
    return h(
      "button",
      { key: day, ...props },
      at + 1,
      h("span", { class: "stars" }, "★".repeat(count)),
    );
  };
  const weekday = (/** @type {number} */ at) =>
    h("small", { "aria-hidden": true }, dateOf(`2024-01-0${at}`, { weekday: "narrow" }));
  openDialog({
    title: () => `${t("daily.calendar")} · ${titleOf(game.name)}`,
    look: "calendar",
    body: () => [
      h("div", { class: "daily-games" }, dailyGames().map(tab)),
      h(
        "div",
        { class: "month" },
        iconButton("back", t("daily.earlier"), turn(-1), { off: month <= "2020-01-01" }),
        h("b", null, dateOf(month, { month: "long", year: "numeric" })),
        iconButton("next", t("daily.later"), turn(31), {
          off: after(31).slice(0, 7) > today().slice(0, 7),
        }),
      ),
      h(
        "div",
        { class: "days" },
        range(1, 7).map(weekday),
        range(0, 30)
          .map(after)
          .filter((day) => day.startsWith(month.slice(0, 7)))
          .map(cell),
      ),
    ],
  });
}
