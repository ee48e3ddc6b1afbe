/** @file A group's past games. */

import { button, iconButton } from "../app/controls.js";
import { dateOf, t, titleOf } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { link } from "../app/screen.js";
import { replayLink } from "../home/finished.js";
import { signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { spoken } from "../kit/seats.js";
import { correctLink, scorePath } from "../pad/pads.js";
import { confirmThen } from "./confirm.js";

/** @import { Following } from "./following.js" */
/** @import { Placing, Result } from "contract" */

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
  const day = dateOf(result.ended);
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
      : replayLink(`/replay?group=${id}&result=${result.id}`, { game, day }),
    mayTakeOut && iconButton("close", t("group.take_out"), takeOut),
  );
}
