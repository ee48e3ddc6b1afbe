"""Stands in for a browser's speech, since a test machine has no voice to listen to."""

import json

_SPEECH = """([tags, localService, late]) => {
  const all = tags.map((lang) => ({ lang, localService, voiceURI: lang, default: false }));
  let [voices, current, unlocked] = [late ? [] : all, null, !late];
  window.bringVoices = () => {
    voices = all;
    speech.dispatchEvent(new Event("voiceschanged"));
  };
  const end = () => {
    const ended = current;
    current = null;
    setTimeout(() => ended?.onend());
  };
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel: end,
    speak(utterance) {
      unlocked ||= window.event?.type === "click";
      if (!unlocked) return;
      if (utterance.text) said.push([utterance.voice.lang, utterance.text]);
      current = utterance;
      setTimeout(() => current === utterance && end(), utterance.text.length * msPerLetter);
    },
  });
  Object.defineProperty(speech, "speaking", { get: () => current !== null });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  Object.assign(window, { said: [], msPerLetter: 0 });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}"""


class Voice:
    """Give it to a device before its first page.

    As on iOS, a `late` one has no voices until `arrive`, and is silent until asked within a tap.
    """

    def __init__(self, device, tags=("en-GB", "es-MX"), *, local=True, late=False):
        self._page = device.page
        device.context.add_init_script(f"({_SPEECH})({json.dumps([tags, local, late])})")

    def arrive(self):
        self._page.evaluate("bringVoices()")

    @property
    def said(self):
        return [text for _, text in self._page.evaluate("said")]

    def says(self, words):
        """Waits until the last thing said holds these words. Returns the voice's language."""
        self._page.wait_for_function("words => said.at(-1)?.[1].includes(words)", arg=words)
        return self._page.evaluate("said.at(-1)[0]")
