/** @file A group's people, and what a person or the founder may do about them. */

import { download } from "../app/api.js";
import { button, fold, iconButton, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { go, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { handOver } from "../lobby/handing-over.js";
import { confirmThen } from "./confirm.js";
import { ask, dropKey } from "./keys.js";
import { askForName, someoneElseButton } from "./new-person.js";

/** @import { Following } from "./following.js" */
/** @import { GroupPage, PersonInfo } from "contract" */

/** @param {Pick<GroupPage, "group">} group */
export function invite({ group }) {
  handOver(
    () => t("group.invite"),
    () => t("group.invite.help"),
    `group/${group}`,
  );
}

/**
 * @param {Following} following
 * @param {GroupPage} group
 */
export function peoplePanel(following, group) {
  const { key, isFounder } = following;
  const count = group.tables.filter(({ phase }) => phase !== "lobby").length;
  const given = { title: group.title, count };
  const goAway = (/** @type {unknown} */ done) => {
    if (!done) return;
    dropKey(key);
    go("/");
  };
  const disband = () =>
    following
      .attempt("POST /api/groups/{group}/delete", { body: { end_games: count > 0 } })
      .then(goAway);
  const leave = () =>
    following
      .attempt("POST /api/groups/{group}/people/{person}/remove", { person: key.person })
      .then(goAway);
  const renew = async () => {
    const renewed = await following.change("POST /api/groups/{group}/renew", {});
    if (renewed) invite(renewed);
  };
  const saveResults = () =>
    download(`${group.title}.csv`, "GET /api/groups/{group}/results.csv", {
      group: key.id,
      token: key.token,
    }).catch((failure) => tell(explain(failure)));
  /** @type {(name: string, action: () => unknown) => ReturnType<typeof h>} */
  const careful = (name, action) => button(t(name), () => confirmThen(name, given, action));
  const rows = group.people.map((each) => personRow(following, group, each));
  const tools = [
    someoneElseButton(key, () => following.refresh()),
    isFounder && [
      button(t("group.download"), saveResults, { icon: "download" }),
      careful("group.recovery", () => giveLink(following, "group.recovery")),
      careful("group.renew", renew),
      careful("group.delete", disband),
    ],
    careful("group.leave", leave),
  ];
  const summary = [t("group.people"), h("small", null, rows.length)];
  const body = [h("ul", { class: "group-people" }, rows), h("div", { class: "row" }, tools)];
  return h("section", { class: "panel" }, fold(summary, h("div", { class: "stack" }, body)));
}

/**
 * What only the founder can see to: devices that ask to be let in, and a way back for themselves.
 * @param {Following} following
 * @param {GroupPage} group
 */
export function founderPanel(following, { requests, needs_recovery_link }) {
  const row = (/** @type {GroupPage["requests"][0]} */ { id, name, number }) => {
    const answer = (/** @type {boolean} */ allow) =>
      following.change("POST /api/groups/{group}/requests/{request}", {
        request: id,
        body: { allow },
      });
    return h(
      "div",
      { key: id, class: "row group-notice" },
      h("p", null, t("group.request", { name, number })),
      button(t("group.request.refuse"), () => answer(false), { once: true }),
      button(t("group.request.allow"), () => answer(true), { look: "primary", once: true }),
    );
  };
  const recovery = h(
    "div",
    { key: "recovery", class: "row group-notice" },
    h("p", null, t("group.recovery.offer")),
    button(t("group.recovery"), () => giveLink(following, "group.recovery")),
  );
  const notices = [...requests.map(row), ...(needs_recovery_link ? [recovery] : [])];
  return notices.length > 0 && h("section", { key: "founder", class: "panel stack" }, notices);
}

const LINKS = /** @type {const} */ ({
  "group.recovery": "POST /api/groups/{group}/recovery",
  "group.give_link": "POST /api/groups/{group}/people/{person}/token",
  "hand.title": "POST /api/groups/{group}/devices",
});

/**
 * @param {Following} following
 * @param {keyof typeof LINKS} words
 * @param {PersonInfo} [who]
 */
async function giveLink(following, words, who) {
  const given = await following.change(
    LINKS[words],
    /** @type {object} */ ({ person: who?.person }),
  );
  if (!given) return;
  handOver(
    () => t(words),
    () => t(`${words}.help`, { name: who?.name }),
    `group/${following.key.id}?key=${given.token}`,
  );
}

/**
 * @param {Following} following
 * @param {GroupPage} group
 * @param {PersonInfo} who
 */
function personRow(following, group, who) {
  const { person, name, device } = who;
  const isYou = person === group.you;
  const giveOwn = () => giveLink(following, "group.give_link", who);
  const letBack = () => confirmThen("group.let_back", { name }, giveOwn);
  const notes = [isYou && t("seat.you"), person === group.founder && t("group.founder")];
  const linkButton = isYou
    ? button(t("hand.title"), () => giveLink(following, "hand.title"))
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
 * @param {GroupPage} group
 * @param {PersonInfo} who
 */
function openPerson(following, { people, you }, { person, name }) {
  const others = people.filter((each) => each.person !== person);
  let [into] = others;
  const rename = () =>
    askForName({ action: "group.rename", name }, async (name) => {
      await ask(following.key, "POST /api/groups/{group}/people/{person}/rename", {
        person,
        body: { name },
      });
      await following.refresh();
    });
  const merge = () =>
    confirmThen("group.merge", { name, into: into.name }, () =>
      following.change("POST /api/groups/{group}/people/{person}/merge", {
        person,
        body: { into: into.person },
      }),
    );
  const remove = () =>
    confirmThen("group.remove", { name }, () =>
      following.change("POST /api/groups/{group}/people/{person}/remove", { person }),
    );
  if (!following.isFounder || !into) return rename();
  const pick = (/** @type {PersonInfo} */ picked) => {
    into = picked;
    redraw();
  };
  const field = {
    label: t("group.merge.into"),
    values: others,
    name: (/** @type {PersonInfo} */ each) => each.name,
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
