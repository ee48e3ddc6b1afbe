/** @file The protocol's types (docs/protocol.md), and what a page and a board expect of each other. */

/**
 * A key under `type`, with its arguments beside it: an event, prompt or refusal.
 * @typedef {{type: string} & Record<string, any>} Message
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {number} points
 * @property {number} count
 * @property {string | null} pairs_with
 * @property {string | null} [partner] At a table, where the game has pairs: what completes one.
 * @property {string | null} [category] Likewise: what it can be asked for as.
 * @property {string[]} art Files of the game's `art` folder, bottom layer first.
 */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {number} players
 * @property {Record<string, string | number | boolean>} options
 * @property {Card[]} cards
 * @property {boolean} own_deck
 * @property {string | null} [edition] The id of the one whose pictures are shown.
 */

/**
 * @typedef {object} Seat
 * @property {"human" | "open" | "bot"} kind
 * @property {string | null} name
 * @property {string | null} level
 * @property {number} avatar
 * @property {"head_start" | "lit" | null} help
 * @property {boolean} stand_in
 * @property {boolean} [program] Someone's own program plays it, in a person's place.
 * @property {number} wins
 */

/**
 * @typedef {object} Settings
 * @property {number} pace
 * @property {number} window
 * @property {number} turn_clock
 * @property {boolean} hints
 * @property {boolean} walk_in
 * @property {boolean} patient
 * @property {boolean} untimed
 */

/**
 * The `table` field of a state.
 * @typedef {object} TableInfo
 * @property {string} code
 * @property {string | null} mode
 * @property {string | null} day
 * @property {Setup} setup
 * @property {Settings} settings
 * @property {boolean} junior
 * @property {Seat[]} seats
 * @property {number} number
 * @property {number | null} host Null once everyone has left.
 * @property {boolean} hosting
 * @property {boolean} short_of_cards
 * @property {number[]} mine
 * @property {boolean} hints
 */

/**
 * @typedef {object} Clock
 * @property {"countdown" | "pause" | "window" | "turn" | "head_start" | "idle"} kind
 * @property {number} seconds Left when the state was sent.
 * @property {number} length
 */

/**
 * What every game's view has. A game adds fields of its own.
 * @typedef {object} BaseView
 * @property {number | null} seat
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {string[]} moves
 * @property {Message[]} log
 * @property {Message} prompt
 */

/** @typedef {BaseView & Record<string, any>} View */

/**
 * The protocol's `state`, with the whole log in its view. A board is never given the lobby's.
 * @template [V=View]
 * @typedef {object} State
 * @property {number} version
 * @property {unknown} at
 * @property {"lobby" | "countdown" | "playing" | "pause" | "over"} phase
 * @property {string[]} moves
 * @property {boolean} over
 * @property {V} view
 * @property {number | null} seat
 * @property {number | null} next
 * @property {boolean} undo
 * @property {number[]} ready
 * @property {Clock | null} clock
 * @property {{answer: string | null} | null} window
 * @property {string[] | null} lit
 * @property {{say: string | null, step: number, steps: number} | null} lesson
 * @property {number} [seen] At an untimed table, the log's length when this seat last acted.
 * @property {Racer[]} [racers] For two who race on this device.
 * @property {Record<string, any>} [secrets] Only in a replay, where nothing can be played.
 */

/** @typedef {{seat: number, at: unknown, moves: string[], lit: string[] | null}} Racer */

/** @typedef {{error: string, reason?: Message, move?: string, at?: unknown, wait?: number}} Refusal */

/** @typedef {{away: number[], spectators: number, overdue?: number[]}} Presence */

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
 * @property {(move: string, at?: unknown) => boolean} play Sends a move, legal or not, with the
 *   latest `at` unless a racer's is given. False if it could not be sent.
 * @property {(message: Message) => void} send
 * @property {(text: string) => void} tell Shows and speaks a passing notice.
 * @property {(text: string | null) => void} prompt Replaces the prompt line until the next update.
 */

/**
 * What `mount(root, table)` of a game's `board.js` returns. The root is a CSS size container.
 * @template [V=View]
 * @typedef {object} Board
 * @property {(state: State<V>, events: Message[]) => void} update `events` are the new ones, to
 *   animate: none after a reload or an undo, or when only the `Table` has changed.
 * @property {(message: Refusal) => void} [refused] The page has already told the reason.
 * @property {(message: Message) => void} [debrief]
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
