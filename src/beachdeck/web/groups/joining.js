/** @file The ways in to a group: making one, an invitation, and a link from another device. */

import { standAt } from "../app/address.js";
import { request } from "../app/api.js";
import { withAttempt } from "../app/attempts.js";
import { button, fallible, form, nameField } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { showPanel, showProblem } from "../app/frame.js";
import { explain, t } from "../app/language.js";
import { allPlayers, newPlayer } from "../app/players.js";
import { go, link } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { choosePlayer, load, save } from "../kit/storage.js";
import { ask, groupPage, idIn, isShutOut, keepKey, keyFor, timeZone } from "./keys.js";
import { findNamed } from "./new-person.js";
import { showGroupPage } from "./screen.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Key } from "./keys.js" */
/** @import { Named } from "contract" */

const LONGEST_TITLE = 60;
const ASK_MS = 2000;

/**
 * @param {HTMLElement} root
 * @param {string} group An invitation, an id, or nothing to make a new group.
 * @param {string | null} token
 * @param {AbortSignal} signal
 */
export async function showGroup(root, group, token, signal) {
  const [id, key] = [idIn(group), keyFor(group)];
  try {
    if (!group) return offerToFound(root);
    if (token) return await openLink(root, id, token, signal);
    if (group !== id) return await answerInvitation(root, group, signal);
    // An id is no invitation: it is the address that a member's page had.
    if (key) showGroupPage(root, key, signal);
    else showProblem(root, () => t("refusal.not_in_group"));
  } catch (error) {
    if (!signal.aborted) showProblem(root, () => explain(error));
  }
}

/** @param {Pick<Key, "id" | "token">} key */
const holderOf = (key) => ask(key, "GET /api/groups/{group}/holder", {});

/** @param {Key} key */
function enter(key) {
  keepKey(key);
  standAt(`/group/${key.id}`); // so that no secret stays in the history
  go(`/group/${key.id}`);
}

/** @param {HTMLElement} root */
function offerToFound(root) {
  const typed = { name: load("name") ?? "", title: "" };
  const found = async () => {
    const { group, person, token } = await withAttempt("group", (attempt) =>
      request("POST /api/groups", { body: { ...typed, time_zone: timeZone(), attempt } }),
    );
    save("name", typed.name);
    enter({ id: idIn(group), token, person, title: typed.title });
  };
  const naming = { maxlength: LONGEST_TITLE, required: true };
  const heading = () => t("group.new");
  showForm(root, heading, "group.make", found, () => [
    h("p", { class: "soft" }, t("group.new.help")),
    nameField(t("group.title"), "", (text) => (typed.title = text), naming),
    nameField(t("page.your_name"), load("name") ?? "", (text) => (typed.name = text)),
  ]);
}

/**
 * @param {HTMLElement} root
 * @param {string} invitation
 * @param {AbortSignal} signal
 */
async function answerInvitation(root, invitation, signal) {
  const [id, held] = [idIn(invitation), keyFor(invitation)];
  const holds = () => true;
  // Someone who was removed, and is asked back, still has their old key.
  if (held && (await groupPage(held).then(holds, (error) => !isShutOut(error)))) {
    return signal.aborted || enter(held);
  }
  // As a token, it stays out of the addresses that a proxy logs.
  const pass = { id, token: encodeURIComponent(invitation) };
  const { title, founder, people } = await ask(pass, "GET /api/groups/{group}/invitation", {});
  if (signal.aborted) return;
  const foundersName = people.find((each) => each.person === founder)?.name ?? "";

  const join = (/** @type {{name: string} | {person: string}} */ who) =>
    withAttempt(`group.${id}`, async (attempt) => {
      const { person, token } = await ask(pass, "POST /api/groups/{group}/join", {
        body: { ...who, attempt },
      });
      const key = { id, token, person, title };
      if ("person" in who) {
        save(`attempt.as.${id}`, person); // so that a reload goes on waiting
        const waiting = awaitConsent(root, key, person === founder ? null : foundersName, signal);
        await waiting.finally(() => save(`attempt.as.${id}`, null));
      }
      save("name", "name" in who ? who.name : people.find((each) => each.person === person)?.name);
      if (!signal.aborted) enter(key);
    });
  const attempt = (/** @type {Parameters<typeof join>[0]} */ who) =>
    join(who).catch((error) => signal.aborted || showProblem(root, () => explain(error)));

  const awaited = load(`attempt.as.${id}`);
  if (awaited) return attempt({ person: awaited });

  let name = load("name") ?? "";
  const submit = () => {
    const same = findNamed(people, name);
    return same ? askIfSame(same, attempt, name) : join({ name });
  };
  const pick = (/** @type {Named} */ { person, name }) =>
    button(h("bdi", null, name), () => attempt({ person }));
  const heading = () => t("group.join.title", { title });
  showForm(root, heading, "group.join", submit, () => [
    h("p", { class: "soft" }, t("group.join.help")),
    h("div", { class: "people-picker" }, people.map(pick)),
    h("p", { class: "soft" }, t("group.join.new")),
    nameField(t("page.your_name"), load("name") ?? "", (text) => (name = text)),
  ]);
}

/**
 * @param {Named} same
 * @param {(who: {name: string} | {person: string}) => unknown} join
 * @param {string} typed
 */
function askIfSame({ person, name }, join, typed) {
  openDialog({
    title: () => t("group.join.help"),
    body: (close) => [
      h("p", null, t("group.join.same", { name })),
      button(t("group.join.same.yes", { name }), () => [close(), join({ person })], {
        look: "primary",
      }),
      button(t("group.join.same.no", { name }), () => [close(), join({ name: typed })]),
    ],
  });
}

/**
 * Resolves once the founder has let this device in.
 * @param {HTMLElement} root
 * @param {Key} key
 * @param {string | null} founder Their name; null if that is who this device says it is.
 * @param {AbortSignal} signal
 */
async function awaitConsent(root, key, founder, signal) {
  const heading = () => key.title;
  for (;;) {
    const holder = await holderOf(key).catch((error) => {
      if (isShutOut(error)) throw { error: t("group.waiting.refused") };
    });
    signal.throwIfAborted();
    if (holder?.kind === "device") return;
    const words = founder === null ? "group.waiting.founder" : "group.waiting";
    if (holder)
      showPanel(root, "trophy", heading, () => [
        h("p", { role: "status" }, t(words, { founder, name: holder.name })),
        h("p", { class: "request-number" }, holder.number),
        link("/", { class: "button quiet" }, t("group.cancel")),
      ]);
    await new Promise((done) => setTimeout(done, ASK_MS));
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {string} token
 * @param {AbortSignal} signal
 */
async function openLink(root, id, token, signal) {
  const { title, person, name, kind } = await holderOf({ id, token });
  const held = keyFor(id);
  const old = held && (await holderOf(held).catch(() => null));
  const become = async () => {
    // A recovery link stays where it is kept, and the device gets a key of its own.
    const own =
      kind === "recovery"
        ? (await ask({ id, token }, "POST /api/groups/{group}/devices", {})).token
        : token;
    save("name", name);
    if (!signal.aborted) enter({ id, token: own, person, title });
  };
  if (signal.aborted) return;
  if (!held || !old) return become();
  if (old.person === person) return enter(held);
  // Whoever has the device keeps their place, and the link's person is another of its players.
  const playAs = () => {
    const known = allPlayers().find((each) => keyFor(id, each.id)?.person === person);
    const free = allPlayers().filter((each) => !keyFor(id, each.id));
    const player = known ?? findNamed(free, name) ?? newPlayer();
    choosePlayer(player.id);
    save("animal", player.animal);
    return become();
  };
  const heading = () => title;
  showPanel(root, "trophy", heading, () => [
    h("p", null, t("group.switch.ask", { name, old: old.name })),
    button(t("group.switch.no", { old: old.name }), () => enter(held), { look: "primary big" }),
    button(t("group.switch.yes", { name }), playAs, { look: "quiet" }),
  ]);
}

/**
 * @param {HTMLElement} root
 * @param {() => string} heading
 * @param {string} action The key of its button's words.
 * @param {() => unknown} send
 * @param {() => Child[]} fields
 */
function showForm(root, heading, action, send, fields) {
  const { submit, note } = fallible(send);
  const press = () => button(t(action), null, { look: "primary big" });
  showPanel(root, "trophy", heading, () => [
    form({ class: "stack" }, submit, ...fields(), note(), press()),
  ]);
}
