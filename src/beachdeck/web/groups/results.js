/** @file A group's past games, and the form that enters one played with real cards. */

import { site } from "../app/api.js";
import { randomId } from "../app/attempts.js";
import { button, form, iconButton, problem, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, language, t, titleOf } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { link, redraw } from "../app/screen.js";
import { signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { spoken } from "../kit/seats.js";
import { confirmThen } from "./confirm.js";
import { ask } from "./keys.js";
import { someoneElseButton } from "./new-person.js";

/** @import { Following } from "./following.js" */
/** @import { GroupPage, Placing, Result } from "contract" */

/**
 * @param {Following} following
 * @param {GroupPage} group
 */
export function resultsPanel(following, group) {
  const rows = following.results.map((result) => resultRow(following, result));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("group.results")),
    button(t("group.enter"), () => openEntry(following, group), { icon: "pencil" }),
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
  const placing = (/** @type {Placing} */ { name, level, avatar, program, score, won }) =>
    h(
      "span",
      { class: ["placing", won && "won"] },
      h("bdi", null, level ? nameOf({ name: null, avatar: avatar ?? 0, level }, 0, []) : name),
      program && ` (${t("kit.seat.program")})`,
      ` ${signed(score)}`,
      won && spoken(t("group.winner")),
    );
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
      h("p", null, result.seats.toSorted((one, other) => other.score - one.score).map(placing)),
    ),
    !result.entered_by && link(`/replay?group=${id}&result=${result.id}`, replay, icon("eye")),
    mayTakeOut && iconButton("close", t("group.take_out"), takeOut),
  );
}

/**
 * @param {Following} following
 * @param {GroupPage} group
 */
function openEntry(following, { people }) {
  const id = randomId();
  const rows = people.map(({ person, name }) => ({ person, name, score: "" }));
  let game = site.games[0].name;
  /** @type {unknown} */
  let failure = null;
  const submit = async () => {
    const played = rows.filter((row) => row.score !== "");
    const seats = played.map(({ person, score }) => ({ person, score: Number(score) }));
    try {
      await ask(following.key, "POST /api/groups/{group}/results", { body: { game, seats, id } });
      close();
      await following.refresh();
    } catch (error) {
      failure = error;
      redraw();
    }
  };
  const fields = (/** @type {(typeof rows)[0]} */ row) => {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      row.score = target.value;
    };
    const number = { type: "number", min: -99999, max: 99999, autocomplete: "off", oninput };
    const input = h("input", { class: "input", "aria-label": t("group.score_of", row), ...number });
    return h("div", { class: "group-score" }, h("bdi", null, row.name), input);
  };
  const addRow = (/** @type {{person: string, name: string}} */ added) => {
    if (!rows.some(({ person }) => person === added.person)) rows.push({ ...added, score: "" });
    redraw();
  };
  const games = { label: t("group.game"), values: site.games.map((g) => g.name), name: titleOf };
  const close = openDialog({
    title: () => t("group.enter"),
    body: () =>
      form(
        { id: "entry", class: "stack" },
        submit,
        select({ ...games, value: game }, (picked) => (game = picked)),
        h("p", { class: "soft" }, t("group.enter.help")),
        rows.map(fields),
        someoneElseButton(following.key, addRow),
        problem(failure ? explain(failure) : null),
      ),
    foot: () => button(t("lobby.save"), null, { look: "primary big", form: "entry" }),
  });
}
