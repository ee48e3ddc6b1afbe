/** @file Before a score is kept: who plays, and by which rules. */

import { button, field, select } from "../app/controls.js";
import { foldedRules, optionFields } from "../app/house-rules.js";
import { t } from "../app/language.js";
import { allPlayers } from "../app/players.js";
import { departures, keepBoxPreset, ownRules, presetField } from "../app/presets.js";
import { keptDeck, keptDecks } from "../decks/deck-store.js";
import { groupField, peopleOf } from "../groups/company.js";
import { keyFor } from "../groups/keys.js";
import { askForName, findNamed, someoneElseButton } from "../groups/new-person.js";
import { h } from "../kit/dom.js";
import { currentPlayer } from "../kit/storage.js";
import { hasEntries } from "./pads.js";

/** @import { Keeper } from "./keeper.js" */
/** @typedef {Omit<import("./pads.js").Scorer, "rounds">} Someone */

/** Makes a function that draws the fields. @param {Keeper} keeper */
export function setupFields(keeper) {
  /** @type {(key: Keeper["key"]) => Someone[]} */
  const listed = (key) =>
    key
      ? peopleOf(key)
      : allPlayers().flatMap(({ id, name }) => (name ? { player: id, name } : []));
  let offered = listed(keeper.key);
  const pick = (/** @type {string} */ group) => {
    if (group === keeper.pad.group) return;
    offered = listed(keyFor(group));
    keeper.change({ group, player: currentPlayer(), scorers: [] });
  };
  return () => [
    !hasEntries(keeper.pad) && groupField(keeper.pad.group, pick),
    peopleField(keeper, offered),
    ...ruleFields(keeper),
    ...startButton(keeper, offered),
  ];
}

/**
 * @param {Keeper} keeper
 * @param {Someone[]} offered By the names that they have today.
 */
function startButton(keeper, offered) {
  const { game, pad } = keeper;
  const [least, most] = game.players;
  const off = pad.scorers.length < least || pad.scorers.length > most;
  const start = () => {
    keepBoxPreset(game, pad.preset);
    const scorers = pad.scorers.map((each) => ({ ...each, ...findIn(offered, each) }));
    keeper.change({ step: "scoring", scorers });
    keeper.saveCorrection();
  };
  return [
    off && h("p", { key: "players", class: "soft" }, t("pad.players", { least, most })),
    button(t("pad.title"), start, { key: "start", look: "primary big", off }),
  ];
}

/**
 * Not by name, which may have changed, or be much like another's.
 * @template {Someone} T
 * @param {T[]} list
 * @param {Someone} who
 */
function findIn(list, who) {
  const id = (/** @type {Someone} */ { person, player, name }) => person ?? player ?? name;
  return list.find((each) => id(each) === id(who));
}

/**
 * @param {Keeper} keeper
 * @param {Someone[]} offered Those who are added stay in it.
 */
function peopleField(keeper, offered) {
  const { key } = keeper;
  const { scorers } = keeper.pad;
  for (const { rounds: _, ...who } of scorers) if (!findIn(offered, who)) offered.push(who);
  const add = (/** @type {Someone} */ who) =>
    keeper.change((pad) => {
      if (!findIn(pad.scorers, who)) pad.scorers.push({ ...who, rounds: [] });
    });
  const chip = (/** @type {Someone} */ who) => {
    const scorer = findIn(scorers, who);
    const leave = () => keeper.change({ scorers: scorers.filter((each) => each !== scorer) });
    const place = scorer && h("span", { class: "tag" }, scorers.indexOf(scorer) + 1);
    return button([place, h("bdi", null, who.name)], scorer ? leave : () => add(who), {
      "aria-pressed": Boolean(scorer),
      // A slip of the finger must not wipe out a score.
      off: scorer?.rounds.some((entry) => Object.values(entry ?? {}).flat().length > 0),
    });
  };
  const typed = async (/** @type {string} */ name) => {
    if (!name) throw { error: t("pad.no_name") };
    add(findNamed(offered, name) ?? { name });
  };
  const another = () => askForName({ action: "pad.add" }, typed);
  const more = key
    ? someoneElseButton(key, add)
    : button(t("pad.add"), another, { icon: "plus", look: "quiet" });
  const picker = h("div", { class: "people-picker" }, offered.map(chip), more);
  return field(t("group.who"), t("pad.order"), picker);
}

/** @param {Keeper} keeper */
function ruleFields(keeper) {
  const { game, pad, options } = keeper;
  const decks = game.decks && !hasEntries(pad) ? keptDecks(game.name) : [];
  const list = {
    label: t("deck.label"),
    value: pad.deck,
    values: ["", ...decks.map(({ id }) => id)],
    name: (/** @type {string} */ id) => keptDeck(game.name, id)?.name ?? t("pad.by_points"),
  };
  const itsRules = (/** @type {string} */ deck) =>
    ownRules(game, keptDeck(game.name, deck)?.options);
  const fields = optionFields(game, options, (changed) =>
    keeper.change({ options: { ...pad.options, ...changed } }),
  );
  return [
    decks.length > 0 && select(list, (deck) => keeper.change({ deck, ...itsRules(deck) })),
    presetField(game, pad.preset, options, (preset) =>
      keeper.change({ ...itsRules(pad.deck), preset }),
    ),
    fields.length > 0 && foldedRules(departures(game, pad.preset, pad.options).length, fields),
  ];
}
