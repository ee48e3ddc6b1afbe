/** @file Short synthesised sounds. Muting is remembered on the device. */

const MUTED = "beachdeck.muted";

/** @typedef {[start: number, length: number, from: number, to: number, wave?: OscillatorType]} Note */

/**
 * @param {number} gap
 * @param {...number} pitches
 * @returns {Note[]}
 */
const tune = (gap, ...pitches) =>
  pitches.map((hz, at) => [at * gap, gap * 2.2, hz, hz, "triangle"]);

/** Seconds and hertz. @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [[0, 0.05, 620, 520]],
  card: [[0, 0.08, 340, 170, "triangle"]],
  flip: [[0, 0.12, 320, 760]],
  tick: [[0, 0.06, 880, 880]],
  go: [[0, 0.3, 1175, 1175, "triangle"]],
  turn: tune(0.1, 659, 880),
  good: tune(0.08, 523, 659, 784),
  win: tune(0.12, 523, 659, 784, 1047, 784, 1047),
  best: tune(0.09, 523, 659, 784, 1047, 1319, 1568, 2093, 1568, 2093),
  near: tune(0.16, 523, 659, 784, 740),
  loss: tune(0.3, 392, 330, 349),
  frozen: tune(0.05, 2093, 1568, 1760, 1319, 1568, 1047),
  bad: tune(0.18, 196, 185, 147),
  refuse: [[0, 0.14, 200, 150, "triangle"]],
  bite: [
    [0, 0.1, 240, 60, "sawtooth"],
    [0.14, 0.18, 190, 40, "sawtooth"],
  ],
};

/** @type {AudioContext | undefined} */
let audio;
let muted = false;
try {
  muted = localStorage.getItem(MUTED) === "true";
} catch {
  // Storage is blocked, so muting lasts for this visit only.
}

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  prepare();
  try {
    localStorage.setItem(MUTED, String(value));
  } catch {
    // As above.
  }
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [delay] Milliseconds.
 */
export function sound(name, delay = 0) {
  if (muted || audio?.state !== "running") return;
  for (const [start, length, from, to, wave] of /** @type {Note[]} */ (SOUNDS[name])) {
    const at = audio.currentTime + delay / 1000 + start;
    const voice = new OscillatorNode(audio, { type: wave ?? "sine" });
    const volume = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(0.14, at + 0.008)
      .exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}

/** Browsers start audio only from a gesture. */
function prepare() {
  // An iPhone's silent switch mutes all but playback, which in turn stops other apps' music.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = muted ? "auto" : "playback";
  if (muted) return void audio?.suspend();
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

addEventListener("click", prepare);
