/** @file The dialog in which one player's round is tapped in. */

import { button, field, form, problem } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, isolated, t, wordsFor } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { cardFace, signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";

/** @import { PadLine } from "contract" */
/** @import { Keeper } from "./keeper.js" */
/** @typedef {number | string} Tap */

/**
 * @param {Keeper} keeper
 * @param {number} round
 * @param {number} first The seat to begin with. Next leads through the rest.
 */
export function openEntry(keeper, round, first) {
  let seat = first;
  const cell = () => keeper.sums?.rounds[round]?.[seat];
  const words = () =>
    wordsFor(keeper.game.name, { cards: keeper.deck?.cards, options: keeper.options });
  const sum = (/** @type {import("../kit/types.js").Message} */ line) =>
    h(
      "li",
      null,
      h("span", null, words().say("line", line)),
      h("b", null, signed(line.points, "+")),
    );
  const nextSeat = () =>
    keeper.pad.scorers.findIndex((each, at) => at > seat && !each.rounds[round]);
  const next = () => {
    // A round with no taps is a score of nothing, and no longer one to enter.
    if (!keeper.pad.scorers[seat].rounds[round])
      keeper.change((pad) => (pad.scorers[seat].rounds[round] = {}));
    if (nextSeat() < 0) return close();
    seat = nextSeat();
    redraw();
    document.querySelector(".pad-entry .sheet-body")?.scrollTo(0, 0);
  };
  const isOnlyRound = keeper.sums?.rounds.length === 1;
  const close = openDialog({
    look: "pad-entry",
    onClose: () => keeper.saveCorrection(),
    title: () => {
      const name = isolated(keeper.pad.scorers[seat]?.name ?? "");
      return isOnlyRound ? name : t("pad.cell", { name, round: round + 1 });
    },
    body: () => [
      ...(cell()?.lines ?? []).map((line) => lineField(keeper, round, seat, line, words())),
      h(
        "ul",
        { key: "sums", class: "sums" },
        (cell()?.sums.length ?? 0) > 1 && cell()?.sums.map(sum),
      ),
      problem(keeper.failure ? explain(keeper.failure) : null),
    ],
    foot: () => {
      const following = keeper.pad.scorers[nextSeat()];
      const label = following ? t("pad.next", { name: isolated(following.name) }) : t("pad.done");
      return [
        h(
          "output",
          { class: "pad-total", "aria-label": t("pad.points") },
          signed(cell()?.points ?? 0),
        ),
        button(label, next, { look: "primary big" }),
      ];
    },
  });
}

/**
 * @param {Keeper} keeper
 * @param {number} round
 * @param {number} seat
 * @param {PadLine} line
 * @param {ReturnType<typeof wordsFor>} words
 */
function lineField(keeper, round, seat, { name, how, keys, most }, words) {
  const taps = keeper.pad.scorers[seat]?.rounds[round]?.[name] ?? [];
  const set = (/** @type {Tap[]} */ now) =>
    keeper.change(({ scorers }) => {
      if (how === "claim") for (const { rounds } of scorers) delete rounds[round]?.[name];
      scorers[seat].rounds[round] = { ...scorers[seat].rounds[round], [name]: now };
    });
  const label = words.text(`pad.${name}`);
  if (how === "tick" || how === "claim") {
    const ticked = taps.length > 0;
    const looks = { key: `${seat} ${name}`, look: ticked ? "sunny" : "", "aria-pressed": ticked };
    return button(label, () => set(ticked ? [] : [1]), {
      ...looks,
      icon: ticked ? "tick" : "plus",
    });
  }
  const { deck } = keeper;
  const table = deck && {
    setup: /** @type {any} */ ({ ...deck, game: keeper.game.name }),
    cardName: (/** @type {string} */ id) => words.card(id),
  };
  const isCard = (/** @type {Tap} */ tap) => deck?.cards.some(({ id }) => id === tap);
  const said = (/** @type {Tap} */ tap) =>
    typeof tap === "number" ? signed(tap) : words.card(tap);
  const face = (/** @type {Tap} */ tap) =>
    table && isCard(tap) ? cardFace(table, String(tap)) : said(tap);
  const full = taps.length >= most;
  const add = (/** @type {Tap} */ tap) =>
    button(face(tap), () => set([...taps, tap]), { "aria-label": said(tap), off: full });
  const remove = (/** @type {Tap} */ tap, /** @type {number} */ at) =>
    button(face(tap), () => set(taps.toSpliced(at, 1)), {
      look: "sunny",
      "aria-label": t("pad.take_back", { what: said(tap) }),
    });
  const help = `pad.${name}.help`;
  return field(
    label,
    words.has(help) ? words.text(help) : undefined,
    h(
      "div",
      { class: "pad-keys" },
      keys.map(add),
      how === "points" &&
        button("…", () => askForPoints(keys[0], (points) => set([...taps, points])), {
          "aria-label": t("pad.other"),
          off: full,
        }),
    ),
    taps.length > 0 && h("div", { class: "pad-keys pad-taps" }, taps.map(remove)),
  );
}

/**
 * @param {Tap} like A phone's number pad has no minus, so a line of losses adds it.
 * @param {(points: number) => unknown} onPoints
 */
function askForPoints(like, onPoints) {
  let points = 0;
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    points = Number(like) < 0 ? -Math.abs(target.valueAsNumber) : target.valueAsNumber;
  };
  const number = { type: "number", min: -999, max: 999, required: true, "data-focus": "", oninput };
  const close = openDialog({
    title: () => t("pad.other"),
    body: () =>
      form(
        { class: "stack" },
        () => [close(), onPoints(points)],
        h("input", { class: "input", "aria-label": t("pad.points"), ...number }),
        button(t("pad.done"), null, { look: "primary" }),
      ),
  });
}
