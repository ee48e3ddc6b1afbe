/** @file A table before its game starts. */

import { site } from "../app/api.js";
import { button, iconButton } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { foldedRules, optionFields, optionList } from "../app/house-rules.js";
import { listOf, t, titleOf } from "../app/language.js";
import { departures, nearestPreset, optionsUnder, ownRules, presetField } from "../app/presets.js";
import { go } from "../app/screen.js";
import { transport } from "../app/transport.js";
import { offersDecks, tableDeckPicker } from "../decks/picker.js";
import { editionCalled } from "../decks/published.js";
import { confirmThen } from "../groups/confirm.js";
import { coverOf } from "../home/games.js";
import { h } from "../kit/dom.js";
import { lookOf } from "../kit/looks.js";
import { openRules } from "../rules/dialog.js";
import { settingFacts, settingFields } from "../table/settings.js";
import { invitation } from "./invite.js";
import { isOpen, seating } from "./seats.js";
import { chooseAnotherGame } from "./switching.js";

/** @import { Session } from "../table/session.js" */

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export function drawLobby(root, session) {
  const { table, game } = session;
  const panels = [invitation(table.code), seating(session)];
  const edition = lookOf(table.setup)?.title;
  setTitle(titleOf(game.name));
  drawFrame(
    root,
    session.watching ? "lobby display" : "lobby",
    h(
      "div",
      { class: "panel lobby-head" },
      coverOf(game),
      h("h1", null, titleOf(game.name), edition && h("small", { dir: "auto" }, edition)),
      table.hosting &&
        site.games.length > 1 &&
        iconButton("cards", t("evening.another"), () => chooseAnotherGame(session), { look: "" }),
      iconButton("rules", t("rules.open"), () => openRules(game, table.setup), { look: "" }),
    ),
    table.hosting || session.watching ? panels : panels.toReversed(),
    h("div", { class: "panel stack lobby-rules" }, ...houseRules(session)),
    startBar(session),
  );
}

/** @param {Session} session */
function houseRules(session) {
  const { table, game } = session;
  const { options, own_deck, edition } = table.setup;
  const preset = nearestPreset(game, options);
  const ownCards = own_deck || Boolean(edition);
  const changed = departures(game, preset, options).length + Number(ownCards);
  if (!table.hosting) {
    const rules = foldedRules(changed, optionList(game, table.setup));
    return [presetField(game, preset, options), rules, settingFacts(session)];
  }
  const configure = (/** @type {typeof options} */ chosen) =>
    session.send({ type: "configure", options: chosen });
  const pick = async (/** @type {string} */ name) => {
    const own = ownRules(game, (await editionCalled(edition))?.options).options;
    configure(optionsUnder(game, name, own));
  };
  const bringsCards = !transport.together?.isElsewhere(table.code); // as in site/access.py
  const close = () => confirmThen("group.close_table", {}, () => session.leave("close_table"));
  return [
    presetField(game, preset, options, pick),
    bringsCards && (offersDecks(game) || ownCards) && tableDeckPicker(session),
    foldedRules(changed, optionFields(game, options, configure)),
    h(
      "details",
      { class: "fold" },
      h("summary", null, t("settings.table")),
      h("div", { class: "stack" }, settingFields(session)),
    ),
    button(t("group.close_table"), close, { look: "quiet" }),
  ];
}

/** @param {Session} session */
function startBar(session) {
  const { table, words } = session;
  const unfilled = table.seats.some(isOpen);
  let text = words.text("lobby.host_starts", { seat: table.host });
  let action = button(t("lobby.leave"), () => session.leave());
  if (table.hosting) {
    text = unfilled ? t("lobby.unfilled") : whoIsReady(session);
    const looks = { look: "primary big", icon: /** @type {const} */ ("play"), off: unfilled };
    action = button(t("lobby.start"), () => session.send({ type: "start" }), looks);
  } else if (session.watching) {
    if (!table.joinable) text = t("join.full");
    action = button(t("join.join"), () => go(`/t/${table.code}`), {
      look: "primary",
      off: !table.joinable,
    });
  }
  if (session.leaving) text = t("lobby.leaving");
  return h(
    "div",
    { key: "start", class: ["panel start-bar", session.offline && "alarm"] },
    h("p", { role: "status" }, session.offline ? session.whyOffline : text),
    action,
  );
}

/** @param {Session} session */
function whoIsReady({ table, presence, words }) {
  const away = presence.away.map((seat) => words.seat(seat));
  if (away.length) return t("lobby.away", { names: listOf(away), count: away.length });
  return t("lobby.filled", { count: table.seats.length });
}
