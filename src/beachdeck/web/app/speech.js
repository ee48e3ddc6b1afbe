/** @file The browser's own voice, and the switch that turns it on. */

import { isMuted } from "../kit/sound.js";
import { load, save } from "../kit/storage.js";
import { language } from "./language.js";
import { redraw } from "./screen.js";
import { chooseVoice, tagOf } from "./voices.js";

const RATE = 0.95;
const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

let forChildren = false;
/** What is said once the voice is free. Only the latest is kept, so that it never falls behind. */
let waiting = "";
/** Held here, or a browser may collect it and never say that it has ended. */
let utterance;

// Some browsers list their voices only a while after they are first asked.
speech?.getVoices();
speech?.addEventListener("voiceschanged", redraw);

/** The one for the reader's language, if there is one. */
export function voice() {
  return chooseVoice(speech?.getVoices() ?? [], language(), navigator.languages);
}

/**
 * The switch is on by itself at a table for small children, until the signal aborts.
 * @param {boolean} junior
 * @param {AbortSignal} signal
 */
export function readForTable(junior, signal) {
  forChildren = junior;
  signal.addEventListener("abort", () => {
    forChildren = false;
    stopSpeaking();
  });
}

/** A remote voice is sent the players' names, so it reads only for someone who switched it on. */
export function isReading() {
  const [wish, chosen] = [load("read_aloud"), voice()];
  if (!chosen) return false;
  return chosen.localService ? Boolean(wish ?? byItself()) : wish === true;
}

/** @param {boolean} on */
export function setReading(on) {
  const local = voice()?.localService;
  const wish = on && local ? "on this device" : on;
  save("read_aloud", on === Boolean(local && byItself()) ? null : wish);
  if (!on) stopSpeaking();
}

/**
 * Says something once what is being said has ended.
 * @param {string} text
 */
export function speak(text) {
  waiting = text || waiting;
  if (!speech?.speaking) sayWhatWaits();
}

export function stopSpeaking() {
  waiting = "";
  if (speech?.speaking) speech.cancel();
}

function byItself() {
  return forChildren && !isMuted();
}

function sayWhatWaits() {
  const text = waiting;
  waiting = "";
  if (text && isReading()) utter(text);
}

/** @param {string} text */
function utter(text) {
  const chosen = voice();
  utterance = new SpeechSynthesisUtterance(text);
  if (chosen) Object.assign(utterance, { voice: chosen, lang: tagOf(chosen), rate: RATE });
  Object.assign(utterance, { onend: sayWhatWaits, onerror: sayWhatWaits });
  speech?.speak(utterance);
}

// Safari speaks only after it has once been asked to within a tap, which is over by the deal.
// Its voices may not have come by then.
addEventListener("click", () => speech && utter(""), { once: true, capture: true });
