/** @file The score pad, for a game that is played with the real cards. */

import { here, standAt } from "../app/address.js";
import { button, form, problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { explain, isolated, listOf, t, titleOf } from "../app/language.js";
import { go, paintWith } from "../app/screen.js";
import { groupLink } from "../groups/company.js";
import { confirmThen } from "../groups/confirm.js";
import { gameTabs } from "../home/games.js";
import { today } from "../kit/bests.js";
import { signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";
import { presetInAddress } from "../rules/address.js";
import { openEntry } from "./entry.js";
import { Keeper } from "./keeper.js";
import {
  blankPad,
  dropPad,
  hasEntries,
  isOpen,
  loadPad,
  newPad,
  openPad,
  padPath,
  savePad,
} from "./pads.js";
import { setupFields } from "./setup.js";

/**
 * @param {HTMLElement} root
 * @param {import("../app/api.js").Game} game
 * @param {AbortSignal} signal
 */
export function showPad(root, game, signal) {
  const { query } = here();
  const group = query.get("group");
  const pad = loadPad(query.get("id")) ?? openPad(group, game.name) ?? newPad(game, group);
  if (!hasEntries(pad)) pad.preset = presetInAddress(game) ?? pad.preset;
  const keeper = new Keeper(game, pad);
  const setup = setupFields(keeper);
  savePad(pad);
  standAt(padPath(pad));
  for (const event of ["storage", "online"])
    addEventListener(event, () => keeper.addUp(), { signal });
  void keeper.addUp();
  paintWith(() => {
    const settingUp = keeper.pad.step === "setup";
    setTitle(t("pad.title"), titleOf(game.name));
    drawFrame(
      root,
      "panel stack pad",
      settingUp && gameTabs("score", game),
      h("h1", null, t("pad.of", { game: titleOf(game.name) })),
      ...(settingUp ? setup() : sheet(keeper)),
    );
  });
}

/** @param {Keeper} keeper */
function sheet(keeper) {
  const { pad, sums } = keeper;
  const saved = pad.step === "saved";
  const group = keeper.key;
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (!target.validity.valid) return;
    keeper.change({ day: target.value });
    keeper.saveCorrection();
  };
  const day = { type: "date", min: "2000-01-01", max: today(), value: pad.day, required: true };
  const again = () => {
    const next = blankPad({ ...pad, step: "scoring" });
    if (isOpen(pad)) dropPad(pad);
    savePad(next);
    go(padPath(next));
  };
  const where = group ? t("pad.saved_in", { group: isolated(group.title) }) : t("pad.saved");
  const askFirst = () => confirmThen("pad.again", {}, again);
  return [
    saved && winners(sums?.winners.map((seat) => isolated(pad.scorers[seat].name)) ?? []),
    h(
      "ol",
      { key: "rows", class: "pad-rows" },
      pad.scorers.map((_, seat) => row(keeper, seat)),
    ),
    form(
      { key: "end", class: "stack" },
      () => keeper.save(),
      h(
        "label",
        { class: "pad-day" },
        h("b", null, t("pad.day")),
        h("input", { class: "input", ...day, onchange }),
      ),
      problem(keeper.failure ? explain(keeper.failure) : null),
      Boolean(keeper.failure) && !sums && button(t("pad.retry"), () => keeper.addUp()),
      saved
        ? h("p", { class: "soft" }, where)
        : button(t(pad.wasSaved ? "lobby.save" : "pad.finish"), null, {
            look: "primary big",
            off: !hasEntries(pad),
          }),
    ),
    h(
      "div",
      { key: "tools", class: "rules-tools" },
      button(t("pad.setup"), () => keeper.change({ step: "setup" }), {
        look: "quiet",
        icon: "pencil",
      }),
      hasEntries(pad) &&
        button(t("pad.again"), saved ? again : askFirst, { look: saved ? "sunny" : "quiet" }),
      saved && group && groupLink(group, "quiet"),
    ),
  ];
}

/** @param {string[]} names */
function winners(names) {
  if (!names.length) return null;
  const text =
    names.length > 1
      ? t("results.tie", { names: listOf(names) })
      : t("pad.wins", { name: names[0] });
  const trophy = h("img", { src: fileUrl("web/art/trophy.svg"), alt: "" });
  return h(
    "div",
    { key: "winners", class: "victory ending-win", role: "status" },
    trophy,
    h("h2", null, text),
  );
}

/**
 * @param {Keeper} keeper
 * @param {number} seat
 */
function row(keeper, seat) {
  const { pad, sums } = keeper;
  const { name, rounds } = pad.scorers[seat];
  const cell = (/** @type {import("contract").Cell[]} */ cells, /** @type {number} */ round) => {
    const [label, { points }] = [t("pad.cell", { name, round: round + 1 }), cells[seat]];
    const open = () => openEntry(keeper, round, seat);
    if (rounds[round]) return button(signed(points), open, { "aria-label": `${label}: ${points}` });
    return button(null, open, { icon: "plus", "aria-label": label });
  };
  const leads = hasEntries(pad) && sums?.winners.includes(seat);
  return h(
    "li",
    { class: leads && "leads" },
    h("bdi", null, name),
    h("span", { class: "pad-keys" }, sums?.rounds.map(cell)),
    h("b", { class: "pad-total" }, sums ? signed(sums.scores[seat]) : "…"),
  );
}
