/** @file The list of seats, and the host's tools for it. */

import { button, form, iconButton, nameField, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, listOf, t } from "../app/language.js";
import { nameOf } from "../app/names.js";
import { tell } from "../app/notice.js";
import { botsOf } from "../home/ladder.js";
import { h } from "../kit/dom.js";
import { avatar, isYou, rivalIn } from "../kit/seats.js";
import { save } from "../kit/storage.js";

/** @import { Command, Message } from "../kit/types.js" */
/** @import { Session } from "../table/session.js" */

/**
 * A seat's avatar and name, over all that there is to know about it.
 * @param {Session} session
 * @param {number} number
 */
export function seatLabel({ state, table, words, presence }, number) {
  const editing = table.hosting && state.phase === "lobby"; // then a list shows the level
  const seat = table.seats[number];
  const open = seat.kind === "open";
  const notes = [
    table.mine.includes(number) && t(table.mine.length > 1 ? "seat.here" : "seat.you"),
    table.host === number && t("seat.host"),
    seat.level &&
      t("seat.bot", { level: editing || rivalIn(seat) ? null : t(`level.${seat.level}`) }),
    seat.program && t("seat.program"),
    seat.stand_in ? t("seat.stand_in") : presence.away.includes(number) && t("seat.away"),
    seat.help && t(`help.${seat.help}`),
    seat.wins > 0 && t("results.tally", { count: seat.wins }),
  ];
  return h(
    "span",
    { class: ["seat-label", open && "vacant"] },
    avatar(table, number),
    h(
      "span",
      { class: "seat-name" },
      h("bdi", null, open ? t("seat.open") : words.seat(number)),
      h("small", null, open ? t("seat.open.help") : notes.filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Session} session */
export function seating(session) {
  const { table, game, words } = session;
  const asks = words.has("game.first_seat") ? "game.first_seat" : "lobby.order";
  const row = (/** @type {import("../kit/types.js").Seat} */ seat, /** @type {number} */ number) =>
    h(
      "li",
      { key: seat.avatar, class: "seat-row" },
      seatLabel(session, number),
      table.hosting ? seatTools(session, number) : renameButton(session, number),
    );
  const watchers = table.watching.map(nameOf);
  const { add_bot, add_local } = table.why_not;
  /** @type {(words: string, reason: Message | null, add: () => void, icon: "robot" | "device") => ReturnType<typeof h>} */
  const adding = (words, reason, add, icon) =>
    button(t(words), reason ? () => tell(explain({ reason })) : add, {
      icon,
      "aria-disabled": Boolean(reason) || null,
    });
  const bots = botsOf(game);
  const unseated = bots.filter((each) => table.seats.every(({ level }) => level !== each));
  const level = game.rivals.length
    ? unseated[Math.min(2, unseated.length - 1)]
    : bots[bots.length >> 1];
  const open = table.seats.findIndex(isOpen);
  const addBot = () =>
    arranger(session)(
      open < 0 ? { type: "add_seat", kind: level } : { type: "set_seat", seat: open, kind: level },
    );
  const addLocal = () =>
    askName("lobby.add_local", "lobby.add", "", (name) =>
      session.send({ type: "add_player", name }),
    );
  const tools = [
    table.hosting && adding("lobby.add_bot", add_bot, addBot, "robot"),
    !session.watching && adding("lobby.add_local", add_local, addLocal, "device"),
    table.hosting &&
      !table.display &&
      button(t("lobby.leave"), () => session.leave(), { look: "quiet" }),
  ];
  return h(
    "section",
    { key: "seating", class: "panel stack seating" },
    h("h2", null, t("lobby.players")),
    !session.racing && h("p", { class: "soft" }, words.text(asks)),
    h("ol", { class: "seat-list" }, table.seats.map(row)),
    watchers.length > 0 &&
      h(
        "p",
        { class: "soft" },
        t("evening.watching", { names: listOf(watchers), count: watchers.length }),
      ),
    add_bot?.type === "too_few_cards" &&
      h("p", { class: "soft", role: "status" }, t("lobby.short_of_cards")),
    tools.some(Boolean) && h("div", { class: "row" }, tools),
  );
}

/** @param {{kind: string}} seat */
export function isOpen(seat) {
  return seat.kind === "open";
}

/**
 * @param {Session} session
 * @param {number} number
 */
function seatTools(session, number) {
  const { table, game, words } = session;
  const seat = table.seats[number];
  const name = isOpen(seat) ? t("seat.open") : words.seat(number);
  const arrange = arranger(session);
  const moveUp = () => {
    const seats = [...table.seats.keys()];
    seats.splice(number - 1, 2, number, number - 1);
    arrange({ type: "order", seats });
  };
  // A table never has fewer seats than the game needs, so the last ones are emptied instead.
  const needed = table.seats.length <= game.players[0];
  const remove = () =>
    arrange(
      needed
        ? { type: "set_seat", seat: number, kind: "human" }
        : { type: "remove_seat", seat: number },
    );
  const rename = renameButton(session, number);
  const removal = { off: needed && isOpen(seat) };
  const own = isYou(table, number); // the host has Leave instead
  const levels = {
    label: t(rivalIn(seat) ? "rival.swap" : "lobby.level", { name }),
    values: [...new Set([...botsOf(game), seat.level ?? ""])],
    name: (/** @type {string} */ level) => t(`${rivalIn({ level }) ? "rival" : "level"}.${level}`),
  };
  const helps = {
    label: t("lobby.help", { name }),
    value: seat.help,
    values: /** @type {(typeof seat.help)[]} */ ([null, "head_start", "lit"]),
    name: (/** @type {string | null} */ help) => t(`help.${help ?? "none"}`),
  };
  return h(
    "span",
    { class: "seat-tools" },
    !own && rename,
    seat.level &&
      select({ ...levels, value: seat.level }, (kind) =>
        arrange({ type: "set_seat", seat: number, kind }),
      ),
    !table.why_not.help &&
      seat.kind === "human" &&
      select(helps, (help) => arrange({ type: "help", seat: number, help })),
    !session.racing &&
      iconButton("up", t("lobby.move_up", { name }), moveUp, { off: number === 0 }),
    own ? rename : iconButton("close", t("lobby.remove", { name }), remove, removal),
  );
}

/**
 * Sends changes that act only on the seats as they are shown now.
 * @param {Session} session
 */
function arranger(session) {
  const { version } = session.state;
  return (/** @type {Extract<Command, {version?: unknown}>} */ change) =>
    session.send({ ...change, version });
}

/**
 * @param {Session} session
 * @param {number} number
 */
function renameButton(session, number) {
  if (!session.table.mine.includes(number)) return null;
  const { avatar, name: old } = session.table.seats[number];
  const rename = (/** @type {string} */ name) => {
    // The seats may have been reordered while the name was typed.
    const seat = session.table.seats.findIndex((each) => each.avatar === avatar);
    session.send({ type: "rename", seat, name });
    if (name && !session.shared) save("name", name);
  };
  const ask = () => askName("lobby.rename_title", "lobby.save", old ?? "", rename);
  return iconButton("pencil", t("lobby.rename", { name: old }), ask);
}

/**
 * @param {string} title A key of the catalogue, as is `action`.
 * @param {string} action
 * @param {string} old
 * @param {(name: string) => void} onName
 */
function askName(title, action, old, onName) {
  let name = old;
  const onType = (/** @type {string} */ typed) => {
    name = typed;
  };
  const close = openDialog({
    title: () => t(title),
    body: () =>
      form(
        { class: "stack" },
        () => {
          onName(name);
          close();
        },
        nameField(t("page.name"), old, onType, { "data-focus": "" }),
        button(t(action), null, { look: "primary big" }),
      ),
  });
}
