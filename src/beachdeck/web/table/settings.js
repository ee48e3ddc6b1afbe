/** @file A table's settings, and who is at it. */

import { button, choice, stepper, toggle } from "../app/controls.js";
import { t } from "../app/language.js";
import { confirmThen } from "../groups/confirm.js";
import { h } from "../kit/dom.js";
import { build } from "../kit/place.js";
import { save } from "../kit/storage.js";
import { anotherDevice } from "../lobby/handing-over.js";
import { seatLabel } from "../lobby/seats.js";

/** @import { Settings } from "../kit/types.js" */
/** @import { Session } from "./session.js" */

/** Seconds for a bot's move. @type {Map<number, string>} */
const PACES = new Map([
  [2.2, "slow"],
  [1.2, "steady"],
  [0.5, "fast"],
]);
const WINDOWS = [2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
const TURN_CLOCKS = [0, 10, 15, 20, 30, 45, 60, 90, 120, 300];

/**
 * The fields that apply to this game and these players. Only the host may use them.
 * @param {Session} session
 */
export function settingFields(session) {
  const { table, words, state } = session;
  /** @type {(name: keyof Settings) => (value: unknown) => void} */
  const set = (name) => (value) => session.send({ type: "configure", settings: { [name]: value } });
  /** @type {<K extends keyof Settings>(name: K) => {label: string, help: string, value: Settings[K]}} */
  const about = (name) => ({
    label: words.text(`setting.${name}`),
    help: words.text(`setting.${name}.help`),
    value: table.settings[name],
  });
  const pace = (/** @type {number} */ seconds) => t(`pace.${PACES.get(seconds)}`);
  const others = table.seats.some((seat, at) => seat.kind !== "bot" && !table.mine.includes(at));
  const company = others || state.phase === "lobby";
  const { adjustable } = table;
  // A site has no host that stays up for days, though an older table there may be untimed.
  const mayBeUntimed = adjustable.includes("untimed") && (!build.site || session.untimed);
  return [
    adjustable.includes("pace") &&
      choice({ ...about("pace"), values: [...PACES.keys()], name: pace }, (seconds) => {
        save("pace", seconds); // for this browser's next table
        set("pace")(seconds);
      }),
    company && mayBeUntimed && toggle(about("untimed"), set("untimed")),
    // A game that asks everyone at once names that window in its own catalogue.
    adjustable.includes("window") &&
      words.has("setting.window") &&
      stepper({ ...about("window"), values: WINDOWS, name: time }, set("window")),
    adjustable.includes("turn_clock") &&
      stepper({ ...about("turn_clock"), values: TURN_CLOCKS, name: time }, set("turn_clock")),
    company && toggle(about("hints"), set("hints")),
  ];
}

/**
 * The settings that bear on a guest's play, to read.
 * @param {Session} session
 */
export function settingFacts({ table, words }) {
  const { window, turn_clock, hints, untimed } = table.settings;
  const line = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("div", null, h("dt", null, words.text(`setting.${name}`)), h("dd", null, value));
  return h(
    "dl",
    { class: "facts" },
    untimed && line("untimed", t("page.on")),
    table.adjustable.includes("window") &&
      words.has("setting.window") &&
      line("window", time(window)),
    table.adjustable.includes("turn_clock") && line("turn_clock", time(turn_clock)),
    line("hints", t(hints ? "page.on" : "page.off")),
  );
}

/** @param {number} count Seconds, or 0 for off. */
function time(count) {
  return t(count ? "page.seconds_short" : "page.off", { count });
}

/** @param {Session} session */
export function settingsPart(session) {
  const { table, words } = session;
  const fields = settingFields(session).filter(Boolean);
  if ((session.watching && !table.hosting) || !fields.length) return null;
  return h(
    "section",
    { key: "table", class: "stack" },
    h("h3", null, t("settings.table")),
    table.hosting
      ? fields
      : [
          settingFacts(session),
          h("p", { class: "soft" }, words.text("settings.host_only", { seat: table.host })),
        ],
  );
}

/** @param {Session} session */
export function playersPart(session) {
  const { table, presence } = session;
  const row = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const standIn = () => session.send({ type: "stand_in", seat });
    const may = presence.replaceable.includes(seat) && !session.watching;
    return h(
      "li",
      { class: "seat-row" },
      seatLabel(session, seat),
      may && button(t("table.stand_in"), standIn),
    );
  };
  return h(
    "section",
    { key: "players", class: "stack" },
    h("h3", null, t("lobby.players")),
    h("ol", { class: "seat-list" }, table.seats.map(row)),
    !session.watching && !build.site && anotherDevice(table.code),
    // A game against bots alone has nobody to give a code to.
    (session.company || presence.spectators > 0) &&
      !build.site &&
      h("p", { class: "soft" }, t("table.code", { code: table.code, count: presence.spectators })),
    waysOut(session),
  );
}

/** @param {Session} session */
function waysOut(session) {
  const { table, state } = session;
  const leave = () => confirmThen("evening.leave", {}, () => session.leave());
  const end = () =>
    confirmThen("evening.end", {}, () => session.send({ type: "end_game", number: table.number }));
  return h(
    "div",
    { class: "row" },
    !state.over && !session.watching && session.company && button(t("evening.leave"), leave),
    !state.over && table.hosting && table.mode === null && button(t("evening.end"), end),
  );
}
