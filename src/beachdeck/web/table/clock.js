/** @file The ring that counts a clock down. */

import { t } from "../app/language.js";
import { secondsLeft } from "../kit/clock.js";
import { h } from "../kit/dom.js";

/** @import { Clock } from "../kit/types.js" */

/** These would only nag for most of their length. @type {Record<string, number | undefined>} */
const SHOWN_FROM = { pause: 10, idle: 15 };
const URGENT = 5;

/**
 * A clock as it stands now, if it is one to show.
 * @param {Clock} clock
 */
export function readClock(clock) {
  const { kind, length } = clock;
  const left = secondsLeft(clock);
  const whole = Math.min(length, SHOWN_FROM[kind] ?? length);
  return left > whole + 0.5 ? null : { kind, left, whole };
}

/** @param {NonNullable<ReturnType<typeof readClock>>} clock */
export function clockRing({ kind, left, whole }) {
  const count = Math.max(1, Math.ceil(left));
  const urgent = count <= URGENT && (kind === "turn" || kind === "idle");
  return h(
    "span",
    {
      key: "clock",
      class: ["clock", urgent && "urgent"],
      role: "timer",
      "aria-label": t("page.seconds", { count }),
      style: { "--left": (left / whole).toFixed(3) },
    },
    h("span", null, count),
  );
}
