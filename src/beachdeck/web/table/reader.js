/**
 * @file Chooses what is read aloud at a table.
 *
 * A rival may be in the room, so among people nothing is said that depends on a hidden card. A
 * board's own words may, and so may the refusals that the game's `aloud.unsaid` lists.
 * docs/translating.md has the catalogue's other keys.
 */

import { iconButton } from "../app/controls.js";
import { explain, t } from "../app/language.js";
import { isReading, readForTable, speak, stopSpeaking } from "../app/speech.js";
import { headline } from "./results.js";

/** @import { Message, Refusal } from "../kit/types.js" */
/** @import { Session } from "./session.js" */

export class Reader {
  #session;
  /** The last prompt, and the situation that it was said in. */
  #said = { text: "", at: /** @type {unknown} */ (null) };
  /** The board's own prompt before anything was tapped. */
  #opening = { text: /** @type {string | null} */ (null), at: /** @type {unknown} */ (null) };

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    readForTable(session.table.junior, signal);
  }

  /**
   * Says what is new of these events and of the prompt.
   * @param {Message[]} events
   * @param {string | null} fromBoard The board's own prompt.
   * @param {string | false} [cover] What the cover says, while it is up.
   */
  follow(events, fromBoard, cover) {
    const { state, game } = this.#session;
    const text = isReading() ? cover || this.#prompt(fromBoard) : "";
    // In a race `at` changes with each grab, and the prompt does not.
    const at = game.real_time || !state.moves.length ? null : state.at;
    const fresh = text !== this.#said.text || at !== this.#said.at;
    this.#said = { text, at };
    const news = events.flatMap((event) => this.#reworded("event", event) || []);
    speak([...news.slice(-1), fresh && text].filter(Boolean).join(" "));
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    const { words } = this.#session;
    const unsaid = words.has("aloud.unsaid") ? words.text("aloud.unsaid").split(" ") : [];
    const telling = namesCard(refusal.reason) || unsaid.includes(refusal.reason?.type ?? "");
    this.#interrupt(telling && this.#overheard ? t("aloud.not_that") : explain(refusal, words));
  }

  /** @param {string} text Why the board itself turned a tap down. */
  told(text) {
    this.#interrupt(this.#overheard ? t("aloud.not_that") : text);
  }

  /** For whoever missed it. */
  repeatButton() {
    const { text } = this.#said;
    const again = () => this.#interrupt(text || t("aloud.wait"));
    return isReading() && iconButton("speaker", t("aloud.again"), again, { look: "quiet repeat" });
  }

  /** Whether there are secrets, and people to keep them from. */
  get #overheard() {
    const { company, shared, game } = this.#session;
    return (company || shared) && !game.face_to_face;
  }

  /**
   * Empty while there is nothing for this player to do.
   * @param {string | null} fromBoard
   */
  #prompt(fromBoard) {
    const session = this.#session;
    const { state, words } = session;
    if (session.offline || state.next !== null) return "";
    if (state.over) return headline(session);
    if (state.lesson?.say) return words.text(state.lesson.say);
    if (!session.awaited) return "";
    if (state.phase === "pause") return t("aloud.ready");
    if (state.at !== this.#opening.at) this.#opening = { text: fromBoard, at: state.at };
    if (fromBoard !== null && !this.#overheard) return fromBoard;
    if (fromBoard !== this.#opening.text) return t("aloud.go_on");
    const { prompt } = state.view;
    if (this.#overheard && namesCard(prompt)) return t("table.your_turn");
    return this.#reworded("prompt", prompt) || words.say("prompt", prompt);
  }

  /**
   * @param {string} section
   * @param {Message} message
   */
  #reworded(section, message) {
    const { words } = this.#session;
    const key = `aloud.${section}.${message.type}`;
    return words.has(key) && words.text(key, { ...message, others: this.#overheard });
  }

  /** @param {string} text */
  #interrupt(text) {
    stopSpeaking();
    speak(text);
  }
}

/** @param {Message | undefined} message */
function namesCard(message) {
  return ["card", "other", "cards"].some((name) => message?.[name]);
}
