/** @file At an untimed table, shows a player who comes back what has happened without them. */

import { button } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { topDialog } from "../app/screen.js";
import { linesOf, logList } from "./log.js";

/** @import { Story } from "./log.js" */
/** @import { Session } from "./session.js" */

export class Recap {
  /** How much of the log each seat has had before its eyes. @type {Map<number | null, number>} */
  #watched = new Map();

  /**
   * Call it whenever a seat's cards are drawn.
   * @param {Session} session
   * @param {Story} story
   * @param {number} live How many events are being shown as they happen.
   */
  follow({ state, offline }, story, live) {
    if (document.hidden || offline) return;
    const from = Math.max(state.seen ?? Infinity, this.#watched.get(state.seat) ?? 0);
    this.#watched.set(state.seat, story.log.length);
    const missed = story.log.slice(from, story.log.length - live);
    const news = linesOf(missed, story.words).some(
      ({ seat }) => ![null, state.seat].includes(seat),
    );
    if (news && !topDialog()) open({ ...story, log: story.log.slice(state.seen) });
  }
}

/** @param {Story} story */
function open(story) {
  openDialog({
    title: () => t("untimed.since"),
    look: "log-sheet",
    body: () => logList(story),
    foot: (close) =>
      button(t("untimed.carry_on"), close, { look: "primary big", icon: "play", "data-focus": "" }),
  });
}
