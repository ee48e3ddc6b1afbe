/** @file What the players are called. */

import { rivalIn } from "../kit/seats.js";
import { isolated, t } from "./language.js";

/** @import { Seat } from "../kit/types.js" */

/**
 * A bot goes by its rival's name or its avatar's, and says that it is a bot if a person has that name.
 * For `seats.map`.
 * @param {Pick<Seat, "name" | "avatar"> & {level?: string | null}} seat
 * @param {number} number
 * @param {(Pick<Seat, "name"> & {level?: string | null})[]} seats
 */
export function nameOf(seat, number, seats) {
  if (seat.name) return isolated(seat.name);
  const rival = rivalIn(seat);
  const name = t(rival ? `rival.${rival}` : `avatar.${seat.avatar}`);
  const twins = seats.slice(0, number).filter((other) => rival && rivalIn(other) === rival).length;
  if (twins) return t("rival.again", { name, number: twins + 1 });
  const taken = seats.some((other) => other.name?.toLowerCase() === name.toLowerCase());
  return taken ? t("seat.namesake", { name }) : name;
}
