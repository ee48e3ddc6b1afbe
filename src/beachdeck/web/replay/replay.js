/** @file The replay screen: opens a table's finished game, or a record from a file. */

import { here } from "../app/address.js";
import { gameNamed } from "../app/api.js";
import { problem } from "../app/controls.js";
import { drawFrame, setTitle } from "../app/frame.js";
import { icon } from "../app/icons.js";
import { explain, t } from "../app/language.js";
import { paintWith, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";
import { loadBoard } from "../table/stage.js";
import { Projector } from "./projector.js";
import { filmOf, tableRecord } from "./source.js";

/** @import { Seat } from "../kit/types.js" */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function showReplay(root, signal) {
  const { query } = here();
  const code = query.get("table");
  let busy = false;
  /** @type {unknown} */
  let failure = null;

  /** @param {Promise<{record: unknown, seats?: Seat[]}>} source */
  const open = async (source) => {
    [busy, failure] = [true, null];
    redraw();
    try {
      const { record, seats } = await source;
      const film = await filmOf(record);
      const board = await loadBoard(gameNamed(film.setup.game), signal);
      if (signal.aborted) return;
      const back = code ? `/t/${encodeURIComponent(code)}` : "/";
      const projector = new Projector(root, film, board, { seats, back }, signal);
      projector.seekMove(Number(query.get("move")));
      paintWith(() => projector.paint());
    } catch (error) {
      [busy, failure] = [false, error];
      redraw();
    }
  };
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) void open(readRecord(file));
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
      problem(failure ? explain(failure) : null),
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
}

/** @param {File} file */
async function readRecord(file) {
  try {
    return { record: JSON.parse(await file.text()) };
  } catch {
    throw { error: t("replay.not_a_record", { name: file.name }) };
  }
}
