/** @file A group's people, and what a person or the founder may do about them. */

import { download } from "../app/api.js";
import { button, iconButton } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { go } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { handOver } from "../lobby/handing-over.js";
import { confirmThen } from "./confirm.js";
import { dropKey } from "./keys.js";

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
  const given = { title: group.title };
  const goAway = async (/** @type {string} */ path) => {
    if (!(await following.attempt(path, {}))) return;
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
            careful("group.renew", renew),
            careful("group.delete", () => goAway("/delete")),
          ],
          careful("group.leave", () => goAway(`/people/${key.person}/remove`)),
        ),
      ),
    ),
  );
}

/**
 * @param {Following} following
 * @param {Group} group
 * @param {Person} person
 */
function personRow(following, { you, founder }, { person, name, device }) {
  /** @type {(path: string, words: string) => Promise<void>} */
  const giveLink = async (path, words) => {
    const given = await following.change(path);
    if (!given) return;
    const link = `group/${following.key.id}?key=${given.token}`;
    handOver(
      () => t(words),
      () => t(`${words}.help`, { name }),
      link,
    );
  };
  const giveOwn = () => giveLink(`/people/${person}/token`, "group.give_link");
  const letBack = () => confirmThen("group.let_back", { name }, giveOwn);
  const remove = () =>
    confirmThen("group.remove", { name }, () => following.change(`/people/${person}/remove`));
  const notes = [person === you && t("seat.you"), person === founder && t("group.founder")];
  const tools =
    person === you
      ? button(t("hand.title"), () => giveLink("/devices", "hand.title"), { icon: "device" })
      : following.isFounder && [
          device ? button(t("group.let_back"), letBack) : button(t("group.give_link"), giveOwn),
          iconButton("close", t("lobby.remove", { name }), remove),
        ];
  return h(
    "li",
    { key: person },
    h(
      "span",
      { class: "seat-name" },
      h("bdi", null, name),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    tools,
  );
}
