/** @file Where an invitation leads: a guest types a name and is seated. */

import { gameNamed, request } from "../app/api.js";
import { withAttempt } from "../app/attempts.js";
import { button, form, nameField, problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { explain, listOf, t, titleOf } from "../app/language.js";
import { link, paintWith, redraw } from "../app/screen.js";
import { keepTicket, ticketFor } from "../app/tickets.js";
import { transport } from "../app/transport.js";
import { coverOf } from "../home/games.js";
import { h } from "../kit/dom.js";
import { load, save } from "../kit/storage.js";
import { whoSeesAddress } from "./invite.js";

// Longer than it takes to learn of trouble with a relay or a route.
const STALE_MS = 10_000;

/**
 * If the table is on another device, says how the search for that stands, until it is found.
 * @param {HTMLElement} root
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function findHost(root, code, signal) {
  const { together } = transport;
  if (!together?.isElsewhere(code)) return;
  const found = together.reach(code, signal);
  const patience = AbortSignal.timeout(STALE_MS);
  patience.addEventListener("abort", redraw, { signal });
  paintWith(() => {
    const trouble = together.trouble(code);
    const stale = patience.aborted && !trouble && ` ${t("together.stale")}`;
    setTitle(t("together.finding"));
    drawFrame(
      root,
      "panel stack alone",
      h("h1", null, t("together.finding")),
      problem(trouble) || h("p", { role: "status" }, together.whyApart(code), stale),
      patience.aborted && link("/", { class: "button" }, t("page.home")),
      whoSeesAddress(),
    );
  });
  await found;
}

/**
 * @param {HTMLElement} root
 * @param {import("contract").TableSummary} table
 * @param {() => void} enter With a ticket, or else to watch.
 */
export function showJoin(root, { code, game, names, group }, enter) {
  const remembered = load("name") ?? "";
  let name = remembered;
  /** @type {unknown} */
  let failure = null;

  const sit = (/** @type {string} */ attempt) =>
    request("POST /api/tables/{code}/join", {
      code,
      body: { name, attempt, avatar: load("animal") },
    });
  const join = async () => {
    try {
      // Another tab may have sat down meanwhile.
      const { token } = ticketFor(code) ?? (await withAttempt(`table.${code}`, sit));
      keepTicket(code, { token });
      save("name", name);
      enter();
    } catch (error) {
      failure = error;
      redraw();
    }
  };
  const onType = (/** @type {string} */ typed) => {
    name = typed;
  };
  paintWith(() => {
    setTitle(titleOf(game));
    drawFrame(
      root,
      "panel alone join",
      coverOf(gameNamed(game)),
      form(
        { class: "stack" },
        join,
        h("h1", null, t("join.title", { game: titleOf(game) })),
        h("p", { class: "soft" }, t("join.with", { names: listOf(names.filter(Boolean)) })),
        group && h("p", { class: "soft" }, t("group.guest.help")),
        nameField(t("page.your_name"), remembered, onType, { enterkeyhint: "go" }),
        problem(failure ? explain(failure) : null),
        button(t("join.join"), null, { look: "primary big" }),
        button(t("join.watch"), enter, { look: "quiet", icon: "eye" }),
        whoSeesAddress(),
      ),
    );
  });
  root.querySelector("input")?.focus();
}
