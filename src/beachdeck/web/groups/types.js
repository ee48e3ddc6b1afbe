/** @file What the server says of a group. docs/groups.md has the calls. */

/** @typedef {{person: string, name: string, device: boolean}} Person */

/**
 * @typedef {object} OpenTable
 * @property {string} code
 * @property {string} game
 * @property {boolean} your_turn
 * @property {boolean} seated
 * @property {boolean} joinable
 * @property {string} phase
 * @property {{name: string | null, avatar: number, kind: string}[]} seats
 * @property {number[]} to_move
 * @property {boolean} may_close
 * @property {string | null} kept_until
 */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} game
 * @property {string} ended
 * @property {string | null} entered_by
 * @property {Placing[]} seats
 * @property {boolean} counts
 */

/**
 * @typedef {object} Placing
 * @property {string | null} person
 * @property {string} name
 * @property {number} score
 * @property {boolean} won
 * @property {string | null} level A bot's.
 * @property {number} avatar
 * @property {boolean} program
 */

/**
 * @typedef {object} Group
 * @property {string} group The invitation.
 * @property {string} title
 * @property {string} you
 * @property {string} founder
 * @property {Person[]} people
 * @property {string} time_zone
 * @property {boolean} needs_recovery_link
 * @property {{id: string, name: string, number: string}[]} requests
 * @property {OpenTable[]} tables
 * @property {Result[]} results
 * @property {{person: string, played: number, won: number}[]} standings
 */

export {};
