/** @file The choice of a voice, from lists shaped as each browser's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice, tagOf } from "../../src/beachdeck/web/app/voices.js";

const voice = (voiceURI, lang, rest) => ({
  voiceURI,
  lang,
  localService: true,
  default: false,
  ...rest,
});
const chosen = (voices, language = "en", preferred = ["en-US"]) =>
  chooseVoice(voices, language, preferred)?.voiceURI;

test("a language is understood however a browser writes it", () => {
  const tags = {
    "en-US": "en-US",
    en_GB: "en-GB",
    "eng-US-f000": "en-US",
    "eng-USA-default": "en",
    "spa-MX-f000": "es-MX",
    "es-419": "es-419",
    "zh_CN_#Hans": "zh-CN",
    "": "",
    default: "",
  };
  for (const [lang, tag] of Object.entries(tags)) assert.equal(tagOf(voice("", lang)), tag);
  assert.equal(chosen([voice("a", "eng-US-f000"), voice("b", "spa-ES-f000")], "es"), "b");
});

test("Apple's joke voices are never chosen, and its robots only when there is no other", () => {
  const jokes = [
    voice("com.apple.speech.synthesis.voice.Albert", "en-US", { default: true }),
    voice("com.apple.speech.synthesis.voice.BadNews", "en-US"),
    voice("urn:moz-tts:osx:com.apple.speech.synthesis.voice.Hysterical", "en-US"),
    voice("Good News", "en-US"),
  ];
  const robot = voice("com.apple.eloquence.en-US.Grandpa", "en-US", { default: true });
  const daniel = voice("com.apple.voice.compact.en-GB.Daniel", "en-GB");
  assert.equal(chosen(jokes), undefined);
  assert.equal(chosen([...jokes, robot]), robot.voiceURI);
  assert.equal(chosen([...jokes, robot, daniel]), daniel.voiceURI);
});

test("a voice on the device comes first, and then the reader's own region", () => {
  const remote = voice("remote", "en-US", { localService: false, default: true });
  const [british, american] = [voice("british", "en-GB"), voice("american", "en_US")];
  assert.equal(chosen([remote, british]), "british");
  assert.equal(chosen([remote, british, american]), "american");
  assert.equal(chosen([remote]), "remote");
});
