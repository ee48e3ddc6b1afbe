/** @file Reads the status aloud, with the news and why a tap was refused. */

import { iconButton } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { isReading, readForTable, speak, stopSpeaking } from "../app/speech.js";
import { namesCard, reworded } from "./status.js";

/** @import { Message, Refusal } from "../kit/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Status } from "./status.js" */

export class Reader {
  #session;
  /** The last status, and the situation that it was said in. */
  #said = { text: "", at: /** @type {unknown} */ (null) };

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    readForTable(session.table.junior, signal);
  }

  /**
   * Says whatever is new.
   * @param {Status} status
   * @param {Message[]} events
   */
  follow(status, events) {
    const { state } = this.#session;
    const text = isReading() ? (status.aloud ?? status.text) : "";
    // In a race `at` changes with each grab, and the prompt does not.
    const at = this.#session.racing || !state.moves.length ? null : state.at;
    const fresh = text !== this.#said.text || at !== this.#said.at;
    this.#said = { text, at };
    if (fresh && (status.tone === "alarm" || status.hint)) stopSpeaking();
    const news = events.flatMap((event) => reworded(this.#session, "event", event) || []);
    speak([...news.slice(-1), fresh && text].filter(Boolean).join(" "));
  }

  /** A rival must not hear one that would give a hidden card away. @param {Refusal} refusal */
  refused(refusal) {
    const { words, overheard } = this.#session;
    const unsaid = words.has("aloud.unsaid") ? words.text("aloud.unsaid").split(" ") : [];
    const telling = namesCard(refusal.reason) || unsaid.includes(refusal.reason?.type ?? "");
    interrupt(telling && overheard ? t("aloud.not_that") : explain(refusal, words));
  }

  /** @param {string} text Why the board itself turned a tap down. */
  told(text) {
    interrupt(this.#session.overheard ? t("aloud.not_that") : text);
  }

  /** For whoever missed it. */
  repeatButton() {
    const again = () => interrupt(this.#said.text);
    return isReading() && iconButton("speaker", t("aloud.again"), again, { look: "quiet repeat" });
  }
}

/** @param {string} text */
function interrupt(text) {
  stopSpeaking();
  speak(text);
}
