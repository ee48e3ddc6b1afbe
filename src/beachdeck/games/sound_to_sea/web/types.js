/** @file What the board's parts share. */

/** @typedef {import("/web/kit/turns.js").Scene<import("../schema.js").View>} Scene */

export {};
