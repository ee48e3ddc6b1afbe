/** @file A group's page: its open tables, its standings, its past games and its people. */

import { site } from "../app/api.js";
import { button, iconButton, problem } from "../app/controls.js";
import { drawFrame, setTitle, showProblem } from "../app/frame.js";
import { explain, listOf, t, titleOf } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { paintWith, redraw } from "../app/screen.js";
import { coverOf } from "../home/games.js";
import { openNewTable } from "../home/new-table.js";
import { keptUntil, tableLink } from "../home/unfinished.js";
import { h } from "../kit/dom.js";
import { confirmThen } from "./confirm.js";
import { Following } from "./following.js";
import { founderPanel, invite, peoplePanel } from "./people.js";
import { resultsPanel } from "./results.js";
import { standingsPanel } from "./standings.js";

/** @import { GroupPage, OpenTable } from "contract" */

/**
 * @param {HTMLElement} root
 * @param {import("./keys.js").Key} key
 * @param {AbortSignal} signal
 */
export function showGroupPage(root, key, signal) {
  const following = new Following(key, redraw, signal);
  paintWith(() => {
    const { group, failure, shutOut } = following;
    if (shutOut) return showProblem(root, () => explain(failure));
    const yours = group?.tables.some((table) => table.your_turn);
    setTitle(yours ? t("table.your_turn") : "", key.title);
    drawFrame(
      root,
      "group",
      h(
        "div",
        { class: "panel row group-head" },
        h("h1", null, h("bdi", null, group?.title ?? key.title)),
        group && button(t("group.invite"), () => invite(group), { icon: "friends", look: "sunny" }),
        problem(failure ? explain(failure) : null),
      ),
      group && [
        h(
          "div",
          { class: "group-column" },
          founderPanel(following, group),
          tablesPanel(following, group),
          standingsPanel(following, group),
        ),
        h("div", { class: "group-column" }, resultsPanel(following), peoplePanel(following, group)),
      ],
    );
  });
}

/**
 * @param {Following} following
 * @param {GroupPage} group
 */
function tablesPanel(following, { tables }) {
  const turnFirst = tables.toSorted((one, other) => +other.your_turn - +one.your_turn);
  const starter = (/** @type {import("../app/api.js").Game} */ game) =>
    button([coverOf(game), titleOf(game.name)], () => openNewTable(game), {
      "aria-label": t("home.play", { game: titleOf(game.name) }),
    });
  return h(
    "section",
    { class: "panel stack" },
    tables.length > 0 && [
      h("h2", null, t("group.tables")),
      h(
        "ul",
        { class: "unfinished" },
        turnFirst.map((table) => tableRow(following, table)),
      ),
    ],
    h("h2", null, t("group.start")),
    h("div", { class: "group-games" }, site.games.map(starter)),
  );
}

/**
 * @param {Following} following
 * @param {OpenTable} table
 */
function tableRow(following, table) {
  const close = () =>
    confirmThen("group.close_table", {}, () =>
      following.change("POST /api/groups/{group}/tables/{code}/close", { code: table.code }),
    );
  const everyone = table.seats.map(nameOf);
  const names = everyone.filter((_, seat) => table.seats[seat].kind !== "open");
  const [mover, ...others] = table.to_move.map((seat) => everyone[seat]);
  let state = t(table.phase === "lobby" ? "group.table.waiting" : "group.table.playing");
  if (mover && !others.length) state = t("group.table.turn", { name: mover });
  const mayJoin = table.joinable && !table.seated;
  const call = table.your_turn ? t("table.your_turn") : mayJoin && t("group.table.join");
  const lines = [
    h("small", null, listOf(names)),
    !table.your_turn && h("small", null, state),
    keptUntil(table.kept_until),
  ];
  return h(
    "li",
    { key: table.code },
    tableLink(table, lines, call && h("span", { class: "tag group-call" }, call)),
    table.may_close && iconButton("close", t("group.close_table"), close),
  );
}
