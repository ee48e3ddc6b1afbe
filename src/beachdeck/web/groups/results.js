/** @file A group's past games, and how any two of its people stand. */

import { button, iconButton } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { isolated, language, t, titleOf } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { link } from "../app/screen.js";
import { signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { spoken } from "../kit/seats.js";
import { correctLink, scorePath } from "../pad/pads.js";
import { confirmThen } from "./confirm.js";

/** @import { Following } from "./following.js" */
/** @import { HeadToHead, Named, Placing, Result } from "contract" */

/** @param {Following} following */
export function resultsPanel(following) {
  const rows = following.results.map((result) => resultRow(following, result));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("group.results")),
    link(scorePath(following.key.id), { class: "button" }, icon("pencil"), t("pad.title")),
    rows.length
      ? h("ol", { class: "group-results" }, rows)
      : h("p", { class: "soft" }, t("group.no_results")),
    following.hasEarlier &&
      button(t("group.earlier"), () => following.showEarlier(), { look: "quiet" }),
  );
}

/**
 * @param {Following} following
 * @param {Result} result
 */
function resultRow(following, result) {
  const { id, person } = following.key;
  const game = titleOf(result.game);
  const day = new Intl.DateTimeFormat(language(), { dateStyle: "medium" }).format(
    new Date(result.ended),
  );
  const sitters = result.seats.map(({ name, level, avatar }) => ({
    name: level ? null : name,
    level,
    avatar: avatar ?? 0,
  }));
  const seats = result.seats.map((seat, at) => ({
    ...seat,
    name: nameOf(sitters[at], at, sitters),
  }));
  const placing = (/** @type {Placing} */ { name, program, score, won }) =>
    h(
      "span",
      { class: ["placing", won && "won"] },
      name,
      program && ` (${t("kit.seat.program")})`,
      ` ${signed(score)}`,
      won && spoken(t("group.winner")),
    );
  const claim = (/** @type {Placing} */ { name, claims }, /** @type {number} */ seat) => {
    const asked = { result: result.id, body: { seat } };
    const confirm = () =>
      following.change("POST /api/groups/{group}/results/{result}/confirm", asked);
    return (
      claims &&
      button(t("group.claim", { name }), () => confirmThen("group.claim", { name }, confirm))
    );
  };
  const replay = { class: "button round quiet", "aria-label": t("group.replay", { game, day }) };
  const takeOut = () =>
    confirmThen("group.take_out", { game, day }, () => following.takeOut(result));
  const alone = !result.counts && result.seats.some((seat) => seat.person === person);
  const mayTakeOut = following.isFounder || alone || result.entered_by === person;
  const notes = [
    game,
    day,
    result.entered_by && t("group.real"),
    !result.counts && t("group.uncounted"),
  ];
  return h(
    "li",
    { key: result.id },
    h(
      "div",
      null,
      h("small", null, notes.filter(Boolean).join(" · ")),
      h("p", null, seats.toSorted((one, other) => other.score - one.score).map(placing)),
      seats.map(claim),
    ),
    result.entered_by
      ? correctLink(result.id)
      : link(`/replay?group=${id}&result=${result.id}`, replay, icon("eye")),
    mayTakeOut && iconButton("close", t("group.take_out"), takeOut),
  );
}

/**
 * @param {Following} following
 * @param {Named} who
 */
export async function openHeadToHead(following, { person, name }) {
  const { game } = following.standings;
  const asked = { person, query: { game } };
  const answer = await following.attempt("GET /api/groups/{group}/people/{person}/against", asked);
  if (!answer) return;
  const columns = /** @type {const} */ (["ahead", "level", "behind"]);
  const heading = (/** @type {string} */ each) =>
    h("th", { scope: "col" }, t(`group.column.${each}`));
  const row = (/** @type {HeadToHead} */ other) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, other.name)),
      columns.map((each) => h("td", null, other[each])),
    );
  openDialog({
    title: () => t("group.against", { name: isolated(name) }),
    look: "group-standings",
    body: () => [
      h("p", { class: "soft" }, game ? titleOf(game) : t("group.all_games")),
      answer.others.length
        ? h(
            "table",
            null,
            h("thead", null, h("tr", null, ["name", ...columns].map(heading))),
            h("tbody", null, answer.others.map(row)),
          )
        : h("p", null, t("group.no_results")),
    ],
  });
}
