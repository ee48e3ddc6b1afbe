/** @file Which of a browser's voices to read with. */

/** @typedef {Pick<SpeechSynthesisVoice, "lang" | "voiceURI" | "localService" | "default">} Voice */

// Apple lists these among the ordinary ones: they sing, bleat or buzz. A voice's name is translated,
// but Safari's address for it is not, and other browsers on a Mac put the name in theirs.
const NOVELTY = new RegExp(
  "\\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester" +
    "|organ|superstar|trinoids|whisper|wobble|zarvox)\\b",
  "i",
);
// These can be understood, but sound like the robots of the 1990s.
const ROBOTIC =
  /\b(eloquence|eddy|flo|fred|grandma|grandpa|junior|kathy|princess|ralph|reed|rocko|sandy|shelley)\b/i;

/**
 * The best for a language: one that sends no words off the device, if there is one.
 * @template {Voice} T
 * @param {T[]} voices
 * @param {string} language
 * @param {readonly string[]} preferred The reader's own tags, such as `en-GB`.
 * @returns {T | undefined}
 */
export function chooseVoice(voices, language, preferred) {
  const merit = (/** @type {T} */ voice) =>
    Number(voice.localService) * 8 +
    Number(!ROBOTIC.test(voice.voiceURI)) * 4 +
    Number(preferred.includes(tagOf(voice))) * 2 +
    Number(voice.default);
  return voices
    .filter((voice) => tagOf(voice).split("-")[0] === language && !NOVELTY.test(voice.voiceURI))
    .sort((one, other) => merit(other) - merit(one))[0];
}

/**
 * A voice's language and region, as `en-US`. Android writes `en_US`, and Firefox there `eng-US-f000`.
 * @param {Voice} voice
 */
export function tagOf(voice) {
  const tag = voice.lang.match(/^[a-z]{2,3}(?:[-_](?:[a-z]{2}|\d{3}))?(?![a-z\d])/i)?.[0];
  return tag ? Intl.getCanonicalLocales(tag.replace("_", "-"))[0] : "";
}
