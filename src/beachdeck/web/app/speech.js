/** @file The browser's own voice, and the switch that turns it on. */

import { isMuted } from "../kit/sound.js";
import { load, save } from "../kit/storage.js";
import { language } from "./language.js";
import { redraw } from "./screen.js";

const RATE = 0.95;
const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

let forChildren = false;
/** What is said once the voice is free. Only the latest is kept, so that it never falls behind. */
let waiting = "";
/** Held here, or a browser may collect it and never say that it has ended. */
let utterance;

// Some browsers list their voices only a moment after they are first asked.
speech?.addEventListener("voiceschanged", redraw);

/** A voice for the reader's language: one that sends no words off the device, if there is one. */
export function voice() {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ each) => each.lang.replace("_", "-");
  const merit = (/** @type {SpeechSynthesisVoice} */ each) =>
    Number(each.localService) * 4 +
    Number(navigator.languages.includes(tagOf(each))) * 2 +
    Number(each.default);
  const fluent = speech?.getVoices().filter((each) => tagOf(each).split("-")[0] === language());
  return fluent?.sort((one, other) => merit(other) - merit(one))[0];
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

export function isReading() {
  return (load("read_aloud") ?? byItself()) && voice() !== undefined;
}

/** @param {boolean} on */
export function setReading(on) {
  save("read_aloud", on === byItself() ? null : on);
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
  Object.assign(utterance, { voice: chosen, lang: chosen?.lang, rate: RATE });
  Object.assign(utterance, { onend: sayWhatWaits, onerror: sayWhatWaits });
  speech?.speak(utterance);
}

// Safari speaks only after it has once been asked to within a tap, which is over by the deal.
addEventListener("click", () => voice() && utter(""), { once: true, capture: true });
