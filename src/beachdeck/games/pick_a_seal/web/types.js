/** @file What the board's parts share. */

/** @import { State, Table } from "/web/kit/types.js" */

/** @typedef {State<import("../schema.js").View>} SealState */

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
