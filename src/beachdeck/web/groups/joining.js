/** @file The ways in to a group: making one, an invitation, and a link from another device. */

import { standAt } from "../app/address.js";
import { request } from "../app/api.js";
import { button, form, nameField, problem } from "../app/controls.js";
import { drawFrame, setTitle, showProblem } from "../app/frame.js";
import { explain, t } from "../app/language.js";
import { go, paintWith, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";
import { load, save } from "../kit/storage.js";
import { ask, idIn, isShutOut, keepKey, keyFor } from "./keys.js";
import { showGroupPage } from "./screen.js";

const LONGEST_TITLE = 60;

/**
 * @param {HTMLElement} root
 * @param {string} group An invitation, an id, or nothing to make a new group.
 * @param {string | null} token
 * @param {AbortSignal} signal
 */
export async function showGroup(root, group, token, signal) {
  const [id, key] = [idIn(group), keyFor(group)];
  try {
    if (!group) return askToEnter(root, (typed) => request("/api/groups", typed));
    if (token) return await takeOver(root, id, token, signal);
    if (group !== id) return await answerInvitation(root, group, signal);
    // An id is no invitation: it is the address that a member's page had.
    if (key) showGroupPage(root, key, signal);
    else showProblem(root, () => t("refusal.not_in_group"));
  } catch (error) {
    if (!signal.aborted) showProblem(root, () => explain(error));
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} invitation
 * @param {AbortSignal} signal
 */
async function answerInvitation(root, invitation, signal) {
  const key = keyFor(invitation);
  const holds = () => true;
  // Someone who was removed, and is asked back, still has their old key.
  if (key && (await ask(key, "").then(holds, (error) => !isShutOut(error)))) {
    return signal.aborted || enter(key);
  }
  // As a token, it stays out of the addresses that a proxy logs.
  const pass = { id: encodeURIComponent(idIn(invitation)), token: encodeURIComponent(invitation) };
  const { title } = await ask(pass, "/invitation");
  if (!signal.aborted) askToEnter(root, (typed) => ask(pass, "/join", typed), title);
}

/** @param {import("./keys.js").Key} key */
function enter(key) {
  keepKey(key);
  standAt(`/group/${key.id}`); // so that no secret stays in the history
  go(`/group/${key.id}`);
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {string} token
 * @param {AbortSignal} signal
 */
async function takeOver(root, id, token, signal) {
  /** @type {import("./types.js").Group} */
  const { title, you, people } = await ask({ id, token }, "");
  if (signal.aborted) return;
  const [key, held] = [{ id, token, person: you, title }, keyFor(id)];
  const [name, old] = [you, held?.person].map((id) => people.find((p) => p.person === id)?.name);
  if (!held || !old || held.person === you) return enter(key);
  // A founder who opens the link that they made for someone else would lose their own place.
  paintWith(() =>
    drawFrame(
      root,
      "panel stack alone",
      h("h1", null, title),
      h("p", null, t("group.switch.ask", { name, old })),
      button(t("group.switch.no", { old }), () => enter(held), { look: "primary big" }),
      button(t("group.switch.yes", { name }), () => enter(key), { look: "quiet" }),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {(typed: object) => Promise<any>} send
 * @param {string} [title] That of the group to join. With none, a new group is made.
 */
function askToEnter(root, send, title) {
  const remembered = load("name") ?? "";
  const typed = { name: remembered, title: title ?? "" };
  /** @type {unknown} */
  let failure = null;
  const submit = async () => {
    try {
      const utc_offset = -new Date().getTimezoneOffset();
      const { group, person, token } = await send({ ...typed, utc_offset });
      save("name", typed.name);
      enter({ id: idIn(group), token, person, title: typed.title });
    } catch (error) {
      failure = error;
      redraw();
    }
  };
  const heading = () => (title ? t("group.join.title", { title }) : t("group.new"));
  const naming = { maxlength: LONGEST_TITLE, required: true };
  paintWith(() => {
    setTitle(heading());
    drawFrame(
      root,
      "panel stack alone",
      h("img", { class: "emblem", src: fileUrl("web/art/trophy.svg"), alt: "" }),
      form(
        { class: "stack" },
        submit,
        h("h1", null, heading()),
        h("p", { class: "soft" }, t(title ? "group.join.help" : "group.new.help")),
        !title && nameField(t("group.title"), "", (text) => (typed.title = text), naming),
        nameField(t("page.your_name"), remembered, (text) => (typed.name = text)),
        problem(failure ? explain(failure) : null),
        button(t(title ? "group.join" : "group.make"), null, { look: "primary big" }),
      ),
    );
  });
}
