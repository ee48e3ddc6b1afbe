/** @file The replay screen: opens a table's finished game, or a record from a file. */

import { here } from "../app/address.js";
import { gameNamed } from "../app/api.js";
import { problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { t } from "../app/language.js";
import { paintWith, redraw } from "../app/screen.js";
import { loadLook } from "../decks/published.js";
import { ask, keyFor } from "../groups/keys.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fileUrl } from "../kit/place.js";
import { reviewPath } from "../table/review.js";
import { loadBoard } from "../table/stage.js";
import { ReplayFrames } from "./frames.js";
import { fileRecord, seatsOf, tableRecord, whyNotOpened } from "./source.js";
import { ReplayViewer } from "./viewer.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function showReplay(root, signal) {
  const { query } = here();
  const [code, key] = [query.get("table"), keyFor(query.get("group"))];
  const number = (/** @type {string} */ name) =>
    /^\d{1,9}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : null;
  let busy = false;
  /** @type {unknown} */
  let failure = null;

  /** @param {Promise<unknown>} source */
  const open = async (source) => {
    [busy, failure] = [true, null];
    redraw();
    try {
      const record = await source;
      const move = number("move") ?? 0;
      const [seat, better] = [number("seat"), query.get("better")];
      const replay = await ReplayFrames.of(record, seat === null ? null : { seat, move }, signal);
      const advised = better && replay.seen?.moves.includes(better);
      const at = move || advised ? replay.after(move) : 0;
      await replay.fetch(at);
      const board = await loadBoard(gameNamed(replay.setup.game), signal);
      // A record only names its edition, and replays the same if the host no longer has it.
      const { edition } = /** @type {{edition?: unknown}} */ (record);
      if (typeof edition === "string" && (await loadLook(edition))) replay.setup.edition = edition;
      if (signal.aborted) return;
      const origin = {
        seats: seatsOf(record),
        you: number("you"),
        back: code ? backPath(code, query, seat) : key ? `/group/${key.id}` : "/",
        at,
        better: advised ? better : null,
      };
      const viewer = new ReplayViewer(root, replay, board, origin, signal);
      paintWith(() => viewer.paint());
    } catch (error) {
      if (signal.aborted) return;
      [busy, failure] = [false, error];
      redraw();
    }
  };
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) void open(fileRecord(file));
    target.value = ""; // so that the same file can be chosen again, once it is mended
  };
  paintWith(() => {
    setTitle(t("replay.title"));
    const picker = h("input", { type: "file", class: "unseen", accept: ".json", onchange });
    drawFrame(
      root,
      "panel stack alone",
      h("img", { class: "emblem", src: fileUrl("web/art/logo.svg"), alt: "" }),
      h("h1", null, t("replay.title")),
      h("p", { class: "soft", role: "status" }, t(busy ? "page.loading" : "replay.help")),
      problem(failure ? whyNotOpened(failure) : null),
      h(
        "label",
        { class: "button primary big", hidden: busy },
        icon("open"),
        t("replay.choose"),
        picker,
      ),
    );
  });
  if (code) void open(tableRecord(code, query.get("game") ?? "1"));
  else if (key)
    void open(
      ask(key, "GET /api/groups/{group}/results/{result}/record", {
        result: query.get("result") ?? "",
      }),
    );
}

/**
 * @param {string} code
 * @param {URLSearchParams} query
 * @param {number | null} seat Whose review led here, if one did.
 */
function backPath(code, query, seat) {
  if (seat !== null) return reviewPath(code, Number(query.get("game")), seat);
  return query.get("back") === "table" ? `/t/${encodeURIComponent(code)}` : "/";
}
