/** @file Where a replay's record comes from, and who played it. */

import { Refused, request, site } from "../app/api.js";
import { range } from "../app/controls.js";
import { explain, t } from "../app/language.js";

/** @import { Seat } from "../kit/types.js" */

const RECORD_FORMAT = 1;
const AVATARS = 6;
const LONGEST_NAME = 60;

/**
 * The address of the replay of a table's game.
 * @param {{code: string, number: number, mine: number[]}} table
 * @param {{back: "table"} | {seat: number, move: number, better: string}} [from] Where Back leads,
 * if not home. From a review, it opens after so many moves, as the seat saw things, and points at
 * the better move.
 */
export function replayPath({ code, number, mine }, from) {
  const asked = {
    table: code,
    game: number,
    ...(mine.length === 1 && { you: mine[0] }),
    ...from,
  };
  const query = Object.entries(asked).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `/replay?${query.join("&")}`;
}

/**
 * A game's record, with who played it.
 * @param {string} code
 * @param {string | number} game
 */
export function tableRecord(code, game) {
  return request("GET /api/tables/{code}/record", { code, query: { game, seats: 1 } });
}

/**
 * A saved game, as far as the page can tell. The host checks the rest.
 * @param {File} file
 */
export async function fileRecord(file) {
  const record = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const fault = faultOf(record);
  if (fault) throw { error: t(`replay.${fault}`, { name: file.name }) };
  return record;
}

/** @param {any} record */
function faultOf(record) {
  if (record?.format > RECORD_FORMAT) return "newer";
  if (!Array.isArray(record?.moves)) return "not_a_record";
  return site.games.some((game) => game.name === record.game) ? null : "other_game";
}

/**
 * The host's own account of a bad record is for programmers, and in English.
 * @param {unknown} failure
 */
export function whyNotOpened(failure) {
  const type = failure instanceof Refused ? failure.reason?.type : null;
  return type === "bad_record" || type === "malformed" ? t("replay.damaged") : explain(failure);
}

/**
 * A file may say anything or, as older ones do, nothing. A seat with no name goes by its avatar's.
 * @param {any} record
 * @returns {Seat[]}
 */
export function seatsOf(record) {
  return range(0, record.players - 1).map((seat) => {
    const { name, avatar, level, program } = record.seats?.[seat] ?? {};
    return {
      kind: level ? "bot" : "human",
      name: typeof name === "string" && name ? name.slice(0, LONGEST_NAME) : null,
      avatar: range(0, AVATARS - 1).includes(avatar) ? avatar : seat,
      level: site.games.some(({ rivals }) => rivals.some(({ id }) => id === level)) ? level : null,
      help: null,
      stand_in: false,
      program: program === true,
      wins: 0,
    };
  });
}
