/** @file Where MDN's data is not the last word. A name also covers what MDN lists beneath it. */

import { basename } from "node:path";

/** Missing or imperfect somewhere, and no player is the worse for it. */
const HARMLESS = [
  "api.AudioParam.exponentialRampToValueAtTime", // a sound may jump where it should slide
  "api.AudioParam.linearRampToValueAtTime",
  "api.CanvasRenderingContext2D.imageSmoothingQuality", // a hint, for scaling a photo down
  "api.KeyboardEvent.isComposing", // false on the last key of a composition
  "api.KeyboardEvent.repeat", // false while two keys are held
  "css.properties.accent-color", // works, without adjusting its contrast
  "css.properties.cursor", // a phone has none
  "css.properties.mask-composite", // always beside -webkit-mask-composite, which MDN lists apart
  "css.properties.overscroll-behavior", // works wherever there is something to scroll
];

/**
 * What each file tests for before it uses it.
 * @type {Record<string, string[] | undefined>}
 */
const GUARDED = {
  "drags.js": ["api.Touch", "api.TouchEvent"],
  "invite.js": ["api.Navigator.share"],
  "wake.js": ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
};

/**
 * Listed as supported, and seen to go wrong.
 * @type {Record<string, string>}
 */
export const BROKEN = {
  "css.properties.contain.size": "squeezes a picture in WebKit",
};

/**
 * @param {string} feature
 * @param {string} file
 */
export function isExcused(feature, file) {
  const excused = [...HARMLESS, ...(GUARDED[basename(file)] ?? [])];
  return excused.some((name) => `${feature}.`.startsWith(`${name}.`));
}
