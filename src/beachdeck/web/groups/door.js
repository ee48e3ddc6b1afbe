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
import { ask, idIn, keepKey, keyFor } from "./keys.js";
import { showGroupPage } from "./screen.js";

const LONGEST_TITLE = 60;

/**
 * @param {HTMLElement} root
 * @param {string} group An invitation, an id, or nothing to make a new group.
 * @param {string | null} token
 * @param {AbortSignal} signal
 */
export async function showGroup(root, group, token, signal) {
  const key = keyFor(group);
  try {
    if (token) return await takeOver(root, idIn(group), token, signal);
    if (key) return showGroupPage(root, key, signal);
    // An id is no invitation: it is the address that a member's page had.
    if (group && group === idIn(group)) return showProblem(root, () => t("refusal.not_in_group"));
    const path = `/api/groups/${encodeURIComponent(group)}`;
    const invited = group ? await request(`${path}/invitation`) : null;
    if (!signal.aborted) askToEnter(root, invited ? `${path}/join` : "/api/groups", invited?.title);
  } catch (error) {
    if (!signal.aborted) showProblem(root, () => explain(error));
  }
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
 * @param {string} path
 * @param {string} [title] That of the group to join. With none, a new group is made.
 */
function askToEnter(root, path, title) {
  const remembered = load("name") ?? "";
  const typed = { name: remembered, title: title ?? "" };
  /** @type {unknown} */
  let failure = null;
  const submit = async () => {
    try {
      const utc_offset = -new Date().getTimezoneOffset();
      const { group, person, token } = await request(path, { ...typed, utc_offset });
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
