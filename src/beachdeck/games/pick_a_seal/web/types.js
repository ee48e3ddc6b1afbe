/** @file Pick-a-Seal's view (view.py), and what the board's parts share. */

/** @import { BaseView, State, Table } from "/web/kit/types.js" */

/** @typedef {{top: string | null, height: number, resting: boolean}} Stack */

/**
 * @typedef {object} Verdict
 * @property {string[]} cards
 * @property {number | null} broke
 * @property {"won" | "unsound" | "wrong-call"} verdict
 */

/**
 * @typedef {object} Check
 * @property {number | null} caller
 * @property {number[]} missed The slots that still fitted the caller's top card.
 * @property {Verdict[]} stacks
 * @property {string[][]} differs
 * @property {string | null} reward
 */

/**
 * @typedef {object} SealFields
 * @property {number} round
 * @property {number} deck
 * @property {(string | null)[]} grid
 * @property {Stack[]} stacks
 * @property {Check | null} check
 */

/** @typedef {State<BaseView & SealFields>} SealState */

/** @typedef {{round: number, own: number, longest: string[], exact: boolean}} Debrief */

/**
 * All that the race is drawn from.
 * @typedef {object} Scene
 * @property {Table} table
 * @property {SealState} state
 * @property {Pick<import("./taps.js").Taps, "grabs" | "queue" | "held">} taps
 * @property {number} seconds Whole seconds left on the state's clock.
 * @property {number} cursor The slot that the Tab key comes to.
 * @property {(slot: number) => void} onSlot
 * @property {(slot: number) => void} onFocus
 * @property {(move: string) => void} onMove
 */

export {};
