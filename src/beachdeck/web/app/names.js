/** @file What the players are called. */

import { isolated, t } from "./language.js";

/** @import { Seat } from "../kit/types.js" */

/**
 * A bot goes by the name of its avatar, and says that it is a bot if a person has that name.
 * For `seats.map`.
 * @param {Pick<Seat, "name" | "avatar">} seat
 * @param {number} _number
 * @param {Pick<Seat, "name">[]} seats
 */
export function nameOf(seat, _number, seats) {
  if (seat.name) return isolated(seat.name);
  const name = t(`avatar.${seat.avatar}`);
  const taken = seats.some((other) => other.name?.toLowerCase() === name.toLowerCase());
  return taken ? t("seat.namesake", { name }) : name;
}
