/** @file The home screen: the games, a way back to unfinished ones, and a box for a code. */

import { request, site } from "../app/api.js";
import { button, form, problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { explain, t, titleOf, wordsFor } from "../app/language.js";
import { go, link, paintWith, redraw } from "../app/screen.js";
import { allKeys } from "../groups/keys.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { build } from "../kit/place.js";
import { readCodeBox } from "./code-box.js";
import { finishedPanel } from "./finished.js";
import { coverOf } from "./games.js";
import { openNewTable } from "./new-table.js";
import { startLesson } from "./tables.js";
import { listUnfinished, unfinishedPanel, watchUnfinished } from "./unfinished.js";

/** @import { Game } from "../app/api.js" */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function showHome(root, signal) {
  watchUnfinished(signal);
  const joinBox = codeBox();
  paintWith(() => {
    const unfinished = listUnfinished();
    const count = unfinished.filter((table) => table.turn).length;
    setTitle(count ? t("untimed.turns", { count }) : "");
    drawFrame(
      root,
      "home",
      h("h1", null, t("home.title")),
      h("ul", { class: "shelf" }, site.games.map(gameBox)),
      h(
        "div",
        { class: "home-more" },
        groupsPanel(),
        unfinishedPanel(unfinished),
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
  const about = offered || (words.has("game.tagline") && words.text("game.tagline"));
  return h(
    "li",
    { class: "panel game-box" },
    coverOf(game),
    h(
      "div",
      { class: "game-about" },
      h("h2", null, title),
      about && h("p", { dir: "auto" }, about),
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
      game.lesson &&
        button(t("home.learn"), () => startLesson(game), {
          icon: "learn",
          "aria-label": t("home.learn_game", { game: title }),
        }),
    ),
  );
}

/** Makes a function that draws the box, which keeps what was typed and what came of it. */
function codeBox() {
  let typed = "";
  /** @type {unknown} */
  let failure = null;
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    typed = event.target.value;
  };
  const join = async () => {
    try {
      const { code, path } = readCodeBox(typed);
      if (path) return go(path);
      if (!code) throw { error: t("home.no_code") };
      go(`/t/${(await request("GET /api/tables/{code}", { code })).code}`);
    } catch (error) {
      failure = error;
      redraw();
    }
  };
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return () =>
    form(
      { key: "join", class: "panel stack" },
      join,
      h("h2", null, h("label", { for: "code" }, t("home.code"))),
      h(
        "div",
        { class: "code-box" },
        h("input", { id: "code", class: "input", placeholder: "ABCDEF", oninput, ...typing }),
        button(t("home.join"), null, { look: "sunny" }),
      ),
      problem(failure ? explain(failure) : null),
    );
}

function groupsPanel() {
  const links = allKeys().map(({ id, title }) =>
    link(`/group/${id}`, { class: "button sunny" }, icon("friends"), h("bdi", null, title)),
  );
  const props = { key: "groups", class: "panel stack home-groups", "aria-label": t("group.yours") };
  return links.length > 0 && h("nav", props, links);
}

function extras() {
  const editor = `/deck/${(site.games.find((game) => game.decks) ?? site.games[0])?.name}`;
  return h(
    "nav",
    { key: "extras", class: "panel extras", "aria-label": t("home.more") },
    link("/replay", { class: "button quiet" }, icon("open"), t("home.record")),
    !build.site && link("/group", { class: "button quiet" }, icon("friends"), t("group.new")),
    link(editor, { class: "button quiet" }, icon("cards"), t("deck.title")),
  );
}
