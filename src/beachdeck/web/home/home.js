/** @file The home screen: the games, a way back to unfinished ones, and a box for a code. */

import { request, site } from "../app/api.js";
import { button, fallible, fold, form } from "../app/controls.js";
import { drawFrameWith, setTitle } from "../app/frame.js";
import { t, titleOf, wordsFor } from "../app/language.js";
import { playerButton } from "../app/players.js";
import { go, link, paintWith, redraw } from "../app/screen.js";
import { groupLink } from "../groups/company.js";
import { allKeys } from "../groups/keys.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { build } from "../kit/place.js";
import { scorePath } from "../pad/pads.js";
import { readCodeBox } from "./code-box.js";
import { dailyPanel } from "./daily.js";
import { finishedPanel, hasPlayed } from "./finished.js";
import { coverOf } from "./games.js";
import { nextRival, rivalPicture } from "./ladder.js";
import { openNewTable } from "./new-table.js";
import { playNextRival, startLesson } from "./tables.js";
import { listUnfinished, unfinishedPanel, watchUnfinished } from "./unfinished.js";

/** @import { Game } from "../app/api.js" */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function showHome(root, signal) {
  watchUnfinished(signal);
  const joinBox = codeBox();
  // A tab that was left open overnight shows the new day's deal.
  document.addEventListener("visibilitychange", redraw, { signal });
  paintWith(() => {
    const unfinished = listUnfinished();
    const count = unfinished.filter((table) => table.turn).length;
    const rules = { class: "button round floating", "aria-label": t("rules.open") };
    setTitle(count ? t("untimed.turns", { count }) : "");
    drawFrameWith(
      [playerButton(), link(`/rules/${site.games[0]?.name}`, rules, icon("rules"))],
      root,
      "home",
      h("h1", { class: "unseen" }, t("home.title")),
      dailyPanel(),
      h("ul", { class: "shelf" }, site.games.map(gameBox)),
      h(
        "div",
        { class: "home-more" },
        unfinishedPanel(unfinished),
        groupsPanel(),
        !build.site && joinBox(),
        finishedPanel(),
        site.device?.warning(),
        extras(),
      ),
      site.device?.note(),
      h("p", { class: "small-print" }, t("home.small_print")),
    );
  });
}

/** @param {Game} game */
function gameBox(game) {
  const words = wordsFor(game.name);
  const title = titleOf(game.name);
  const [least, most] = game.players;
  const offered = site.editions?.find((edition) => edition.game === game.name)?.title;
  const rival = hasPlayed(game.name) && nextRival(game);
  const about = offered || (words.has("game.tagline") && words.text("game.tagline"));
  return h(
    "li",
    { class: "panel game-box" },
    coverOf(game),
    h(
      "div",
      { class: "game-about" },
      h("h2", null, title),
      about && h("p", { dir: "auto", class: !offered && "tagline" }, about),
      h(
        "small",
        null,
        t(game.pacings.includes("race") ? "home.race" : "home.turns", { least, most }),
      ),
    ),
    h(
      "div",
      { class: "game-actions" },
      button(t("page.play"), () => openNewTable(game), {
        look: "primary game-play",
        "aria-label": t("home.play", { game: title }),
      }),
      rival &&
        button(
          [rivalPicture(rival), h("span", null, t(`rival.${rival}`))],
          () => playNextRival(game),
          {
            look: "sunny next-rival",
            "aria-label": t("ladder.play", { name: t(`rival.${rival}`), game: title }),
          },
        ),
      game.lesson &&
        button(rival ? null : t("home.learn"), () => startLesson(game), {
          icon: "learn",
          look: rival ? "round" : "",
          "aria-label": t("home.learn_game", { game: title }),
        }),
    ),
  );
}

/** Makes a function that draws the box, which keeps what was typed and what came of it. */
function codeBox() {
  let typed = "";
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    typed = event.target.value;
  };
  const join = fallible(async () => {
    const { code, path } = readCodeBox(typed);
    if (path) return go(path);
    if (!code) throw { error: t("home.no_code") };
    go(`/t/${(await request("GET /api/tables/{code}", { code })).code}`);
  });
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return () =>
    form(
      { key: "join", class: "panel stack" },
      join.submit,
      h("h2", null, h("label", { for: "code" }, t("home.code"))),
      h(
        "div",
        { class: "code-box" },
        h("input", { id: "code", class: "input", placeholder: "ABCDEF", oninput, ...typing }),
        button(t("home.join"), null, { look: "sunny" }),
      ),
      join.note(),
    );
}

function groupsPanel() {
  const links = allKeys().map((key) => groupLink(key, "sunny"));
  const props = { key: "groups", class: "panel stack home-groups", "aria-label": t("group.yours") };
  return links.length > 0 && h("nav", props, links);
}

function extras() {
  const editor = `/deck/${(site.games.find((game) => game.decks) ?? site.games[0])?.name}`;
  return h(
    "nav",
    { key: "extras", class: "panel extras", "aria-label": t("home.extras") },
    !build.site && link("/group", { class: "button quiet" }, icon("friends"), t("group.new")),
    link(scorePath(), { class: "button quiet" }, icon("pencil"), t("pad.title")),
    link(editor, { class: "button quiet" }, icon("cards"), t("deck.title")),
    fold(
      t("home.more"),
      link("/replay", { class: "button quiet" }, icon("open"), t("home.record")),
    ),
  );
}
