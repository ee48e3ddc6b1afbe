/** @file What the players are called. */

import { rivalIn } from "../kit/seats.js";
import { isolated, t } from "./language.js";

/** @import { Seat } from "../kit/types.js" */

/**
 * A bot goes by its rival's name or its avatar's, and says that it is a bot if a person has that name.
 * For `seats.map`.
 * @param {Pick<Seat, "name" | "avatar"> & {level?: string | null}} seat
 * @param {number} _number
 * @param {Pick<Seat, "name">[]} seats
 */
export function nameOf(seat, _number, seats) {
  if (seat.name) return isolated(seat.name);
  const rival = rivalIn(seat);
  const name = t(rival ? `rival.${rival}` : `avatar.${seat.avatar}`);
  const taken = seats.some((other) => other.name?.toLowerCase() === name.toLowerCase());
  return taken ? t("seat.namesake", { name }) : name;
}
