/** @file What the players are called. */

import { t } from "./language.js";

/** @import { Seat } from "../kit/types.js" */

/**
 * A bot goes by the name of its avatar.
 * @param {Pick<Seat, "name" | "avatar">} seat
 */
export function nameOf(seat) {
  return seat.name ?? t(`avatar.${seat.avatar}`);
}
