/** @file What a page and a board expect of each other. types/contract.d.ts has the protocol. */

/** @import * as Contract from "contract" */

/**
 * A key under `type`, with its arguments beside it: an event, prompt or refusal.
 * @typedef {{type: string} & Record<string, any>} Message
 */

/**
 * A game with pairs adds what completes one, and what it can be asked for as.
 * @typedef {Contract.CardInfo & {partner?: string | null, category?: string | null}} Card
 */

/** @typedef {Contract.SetupInfo} Setup */
/** @typedef {Contract.SeatInfo} Seat */
/** @typedef {Contract.Settings} Settings */
/** @typedef {Contract.TableInfo} TableInfo */
/** @typedef {Contract.ClockInfo} Clock */
/** @typedef {Contract.Racer} Racer */
/** @typedef {Contract.RefusedSent} Refusal */
/** @typedef {Omit<Contract.PresenceSent, "type">} Presence */
/** @typedef {Contract.FromClient} Command */

/** @typedef {Contract.SharedView & Record<string, any>} View */

/**
 * The protocol's `state`, with the whole log in its view. A board is never given the lobby's.
 * It has `secrets` only in a replay, where nothing can be played.
 * @template [V=View]
 * @typedef {Omit<Contract.StateSent, "type" | "view" | "log_from" | "table">
 *   & {view: V, secrets?: Record<string, any>}} State
 */

/**
 * What the page gives a board. Its fields change, so a board reads them afresh on each update.
 * @typedef {object} Table
 * @property {Setup} setup Fixed while a board is mounted.
 * @property {string[]} art The files of the game's `art` folder.
 * @property {Seat[]} seats
 * @property {number[]} mine The seats that this device plays.
 * @property {Presence} presence
 * @property {string | null} [day] The date of a daily deal.
 * @property {boolean} [hinted] Whether this device has had a hint in this game.
 * @property {boolean} [offline]
 * @property {string | null} pointer The hinted or taught move, to point at.
 * @property {(key: string, args?: Record<string, any>) => string} t
 * @property {(section: string, message: Message) => string} say
 * @property {(seat: number) => string} seatName
 * @property {(card: string) => string} cardName
 * @property {(move: string) => string} moveName
 * @property {(category: string, form?: string) => string} categoryName
 * @property {(move: string, at?: string) => boolean} play Sends a move, legal or not, with the
 *   latest `at` unless a racer's is given. False if it could not be sent.
 * @property {(message: Command) => void} send
 * @property {(text: string) => void} tell Shows and speaks a passing notice.
 * @property {(text: string | null) => void} prompt Replaces the prompt line until the next update.
 */

/**
 * What `mount(root, table)` of a game's `board.js` returns. The root is a CSS size container.
 * @template [V=View]
 * @template [E=Message]
 * @typedef {object} Board
 * @property {(state: State<V>, events: E[]) => void} update `events` are the new ones, to
 *   animate: none after a reload or an undo, or when only the `Table` has changed.
 * @property {(message: Refusal) => void} [refused] The page has already told the reason.
 * @property {(debrief: any) => void} [debrief]
 * @property {() => void} destroy
 */

/**
 * A move as an `advice.*` message. `marked` is a card that the words leave to the pointer.
 * @typedef {Message & {card?: string | null, other?: string | null, marked?: string | null}} MoveName
 */

/**
 * @typedef {object} BoardModule
 * @property {(root: HTMLElement, table: Table) => Board} mount
 * @property {(view: any, move: string) => MoveName | null} [nameMove] For a move whose usual words
 * give a number that the board does not show.
 */

export {};
