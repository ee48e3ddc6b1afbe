/** @file How a game ended for one player, and what to say of a loss. Nothing here touches the page. */

/** @import { Message } from "../kit/types.js" */

/** @typedef {"best" | "win" | "near" | "loss"} Ending */

/** @type {(score: number, wanted: number) => boolean} */
const isNear = (score, wanted) => wanted - score <= Math.max(2, Math.abs(wanted) / 10);

/**
 * A loss is never a personal best, whatever the score.
 * @param {{scores: number[], winners: number[]}} result
 * @param {number} seat
 * @param {{best?: number, counts: boolean}} before Whether this game counts toward that best.
 * @returns {Ending}
 */
export function endingOf({ scores, winners }, seat, { best, counts }) {
  const score = scores[seat];
  if (!winners.includes(seat)) return isNear(score, Math.max(...scores)) ? "near" : "loss";
  if (counts && best !== undefined && score > best) return "best";
  // Alone, the score to beat is one's own.
  if (scores.length > 1 || best === undefined || score >= best) return "win";
  return isNear(score, best) ? "near" : "loss";
}

/** @type {(score: number, par: import("contract").Par) => number} */
export const starsFor = (score, { two, three }) =>
  1 + Number(score >= two) + Number(score >= three);

/**
 * For a day's deal with nobody to beat. It is a near miss only if the next star really was near.
 * @param {number} score
 * @param {import("contract").Par} par
 * @returns {Ending}
 */
export function endingAgainstPar(score, { two, three }) {
  if (score < three && isNear(score, score < two ? two : three)) return "near";
  return score < two ? "loss" : "win";
}

/**
 * One thing that went well, as a `remark.*` message.
 * @param {{scores: number[], winners: number[], breakdown: Message[][]}} view
 * @param {number} seat
 * @returns {Message}
 */
export function remarkOn({ scores, winners, breakdown }, seat) {
  const own = breakdown[seat]
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
  const winner = winners.find((each) => each !== seat);
  if (winner !== undefined) {
    const theirs = (/** @type {Message} */ { type, round }) =>
      breakdown[winner]
        .filter((each) => each.type === type && each.round === round)
        .reduce((sum, each) => sum + each.points, 0);
    const line = own.find((each) => each.points > theirs(each));
    if (line) return { type: "outdid", seat: winner, line, points: line.points };
  }
  const beaten = scores.filter((score) => score < scores[seat]).length;
  if (beaten) return { type: "ahead", count: beaten };
  return own.length
    ? { type: "best_part", line: own[0], points: own[0].points }
    : { type: "finished" };
}
