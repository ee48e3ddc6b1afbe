/** @file Before a score is kept: who plays, and by which rules. */

import { button, choice, select } from "../app/controls.js";
import { foldedRules, optionFields } from "../app/house-rules.js";
import { t } from "../app/language.js";
import { allPlayers } from "../app/players.js";
import { departures, ownRules, presetField } from "../app/presets.js";
import { redraw } from "../app/screen.js";
import { keptDeck, keptDecks } from "../decks/deck-store.js";
import { allKeys, groupPage, keyFor } from "../groups/keys.js";
import { askForName, findNamed, someoneElseButton } from "../groups/new-person.js";
import { h } from "../kit/dom.js";
import { hasEntries } from "./pads.js";

/** @import { Keeper } from "./keeper.js" */
/** @typedef {Omit<import("./pads.js").Scorer, "rounds">} Someone */

/** Makes a function that draws the fields. @param {Keeper} keeper */
export function setupFields(keeper) {
  /** By group. @type {Map<string, Someone[]>} */
  const known = new Map();
  const named = allPlayers().filter(({ name }) => name);
  known.set(
    "",
    named.map(({ id, name }) => ({ player: id, name })),
  );
  return () => {
    const { group } = keeper.pad;
    const key = keyFor(group);
    if (key && !known.has(group)) {
      known.set(group, []);
      const show = (/** @type {import("contract").GroupPage} */ { people }) => {
        known.set(
          group,
          people.map(({ person, name }) => ({ person, name })),
        );
        redraw();
      };
      // Saving says what is wrong, if the group cannot be had.
      groupPage(key).then(show, () => {});
    }
    return [groupField(keeper), peopleField(keeper, known.get(group) ?? []), ...ruleFields(keeper)];
  };
}

/** @param {Keeper} keeper */
function groupField(keeper) {
  const { pad } = keeper;
  const values = [...allKeys().map(({ id }) => id), ""];
  const name = (/** @type {string} */ id) => h("bdi", null, keyFor(id)?.title ?? t("group.none"));
  const field = { label: t("group.counts_for"), value: pad.group, values, name };
  const pick = (/** @type {string} */ group) =>
    group === pad.group || keeper.change({ group, scorers: [] });
  return values.length > 1 && !hasEntries(pad) && choice(field, pick);
}

/**
 * @param {Keeper} keeper
 * @param {Someone[]} offered Those who are added stay in it.
 */
function peopleField(keeper, offered) {
  const { scorers, group } = keeper.pad;
  const key = keyFor(group);
  for (const { rounds: _, ...who } of scorers) if (!findNamed(offered, who.name)) offered.push(who);
  const add = (/** @type {Someone} */ who) =>
    keeper.change((pad) => {
      if (!findNamed(pad.scorers, who.name)) pad.scorers.push({ ...who, rounds: [] });
    });
  const chip = (/** @type {Someone} */ who) => {
    const scorer = findNamed(scorers, who.name);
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
  return h(
    "div",
    { key: "people", class: "pad-line" },
    h(
      "div",
      { class: "field-label" },
      h("b", null, t("group.who")),
      h("small", null, t("pad.order")),
    ),
    h(
      "div",
      { class: "people-picker", role: "group", "aria-label": t("group.who") },
      offered.map(chip),
      key
        ? someoneElseButton(key, add)
        : button(t("pad.add"), another, { icon: "plus", look: "quiet" }),
    ),
  );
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
