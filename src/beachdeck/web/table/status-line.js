/** @file Draws the status above the board, where a screen reader announces it too. */

import { button } from "../app/controls.js";
import { t, titleOf } from "../app/language.js";
import { share } from "../app/share.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { spoken } from "../kit/seats.js";
import { outsideAddress } from "../lobby/invite.js";
import { openResults } from "./results.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Status } from "./status.js" */

/**
 * @param {Session} session
 * @param {Status} status
 * @param {...Child} before
 */
export function statusLine(session, { text, tone, action, hint }, ...before) {
  const { step = 0, steps = 0 } = session.state.lesson ?? {};
  return [
    h(
      "div",
      { class: ["status-line", tone] },
      ...before,
      h("p", { id: "prompt", role: "status" }, text),
      action && actionButton(session, action),
    ),
    step < steps &&
      h("progress", { key: "lesson", value: step, max: steps, "aria-label": t("lesson.progress") }),
    h("div", { key: "hint", class: "hint-place", role: "status" }, hint && hintLine(hint)),
  ];
}

/**
 * @param {Session} session
 * @param {NonNullable<Status["action"]>} action
 */
function actionButton(session, action) {
  const key = action.type;
  const [send, next] = [
    () => session.send(action.type === "stand_in" ? action : { type: "ready" }),
    { key, "data-next": true },
  ];
  if (key === "stand_in") return button(t("table.stand_in"), send, { key });
  if (key === "nudge") return button(t("evening.nudge"), () => nudge(session), { key });
  if (key === "hide") return button(t("cover.hide"), () => session.handover.finish(), next);
  if (key === "ready")
    return button(t("table.ready"), send, { ...next, look: "sunny", icon: "play" });
  return button(t("results.open"), () => openResults(session), { key, look: "sunny" });
}

/** @param {Session} session */
function nudge({ game, table }) {
  const text = t("evening.nudge.text", { game: titleOf(game.name) });
  return share({ text, url: `${outsideAddress()}/t/${table.code}` });
}

/** @param {NonNullable<Status["hint"]>} hint */
function hintLine({ move, marked, why }) {
  const named = h("b", null, icon("hint"), move);
  return h("p", { class: "hint" }, named, marked && spoken(` ${marked}.`), why && ` ${why}`);
}
