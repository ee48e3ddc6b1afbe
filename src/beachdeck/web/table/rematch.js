/** @file Calls back a player who left a finished table, when the others start another game. */

import { here } from "../app/address.js";
import { Refused, request } from "../app/api.js";
import { iconButton } from "../app/controls.js";
import { t, titleOf } from "../app/language.js";
import { link } from "../app/screen.js";
import { amendTicket, tickets } from "../app/tickets.js";
import { create, h, render } from "../kit/dom.js";

const ASK_MS = 4000;
const LIKELY_MS = 30 * 60_000;

const banner = create(h("div", { class: "rematch-place", role: "status" }));
/** @type {string | null} */
let shown = null;

/** It asks, and keeps no socket, since that would count the player as being at the table. */
export function watchForRematch() {
  document.body.prepend(banner);
  const ask = async () => {
    const last = tickets().find((ticket) => ticket.rematch);
    const recent = last && Date.now() - (last.time ?? 0) < LIKELY_MS;
    if (recent && !document.hidden && !isAt(last.code)) await askAfter(last.code);
    setTimeout(ask, ASK_MS);
  };
  void ask();
}

/** @param {string} code */
export function hideRematch(code) {
  if (code === shown) render(banner);
}

/** @param {string} code */
async function askAfter(code) {
  try {
    const { game, phase } = await request("GET /api/tables/{code}", { code });
    if (phase === "over" || isAt(code)) return;
    amendTicket(code, { rematch: false, done: false });
    show(code, game);
  } catch (failure) {
    if (failure instanceof Refused && failure.status === 404) amendTicket(code, { rematch: false });
  }
}

/** @param {string} code */
function isAt(code) {
  const { section, name } = here();
  return section === "t" && name.toUpperCase() === code;
}

/**
 * @param {string} code
 * @param {string} game
 */
function show(code, game) {
  shown = code;
  render(
    banner,
    h(
      "div",
      { class: "rematch" },
      h("p", null, t("rematch.begun", { game: titleOf(game) })),
      link(`/t/${code}`, { class: "button sunny" }, t("rematch.join")),
      iconButton("close", t("page.close"), () => hideRematch(code)),
    ),
  );
}
