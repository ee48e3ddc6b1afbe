/** @file What view.py sends. */

/** @import { BaseView } from "/web/kit/types.js" */

/**
 * Each list has an entry a slot.
 * @typedef {object} Reef
 * @property {(string | null)[]} creatures
 * @property {(string | null)[]} corals
 * @property {boolean[]} face_down
 * @property {(string | null)[] | null} turned_up
 * @property {boolean[]} duplicates
 * @property {number} different
 */

/**
 * @typedef {object} Fields
 * @property {number} round
 * @property {number} turn
 * @property {"flip" | "draw" | "act" | "discard" | "shark" | null} step
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {Reef[]} reefs
 * @property {number} sea
 * @property {string[]} pool
 * @property {{finisher: number | null, points: number[]}[]} results
 */

/** @typedef {BaseView & Fields} View */
/** @typedef {import("/web/kit/turns.js").Scene<View>} Scene */

export {};
