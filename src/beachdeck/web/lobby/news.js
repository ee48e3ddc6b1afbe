/** @file Tells the host who comes and goes, since on a phone the seats are out of sight. */

import { isolated, t } from "../app/language.js";
import { tell } from "../app/notice.js";

/** @import { TableInfo } from "../kit/types.js" */

/**
 * @param {TableInfo} before
 * @param {TableInfo} table
 */
export function announceGuests(before, table) {
  const [gone, come] = [guestOnlyAt(before, table), guestOnlyAt(table, before)];
  if (come) tell(t("lobby.joined", { name: isolated(come) }));
  else if (gone) tell(t("lobby.left", { name: isolated(gone) }));
}

/**
 * The name of a guest who is at one table and not the other.
 * @param {TableInfo} table
 * @param {TableInfo} other
 */
function guestOnlyAt(table, other) {
  const people = other.seats.filter((seat) => seat.kind === "human");
  const guest = table.seats.find(
    ({ kind, avatar }, number) =>
      kind === "human" &&
      !table.mine.includes(number) &&
      !people.some((known) => known.avatar === avatar),
  );
  return guest?.name;
}
