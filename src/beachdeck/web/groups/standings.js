/** @file Who in a group has won most, and how any two of its people stand. */

import { site } from "../app/api.js";
import { button, choice, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { isolated, t, titleOf } from "../app/language.js";
import { h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";

/** @import { Following } from "./following.js" */
/** @import { GroupPage, HeadToHead, Named } from "contract" */

const PERIODS = ["month", "year", "all"];
const PLAIN_TO_SEE = ["place", "name"];

/** @param {string} game Or "" for all. */
const gameWords = (game) => (game ? titleOf(game) : t("group.all_games"));

/** @type {(columns: string[], rows: import("../kit/dom.js").Child) => ReturnType<typeof h>} */
function table(columns, rows) {
  const heading = (/** @type {string} */ name) => {
    const look = { class: PLAIN_TO_SEE.includes(name) && "unseen" };
    return h("th", { scope: "col" }, h("span", look, t(`group.column.${name}`)));
  };
  const head = h("thead", null, h("tr", null, columns.map(heading)));
  return h("table", null, head, h("tbody", null, rows));
}

/**
 * @param {Following} following
 * @param {GroupPage} group
 */
export function standingsPanel(following, { standings, people, you }) {
  const { period, game } = following.standings;
  const most = standings[0]?.won ?? 0;
  const row = (/** @type {GroupPage["standings"][0]} */ { person, played, won }) => {
    const name = people.find((each) => each.person === person)?.name ?? "";
    const leads = won > 0 && won === most;
    const place = 1 + standings.filter((other) => other.won > won).length;
    const trophy = h("img", { src: fileUrl("web/art/trophy.svg"), alt: t("group.leader") });
    return h(
      "tr",
      { key: person, class: person === you && "own", style: { "--share": most ? won / most : 0 } },
      h("td", null, leads ? trophy : won > 0 && place),
      h(
        "th",
        { scope: "row" },
        button(h("bdi", null, name), () => openHeadToHead(following, { person, name }), {
          look: "quiet",
          icon: "chart",
          "aria-label": t("group.against", { name }),
        }),
      ),
      h("td", null, h("b", null, won)),
      h("td", null, played),
    );
  };
  const periods = { values: PERIODS, name: (/** @type {string} */ each) => t(`group.${each}`) };
  const games = { values: ["", ...site.games.map((each) => each.name)], name: gameWords };
  return h(
    "section",
    { class: "panel stack group-standings" },
    h(
      "div",
      { class: "row group-title" },
      h("h2", null, t("group.standings")),
      select({ label: t("group.game"), value: game, ...games }, (game) =>
        following.showStandings({ game }),
      ),
    ),
    choice({ label: t("group.period"), value: period, ...periods }, (period) =>
      following.showStandings({ period }),
    ),
    table(["place", "name", "won", "played"], standings.map(row)),
  );
}

/**
 * @param {Following} following
 * @param {Named} who
 */
async function openHeadToHead(following, { person, name }) {
  const { game } = following.standings;
  const asked = { person, query: { game } };
  const answer = await following.attempt("GET /api/groups/{group}/people/{person}/against", asked);
  if (!answer) return;
  const columns = /** @type {const} */ (["ahead", "level", "behind"]);
  const row = (/** @type {HeadToHead} */ other) => {
    const counts = columns.map((each) => h("td", null, other[each]));
    return h("tr", null, h("th", { scope: "row" }, h("bdi", null, other.name)), counts);
  };
  openDialog({
    title: () => t("group.against", { name: isolated(name) }),
    look: "group-standings",
    body: () => [
      h("p", { class: "soft" }, gameWords(game)),
      answer.others.length
        ? table(["name", ...columns], answer.others.map(row))
        : h("p", null, t("group.no_results")),
    ],
  });
}
