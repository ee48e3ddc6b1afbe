/** @file The people who share this device. Each has a name, an animal, and their own progress. */

import { confirmThen } from "../groups/confirm.js";
import { allKeys, ask } from "../groups/keys.js";
import { h } from "../kit/dom.js";
import { keyOfPlayer } from "../kit/personal.js";
import { fileUrl } from "../kit/place.js";
import { choosePlayer, currentPlayer, everyones, load, save } from "../kit/storage.js";
import { randomId } from "./attempts.js";
import { button, form, nameField, range } from "./controls.js";
import { openDialog } from "./dialog.js";
import { explain, t } from "./language.js";
import { tell } from "./notice.js";
import { go, redraw } from "./screen.js";

/** @typedef {{id: string, name: string, animal: number}} Player */

const ANIMALS = range(0, 5);

/** @param {string} id */
function playerCalled(id) {
  const [name, animal] = ["name", "animal"].map((key) => everyones.load(keyOfPlayer(id, key)));
  return { id, name: name ?? "", animal: animal ?? 0 };
}

/** @returns {Player[]} */
export function allPlayers() {
  const ids = everyones.keysUnder("of.").map((key) => key.split(".")[0]);
  return [...new Set(["", ...ids.sort()])].map(playerCalled);
}

/** With an animal that nobody has. @returns {Player} */
export function newPlayer() {
  const taken = allPlayers().map(({ animal }) => animal);
  const animal = ANIMALS.find((each) => !taken.includes(each)) ?? 0;
  return { id: `${Date.now()}${randomId().slice(0, 4)}`, name: "", animal };
}

/** @param {number} animal */
const picture = (animal) =>
  h("img", { class: "animal", src: fileUrl(`web/art/avatar-${animal}.svg`), alt: "" });

/** Shows who is playing, and leads to changing that. */
export function playerButton() {
  const me = playerCalled(currentPlayer());
  const label = [picture(me.animal), h("bdi", null, me.name || t("player.who"))];
  const open = () => (me.name || allPlayers().length > 1 ? openPlayers() : editPlayer(me));
  return button(label, open, { look: "floating player" });
}

function openPlayers() {
  const become = (/** @type {Player} */ { id }) => {
    choosePlayer(id);
    go("/");
  };
  const choice = (/** @type {Player} */ each) =>
    button(
      [picture(each.animal), h("bdi", null, each.name || t(`avatar.${each.animal}`))],
      () => become(each),
      {
        "aria-pressed": each.id === currentPlayer(),
      },
    );
  openDialog({
    title: () => t("player.who"),
    body: () => h("div", { class: "people-picker animals" }, allPlayers().map(choice)),
    foot: (close) => [
      button(t("player.edit"), () => [close(), editPlayer(playerCalled(currentPlayer()))], {
        icon: "pencil",
      }),
      button(t("player.add"), () => [close(), editPlayer(newPlayer())], { icon: "plus" }),
    ],
  });
}

/** @param {Player} player It is not stored until it is saved. */
function editPlayer(player) {
  const typed = { ...player };
  const pick = (/** @type {number} */ animal) => {
    typed.animal = animal;
    redraw();
  };
  const animal = (/** @type {number} */ each) =>
    button(picture(each), () => pick(each), {
      "aria-label": t(`animal.${each}`),
      "aria-pressed": each === typed.animal,
    });
  const keep = () => {
    choosePlayer(player.id);
    // A child who cannot write goes by their animal's name.
    const name = typed.name || t(`avatar.${typed.animal}`);
    if (load("name") !== name) renameInGroups(name);
    save("name", name);
    save("animal", typed.animal);
    go("/");
  };
  const remove = () => {
    const prefix = `of.${player.id}.`;
    for (const key of everyones.keysUnder(prefix)) everyones.save(prefix + key, null);
    choosePlayer("");
    go("/");
  };
  openDialog({
    title: () => t("player.who"),
    body: () =>
      form(
        { id: "player", class: "stack" },
        keep,
        h("div", { class: "people-picker animals" }, ANIMALS.map(animal)),
        nameField(t("page.your_name"), player.name, (name) => (typed.name = name), {
          placeholder: t(`avatar.${typed.animal}`),
        }),
      ),
    foot: () => [
      Boolean(player.id && player.name) &&
        button(t("player.remove"), () => confirmThen("player.remove", player, remove), {
          look: "quiet",
        }),
      button(t("lobby.save"), null, { look: "primary big", form: "player" }),
    ],
  });
}

/** In a group, the player is the person. @param {string} name */
function renameInGroups(name) {
  for (const key of allKeys()) {
    const asked = { person: key.person, body: { name } };
    ask(key, "POST /api/groups/{group}/people/{person}/rename", asked).catch((error) =>
      tell(explain(error)),
    );
  }
}
