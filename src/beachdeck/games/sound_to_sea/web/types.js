/** @file What view.py sends. */

/** @import { BaseView } from "/web/kit/types.js" */

/**
 * @typedef {object} Fields
 * @property {number} turn
 * @property {"opening" | "refill" | "pay" | "explore" | "give" | "go_on" | "pay_last" | null} step
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {number} deck
 * @property {string[]} discards
 * @property {string[][]} pairs Two cards a pair.
 * @property {string[][]} xs
 * @property {string[][]} collected
 * @property {number[]} owed
 * @property {number} to_draw
 * @property {{seat: number, target: number, category: string} | null} ask
 * @property {boolean} standstill
 * @property {number[]} last_cards
 * @property {boolean} pairing_ends
 */

/** @typedef {BaseView & Fields} View */
/** @typedef {import("/web/kit/turns.js").Scene<View>} Scene */

export {};
