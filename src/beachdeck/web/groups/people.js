/** @file A group's people, and what a person or the founder may do about them. */

import { download } from "../app/api.js";
import { button, iconButton, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { go, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { handOver } from "../lobby/handing-over.js";
import { confirmThen } from "./confirm.js";
import { ask, dropKey } from "./keys.js";
import { askForName } from "./new-person.js";

/** @import { Following } from "./following.js" */
/** @import { Group, Person } from "./types.js" */

/** @param {Pick<Group, "group">} group */
export function invite({ group }) {
  handOver(
    () => t("group.invite"),
    () => t("group.invite.help"),
    `group/${group}`,
  );
}

/**
 * @param {Following} following
 * @param {Group} group
 */
export function peoplePanel(following, group) {
  const { key, isFounder } = following;
  const count = group.tables.filter(({ phase }) => phase !== "lobby").length;
  const given = { title: group.title, count };
  const goAway = async (/** @type {string} */ path, body = {}) => {
    if (!(await following.attempt(path, body))) return;
    dropKey(key);
    go("/");
  };
  const renew = async () => {
    const renewed = await following.change("/renew");
    if (renewed) invite(renewed);
  };
  const saveResults = () =>
    download(
      `${group.title}.csv`,
      `/api/groups/${key.id}/results.csv`,
      undefined,
      undefined,
      key.token,
    ).catch((failure) => tell(explain(failure)));
  /** @type {(name: string, action: () => unknown) => ReturnType<typeof h>} */
  const careful = (name, action) => button(t(name), () => confirmThen(name, given, action));
  return h(
    "section",
    { class: "panel stack" },
    h(
      "details",
      { class: "fold" },
      h("summary", null, t("group.people"), h("small", null, group.people.length)),
      h(
        "div",
        { class: "stack" },
        h(
          "ul",
          { class: "group-people" },
          group.people.map((each) => personRow(following, group, each)),
        ),
        h(
          "div",
          { class: "group-tools" },
          isFounder && [
            button(t("group.download"), saveResults, { icon: "download" }),
            careful("group.recovery", () => giveLink(following, "/recovery", "group.recovery")),
            careful("group.renew", renew),
            careful("group.delete", () => goAway("/delete", { end_games: count > 0 })),
          ],
          careful("group.leave", () => goAway(`/people/${key.person}/remove`)),
        ),
      ),
    ),
  );
}

/**
 * What only the founder can see to: devices that ask to be let in, and a way back for themselves.
 * @param {Following} following
 * @param {Group} group
 */
export function founderPanel(following, { requests, needs_recovery_link }) {
  const row = (/** @type {Group["requests"][0]} */ { id, name, number }) => {
    const answer = (/** @type {boolean} */ allow) => following.change(`/requests/${id}`, { allow });
    return h(
      "div",
      { key: id, class: "group-notice" },
      h("p", null, t("group.request", { name, number })),
      button(t("group.request.refuse"), () => answer(false)),
      button(t("group.request.allow"), () => answer(true), { look: "primary" }),
    );
  };
  const recovery = h(
    "div",
    { key: "recovery", class: "group-notice" },
    h("p", null, t("group.recovery.offer")),
    button(t("group.recovery"), () => giveLink(following, "/recovery", "group.recovery")),
  );
  const notices = [...requests.map(row), ...(needs_recovery_link ? [recovery] : [])];
  return notices.length > 0 && h("section", { key: "founder", class: "panel stack" }, notices);
}

/**
 * @param {Following} following
 * @param {string} path Of the call that makes its token.
 * @param {string} words
 * @param {string} [name]
 */
async function giveLink(following, path, words, name) {
  const given = await following.change(path);
  if (!given) return;
  handOver(
    () => t(words),
    () => t(`${words}.help`, { name }),
    `group/${following.key.id}?key=${given.token}`,
  );
}

/**
 * @param {Following} following
 * @param {Group} group
 * @param {Person} who
 */
function personRow(following, group, who) {
  const { person, name, device } = who;
  const isYou = person === group.you;
  const giveOwn = () => giveLink(following, `/people/${person}/token`, "group.give_link", name);
  const letBack = () => confirmThen("group.let_back", { name }, giveOwn);
  const notes = [isYou && t("seat.you"), person === group.founder && t("group.founder")];
  const linkButton = isYou
    ? button(t("hand.title"), () => giveLink(following, "/devices", "hand.title"))
    : button(t(device ? "group.let_back" : "group.give_link"), device ? letBack : giveOwn);
  return h(
    "li",
    { key: person },
    h(
      "span",
      { class: "seat-name" },
      h("bdi", null, name),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    (isYou || following.isFounder) && [
      linkButton,
      iconButton("pencil", t("group.person.open", { name }), () =>
        openPerson(following, group, who),
      ),
    ],
  );
}

/**
 * @param {Following} following
 * @param {Group} group
 * @param {Person} who
 */
function openPerson(following, { people, you }, { person, name }) {
  const others = people.filter((each) => each.person !== person);
  let [into] = others;
  const rename = () =>
    askForName({ action: "group.rename", name }, async (name) => {
      await ask(following.key, `/people/${person}/rename`, { name });
      await following.refresh();
    });
  const merge = () =>
    confirmThen("group.merge", { name, into: into.name }, () =>
      following.change(`/people/${person}/merge`, { into: into.person }),
    );
  const remove = () =>
    confirmThen("group.remove", { name }, () => following.change(`/people/${person}/remove`));
  if (!following.isFounder || !into) return rename();
  const pick = (/** @type {Person} */ picked) => {
    into = picked;
    redraw();
  };
  const field = {
    label: t("group.merge.into"),
    values: others,
    name: (/** @type {Person} */ each) => each.name,
  };
  openDialog({
    title: () => name,
    body: (close) => [
      button(t("group.rename"), () => [close(), rename()], { icon: "pencil" }),
      person !== you && button(t("group.remove"), () => [close(), remove()], { icon: "close" }),
      h("b", null, field.label),
      select({ ...field, value: into }, pick),
      button(t("group.merge"), () => [close(), merge()], { icon: "friends" }),
    ],
  });
}
