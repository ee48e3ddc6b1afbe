// Made by `python -m tools.contract`. Change the types in Python, not this.

import type {Card, Message, View} from "../src/beachdeck/web/kit/types.js";

export type ToClient = StateSent | RefusedSent | PingSent | PresenceSent | HintSent | DebriefSent | ReactionSent;
export type FromClient =
  | Hello
  | Pong
  | Loading
  | React
  | Hint
  | Debrief
  | Move
  | Undo
  | Ready
  | StandIn
  | Rename
  | AddPlayer
  | Leave
  | Start
  | CloseTable
  | EndGame
  | SwitchGame
  | Rematch
  | Configure
  | SetDeck
  | AddSeat
  | SetSeat
  | RemoveSeat
  | Order
  | GiveHelp;

export interface Calls {
  /** Opens a table. The caller hosts, from the first human seat. */
  "POST /api/tables": {
    takes: {
      body: NewTable;
    };
    gives: Seated;
  };
  /** How a table stands. `your_turn` is for the seat whose token is sent. */
  "GET /api/tables/{code}": {
    takes: {
      code: string;
    };
    gives: TableSummary;
  };
  /** Takes a seat. A person, or an `attempt`, that has one already is given it again. */
  "POST /api/tables/{code}/join": {
    takes: {
      code: string;
      body: Guest;
    };
    gives: Seated;
  };
  /** The host sets the lobby's deck, which is larger than a socket's message may be. */
  "POST /api/tables/{code}/deck": {
    takes: {
      code: string;
      body: NewDeck;
    };
    gives: {};
  };
  /** Up to 250 frames of the record that is the body, `?from=N`. */
  "POST /api/replay": {
    takes: {
      body?: unknown;
    };
    gives: Frames;
  };
  /** A finished game's record. `?game=N` is the table's Nth; `seats=1` adds who played. */
  "GET /api/tables/{code}/record": {
    takes: {
      code: string;
    };
    gives: unknown;
  };
  /** The coach's review of a finished game, for `?seat=S`. It takes `game=N` too. */
  "GET /api/tables/{code}/review": {
    takes: {
      code: string;
    };
    gives: Review;
  };
  /** The built-in deck. */
  "GET /api/games/{name}/deck": {
    takes: {
      name: string;
    };
    gives: DeckReport;
  };
  /** Reads rows as they were typed. */
  "POST /api/games/{name}/deck/check": {
    takes: {
      name: string;
      body: Typed;
    };
    gives: DeckReport;
  };
  /** Reads the file that is the body. It has no rows if a grid cannot mend the faults. */
  "POST /api/games/{name}/deck/upload": {
    takes: {
      name: string;
      body?: unknown;
    };
    gives: DeckReport;
  };
  /** The editor's deck as a `csv`, `xlsx` or `zip` file. */
  "POST /api/games/{name}/deck/export.{form}": {
    takes: {
      name: string;
      form: string;
      body?: unknown;
    };
    gives: unknown;
  };
  /** Keeps the edition whose ZIP is the body. The same file gives the same id. */
  "POST /api/editions": {
    takes: {
      body?: unknown;
    };
    gives: Kept;
  };
  /** Keeps the editor's deck as an edition. */
  "POST /api/games/{name}/deck/keep": {
    takes: {
      name: string;
      body?: unknown;
    };
    gives: Kept;
  };
  /** An edition's cards and house rules. */
  "GET /api/editions/{id}": {
    takes: {
      id: string;
    };
    gives: EditionInfo;
  };
  /** All its pictures in one file, so that no request shows what is in a hand. */
  "GET /api/editions/{id}/pictures": {
    takes: {
      id: string;
    };
    gives: unknown;
  };
  /** The games that are installed. */
  "GET /api/games": {
    takes: {};
    gives: Games;
  };
  /** A game's rules. `?preset=NAME` and `?options=JSON` put a table's own numbers in them. */
  "GET /api/games/{name}/rules/{language}": {
    takes: {
      name: string;
      language: string;
    };
    gives: RulesText;
  };
  /** The par of a day's deal. */
  "GET /api/games/{name}/par/{day}": {
    takes: {
      name: string;
      day: string;
    };
    gives: Par;
  };
  /** The answers to the question `?q=`, best first. It takes `preset` and `options` too. */
  "GET /api/games/{name}/ask/{language}": {
    takes: {
      name: string;
      language: string;
    };
    gives: Answers;
  };
  /** The catalogues of a language. */
  "GET /api/words/{language}": {
    takes: {
      language: string;
    };
    gives: Words;
  };
  /** Scores a game with real cards, and says what to ask of each seat. */
  "POST /api/games/{name}/pad": {
    takes: {
      name: string;
      body: Tapped;
    };
    gives: Pad;
  };
  /** Makes a group. An unknown `time_zone` falls back on `utc_offset`, in minutes. */
  "POST /api/groups": {
    takes: {
      body: NewGroup;
    };
    gives: Welcome;
  };
  /** What someone who holds the invitation sees before they join. */
  "GET /api/groups/{group}/invitation": {
    takes: {
      group: string;
    };
    gives: Invitation;
  };
  /** A `name` makes a new person. The token for a `person` works once the founder allows it. */
  "POST /api/groups/{group}/join": {
    takes: {
      group: string;
      body: Newcomer;
    };
    gives: Welcome;
  };
  /** Looks at a link's token without opening it, or at a request to see if it is allowed. */
  "GET /api/groups/{group}/holder": {
    takes: {
      group: string;
    };
    gives: Holder;
  };
  /** The founder's answer to a device that says it is someone in the group. */
  "POST /api/groups/{group}/requests/{request}": {
    takes: {
      group: string;
      request: string;
      body: Consent;
    };
    gives: {};
  };
  /** `?period=month` or `year`, and `?game=NAME`, narrow the standings. */
  "GET /api/groups/{group}": {
    takes: {
      group: string;
    };
    gives: GroupPage;
  };
  /** Closes a lobby, for someone who sits there or the founder. */
  "POST /api/groups/{group}/tables/{code}/close": {
    takes: {
      group: string;
      code: string;
      body?: unknown;
    };
    gives: {};
  };
  /** The founder says whose midnight turns the month. */
  "POST /api/groups/{group}/zone": {
    takes: {
      group: string;
      body: Zone;
    };
    gives: {};
  };
  /** The founder replaces the invitation. */
  "POST /api/groups/{group}/renew": {
    takes: {
      group: string;
      body?: unknown;
    };
    gives: Renewed;
  };
  /** The founder deletes it all. Games in play are ended only with `end_games`. */
  "POST /api/groups/{group}/delete": {
    takes: {
      group: string;
      body: Deletion;
    };
    gives: {};
  };
  /** Adds someone who has no device, unless a person has that name already. */
  "POST /api/groups/{group}/people": {
    takes: {
      group: string;
      body: Naming;
    };
    gives: Named;
  };
  /** For the person, or the founder. Past results follow. */
  "POST /api/groups/{group}/people/{person}/rename": {
    takes: {
      group: string;
      person: string;
      body: Naming;
    };
    gives: {};
  };
  /** The founder says that two people are one. Results, devices and seats go to `into`. */
  "POST /api/groups/{group}/people/{person}/merge": {
    takes: {
      group: string;
      person: string;
      body: Merging;
    };
    gives: {};
  };
  /** For the person, or the founder. Bots play on in their seats. */
  "POST /api/groups/{group}/people/{person}/remove": {
    takes: {
      group: string;
      person: string;
      body?: unknown;
    };
    gives: {};
  };
  /** The founder gets a token for someone, which replaces all that they had. */
  "POST /api/groups/{group}/people/{person}/token": {
    takes: {
      group: string;
      person: string;
      body?: unknown;
    };
    gives: Token;
  };
  /** One more token for the caller. It counts as a device once it is used. */
  "POST /api/groups/{group}/devices": {
    takes: {
      group: string;
      body?: unknown;
    };
    gives: Token;
  };
  /** A token for the founder to keep, which replaces the last such one. */
  "POST /api/groups/{group}/recovery": {
    takes: {
      group: string;
      body?: unknown;
    };
    gives: Token;
  };
  /** The page of results after `?before=ID`. */
  "GET /api/groups/{group}/results": {
    takes: {
      group: string;
    };
    gives: EarlierResults;
  };
  /** Enters a game that was played with real cards. */
  "POST /api/groups/{group}/results": {
    takes: {
      group: string;
      body: RealGame;
    };
    gives: Entered;
  };
  /** How a person stands against each other one. `?game=NAME` keeps to one game. */
  "GET /api/groups/{group}/people/{person}/against": {
    takes: {
      group: string;
      person: string;
    };
    gives: Against;
  };
  /** For the founder, a CSV file with a row for each seat of each game. */
  "GET /api/groups/{group}/results.csv": {
    takes: {
      group: string;
    };
    gives: unknown;
  };
  /** A game's record. */
  "GET /api/groups/{group}/results/{result}/record": {
    takes: {
      group: string;
      result: string;
    };
    gives: unknown;
  };
  /** Says that a guest is the person whom their seat `claims`, in all their games at its table. */
  "POST /api/groups/{group}/results/{result}/confirm": {
    takes: {
      group: string;
      result: string;
      body: Claim;
    };
    gives: {};
  };
  /** For whoever entered the game, the only person who played it, or the founder. */
  "POST /api/groups/{group}/results/{result}/remove": {
    takes: {
      group: string;
      result: string;
      body?: unknown;
    };
    gives: {};
  };
  /** The copy, unless `?writer=` made it and so has it all. This renews the cookie. */
  "GET /api/device": {
    takes: {};
    gives: Stored;
  };
  /** Replaces the copy, and gives a browser its cookie if it has none. */
  "POST /api/device": {
    takes: {
      body: Stored;
    };
    gives: {};
  };
  /** The editor's deck as a PDF, on `?paper=a4` or `letter`. */
  "POST /api/games/{name}/deck/print": {
    takes: {
      name: string;
      body?: unknown;
    };
    gives: unknown;
  };
  /** `?link=URL`, or the body, as a QR code. */
  "GET /api/qr.svg": {
    takes: {};
    gives: unknown;
  };
  /** `?link=URL`, or the body, as a QR code. */
  "POST /api/qr.svg": {
    takes: {
      body?: unknown;
    };
    gives: unknown;
  };
  /** Lets the local network in, for whoever started the server. */
  "POST /api/lan": {
    takes: {
      body: Owner;
    };
    gives: Address;
  };
  /** One picture of the edition that is sent, as it is. A report on the file only names them. */
  "POST /api/games/{name}/deck/picture": {
    takes: {
      name: string;
      body?: unknown;
    };
    gives: unknown;
  };
}
export interface NewTable {
  game: string;
  /** The host's. A person of a group has theirs. */
  name?: string;
  /** Each `human`, a bot, or `local` for the host's device. */
  seats?: string[];
  /** They override `preset`. */
  options?: {} | null;
  /** Those of the `local` seats. */
  names?: string[];
  deck?: CardRow[] | null;
  settings?: {};
  /** Skips the lobby. */
  start?: boolean;
  /** Each picks its own seats and rules. */
  mode?: ("daily" | "lesson") | null;
  preset?: string | null;
  /** For `daily`: the player's own date, or a past one. */
  day?: string | null;
  /** An id, in place of `deck`. */
  edition?: string | null;
  /** The caller hosts with no seat. */
  display?: boolean;
  avatar?: number | null;
}
/** A `Card` as JSON holds it. */
export interface CardRow {
  id: string;
  name: string;
  kind: string;
  points: number;
  count: number;
  pairs_with?: string | null;
  kind_name?: string;
}
export interface Seated {
  code: string;
  seat: number | null;
  token: string;
}
export interface TableSummary {
  code: string;
  game: string;
  phase: "countdown" | "lobby" | "over" | "pause" | "playing";
  names: string[];
  joinable: boolean;
  pacing: "race" | "timed" | "untimed";
  your_turn: boolean;
  waiting_for: string[];
  version: number;
  number: number;
  winners: number[];
  scores: number[];
  group: string | null;
  kept_until: string | null;
}
export interface Guest {
  name?: string;
  program?: boolean;
  avatar?: number | null;
  attempt?: string | null;
}
export interface NewDeck {
  token: string;
  deck?: CardRow[] | null;
  edition?: string | null;
  options?: {
    [k: string]: boolean | number | string;
  } | null;
}
export interface Frames {
  setup: SetupInfo;
  frames: Frame[];
  total: number;
  /** With `outline=1`. */
  steps: Step[];
  /** Likewise. */
  log: Message[];
  /** With `seat=S&move=N`, that seat's view. */
  seen?: View;
}
export interface SetupInfo {
  game: string;
  players: number;
  options: {
    [k: string]: boolean | number | string;
  };
  cards: Card[];
  own_deck: boolean;
  /** The id of the one whose pictures are shown. */
  edition: string | null;
}
/** A deal, a start or a move. The `view` is a spectator's, with that step's events in full. */
export interface Frame {
  view: View;
  secrets: {};
  move: never[] | null;
}
/** How much of the log, and how many moves, a frame ends with. */
export interface Step {
  logged: number;
  moves: number;
}
export interface Review {
  chances: Chances[];
  mistakes: Mistake[];
  unjudged: number;
}
export interface Chances {
  move: number;
  shares: number[];
}
export interface Mistake {
  better: string;
  cost: number;
  move: string;
  number: number;
  view: View;
  why?: Message;
}
/** With no `faults`, a table takes its `cards`. `card_rows` has the row number of each. */
export interface DeckReport {
  game: string;
  columns: ("name" | "kind" | "points" | "count" | "pairs_with")[];
  rows: SheetRow[];
  cards: Card[];
  card_rows: number[];
  faults: Message[];
  warnings: Message[];
  edition?: EditionParts;
}
/** A kind of card as it was typed, faults and all. */
export interface SheetRow {
  number: number;
  name: string;
  kind: string;
  points: string;
  count: string;
  pairs_with: string;
  image: string;
}
/** What an edition has besides its rows. */
export interface EditionParts {
  title: string;
  options: {
    [k: string]: boolean | number | string;
  };
  faces: "bare" | "framed";
  back: string;
  pictures: {
    [k: string]: string;
  };
  lacking: Message[];
}
export interface Typed {
  rows: SheetRow[];
  options?: {
    [k: string]: boolean | number | string;
  };
}
export interface Kept {
  id: string;
}
/** With its cards as the editor's `rows`. `deck` has the id of each row's card. */
export interface EditionInfo {
  id: string;
  game: string;
  title: string;
  options: {
    [k: string]: boolean | number | string;
  };
  faces: "bare" | "framed";
  deck: string[];
  pictured: string[];
  back: boolean;
  rows: SheetRow[];
}
export interface Games {
  games: GameInfo[];
  languages: string[];
  /** For other devices; "" is as for the caller. */
  address: string | null;
  uploads: boolean;
  /** Those that a site offers. */
  editions: EditionInfo[];
}
export interface GameInfo {
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: never[];
  /** Those that it can have, the usual one first. */
  pacings: ("race" | "timed" | "untimed")[];
  /** How many can play on one device. */
  most_sharing: number;
  hides_cards: boolean;
  options: OptionInfo[];
  presets: Preset[];
  cards: Card[];
  art: string[];
  own_board: boolean;
  /** Whether its cards can be changed, and not only their pictures. */
  decks: boolean;
  /** Its bots. A game with only `random` has no coach. */
  levels: string[];
  /** Weakest first. An id works wherever a level does. */
  rivals: Rival[];
  lesson: boolean;
  daily: boolean;
  /** Whether it says how to lay out the box's cards. */
  real_cards: boolean;
}
/** A house rule: one of `values`, or a number from `least` to `most`. */
export interface OptionInfo {
  name: string;
  default: boolean | number | string;
  values?: (boolean | number | string)[];
  least?: number;
  most?: number;
}
export interface Preset {
  name: string;
  options: {
    [k: string]: boolean | number | string;
  };
}
export interface Rival {
  id: string;
  name: string;
}
export interface RulesText {
  html: string;
  /** How to lay out the real cards. */
  setup: SetupStep[];
}
export interface SetupStep {
  text: string;
  place: "middle" | "player" | "starter";
  cards: number;
  face: "down" | "pile" | "up";
  columns: number;
}
/** The scores that earn two stars and three. Finishing earns one. */
export interface Par {
  two: number;
  three: number;
}
export interface Answers {
  answers: Found[];
}
export interface Found {
  question: string;
  answer: string;
  source: ("book" | "house" | "ruling") | null;
  /** The rule. */
  html: string;
}
export interface Words {
  shared: {};
  games: {
    [k: string]: {};
  };
}
/** For each round and seat, the taps on each line: points, or the ids of `deck`'s cards. */
export interface Tapped {
  players: number;
  /** @maxItems 50 */
  rounds: {
    /** @maxItems 40 */
    [k: string]: (number | string)[];
  }[][];
  options?: {};
  deck?: CardRow[] | null;
}
export interface Pad {
  /** With one to spare, if a game has no set number. */
  rounds: Cell[][];
  scores: number[];
  winners: number[];
}
/** One seat's round. */
export interface Cell {
  lines: PadLine[];
  sums: Message[];
  points: number;
}
/** `points` takes any number besides its `keys`. Only one seat can tick a `claim`. */
export interface PadLine {
  name: string;
  how: "claim" | "keys" | "points" | "tick";
  keys: (number | string)[];
  most: number;
}
export interface NewGroup {
  title: string;
  name: string;
  time_zone?: string;
  utc_offset?: number;
  attempt?: string | null;
}
export interface Welcome {
  group: string;
  person: string;
  token: string;
}
export interface Invitation {
  title: string;
  founder: string;
  people: Named[];
}
export interface Named {
  person: string;
  name: string;
}
/** A new person's `name`, or the `person` whom the caller says they are. */
export interface Newcomer {
  name?: string;
  person?: string | null;
  attempt?: string | null;
}
/** Whose a token is. A request's `number` shows on both devices, so that it can be checked. */
export interface Holder {
  title: string;
  person: string;
  name: string;
  kind: "device" | "link" | "recovery" | "request";
  number: string;
}
export interface Consent {
  allow: boolean;
}
export interface GroupPage {
  group: string;
  title: string;
  time_zone: string;
  you: string;
  founder: string;
  needs_recovery_link: boolean;
  people: PersonInfo[];
  requests: DeviceRequest[];
  tables: OpenTable[];
  results: Result[];
  standings: Standing[];
}
export interface PersonInfo {
  person: string;
  name: string;
  device: boolean;
}
/** A device that says it is this person. */
export interface DeviceRequest {
  person: string;
  name: string;
  id: string;
  number: string;
}
export interface OpenTable {
  code: string;
  game: string;
  your_turn: boolean;
  seated: boolean;
  phase: "countdown" | "lobby" | "over" | "pause" | "playing";
  joinable: boolean;
  seats: Sitter[];
  to_move: number[];
  may_close: boolean;
  kept_until: string | null;
}
export interface Sitter {
  name: string | null;
  avatar: number;
  kind: "bot" | "human" | "open";
  level: string | null;
}
/** This is a stored format: add to it, and change nothing. */
export interface Result {
  id: string;
  game: string;
  ended: string;
  seats: Placing[];
  entered_by: string | null;
  counts: boolean;
}
export interface Placing {
  person: string | null;
  name: string;
  score: number;
  won: boolean;
  level: string | null;
  avatar: number | null;
  program: boolean;
  guest: string | null;
  claims: string | null;
}
export interface Standing {
  person: string;
  played: number;
  won: number;
}
export interface Zone {
  time_zone: string;
}
export interface Renewed {
  group: string;
}
export interface Deletion {
  end_games?: boolean;
}
export interface Naming {
  name: string;
}
export interface Merging {
  into: string;
}
export interface Token {
  token: string;
}
export interface EarlierResults {
  results: Result[];
}
export interface RealGame {
  game: string;
  seats: Played[];
  id?: string | null;
  day?: string | null;
}
/** A `name` alone makes a person if nobody has it. A `person` who has gone goes by `name`. */
export interface Played {
  person?: string | null;
  name?: string;
  score: number;
}
export interface Entered {
  id: string;
}
export interface Against {
  others: HeadToHead[];
}
/** The games in which someone scored more than this person, the same, and less. */
export interface HeadToHead {
  person: string;
  name: string;
  ahead: number;
  level: number;
  behind: number;
}
export interface Claim {
  seat: number;
}
/** `writer` names one lifetime of the page's storage, at one address. */
export interface Stored {
  writer: string;
  items: {
    [k: string]: string;
  };
  /** @maxItems 200 */
  editions: string[];
}
export interface Owner {
  key: string;
}
export interface Address {
  address: string;
}
/** Seats one more player on the sender's device, in the lobby. */
export interface AddPlayer {
  type: "add_player";
  name: string;
}
/** For the host, in the lobby. A seat command is refused if its `version` is out of date. */
export interface AddSeat {
  type: "add_seat";
  kind: string;
  name?: string | null;
  version?: number | null;
}
export interface CardInfo {
  id: string;
  name: string;
  kind: string;
  points: number;
  count: number;
  pairs_with: string | null;
  kind_name: string;
  /** Files of the game's `art` folder, bottom layer first. */
  art: string[];
}
export interface ClockInfo {
  kind: "countdown" | "head_start" | "idle" | "pause" | "turn" | "window";
  /** Left when the state was sent. */
  seconds: number;
  length: number;
}
/** For the host: closes a lobby for good. */
export interface CloseTable {
  type: "close_table";
}
/** For the host: changes those that it names. Only `settings` may change in play. */
export interface Configure {
  type: "configure";
  options?: {} | null;
  settings?: {} | null;
}
/** Asks the coach about the round just played. */
export interface Debrief {
  type: "debrief";
}
/** Answers `debrief`, with what the game's coach says of the round just played. */
export interface DebriefSent {
  type: "debrief";
  debrief: {};
}
/** For the host: back to the lobby. The game counts for nobody. */
export interface EndGame {
  type: "end_game";
  /** Only if that game is still on. */
  number?: number | null;
}
/** Gives a seat help in a race. */
export interface GiveHelp {
  type: "help";
  seat: number;
  help: ("head_start" | "lit") | null;
  version?: number | null;
}
/** Comes first. With no token, the client watches. */
export interface Hello {
  type: "hello";
  token?: string | null;
}
/** Asks the coach for a move. */
export interface Hint {
  type: "hint";
}
/** Answers `hint`. */
export interface HintSent {
  type: "hint";
  at: string;
  move: string;
  why: Message | null;
}
/** Gives up the sender's seats. In a game a bot plays on, and wins nothing for them. */
export interface Leave {
  type: "leave";
}
export interface LessonInfo {
  say: string | null;
  step: number;
  steps: number;
}
/** While a player's pictures load, for 30 seconds at most, no bot moves and no clock runs. */
export interface Loading {
  type: "loading";
  done: boolean;
}
/** Echo the `at` of the state acted on. An old one never acts, so a repeat is safe. */
export interface Move {
  type: "move";
  move: string;
  at?: string | null;
}
/** The old seat numbers in their new order. */
export interface Order {
  type: "order";
  seats: number[];
  version?: number | null;
}
/** Answer at once with `pong`. Over 6 seconds of silence means that the connection is lost. */
export interface PingSent {
  type: "ping";
  id: number;
}
/** Answers a `ping`. */
export interface Pong {
  type: "pong";
  id?: {
    [k: string]: any;
  };
}
/** Follows the first `state`, and each change to it. */
export interface PresenceSent {
  type: "presence";
  away: number[];
  /** Those of them whom a pause does not wait for. */
  excused: number[];
  /** Those whom a bot may stand in for. */
  replaceable: number[];
  /** The seats whose pictures the game waits for. */
  loading: number[];
  spectators: number;
}
/** What differs between two who race on one device. A move's `at` says whose it is. */
export interface Racer {
  seat: number;
  at: string;
  moves: string[];
  lit: string[] | null;
}
/** Shows everyone a picture, once in two seconds at most. */
export interface React {
  type: "react";
  reaction: "cheer" | "laugh" | "love" | "oops" | "think" | "wow";
}
/** A player's or a rival's. */
export interface ReactionSent {
  type: "reaction";
  seat: number;
  reaction: "cheer" | "laugh" | "love" | "oops" | "think" | "wow";
}
/** Ends a pause once every connected player has sent it; a minute does too. */
export interface Ready {
  type: "ready";
}
/** A message did not act. `refusal.KEY` in the catalogues words the `reason`. */
export interface RefusedSent {
  type: "refused";
  error: string;
  reason: Message;
  move?: string;
  at?: string;
  /** The seconds that a mistake has cost. */
  wait?: number;
}
/** For the host: again, with the first seat moved on; through the lobby if asked. */
export interface Rematch {
  type: "rematch";
  lobby?: boolean;
}
/** Removes a seat, and any guest in it. */
export interface RemoveSeat {
  type: "remove_seat";
  seat: number;
  version?: number | null;
}
/** Renames a seat of the sender's own, in the lobby. */
export interface Rename {
  type: "rename";
  seat: number;
  name: string;
}
export interface SeatInfo {
  kind: "bot" | "human" | "open";
  name: string | null;
  level: string | null;
  /** It follows the player from seat to seat. */
  avatar: number;
  help: ("head_start" | "lit") | null;
  /** A bot plays until its owner is back. */
  stand_in: boolean;
  program: boolean;
  /** At this table, in any game. */
  wins: number;
}
/** For the host, in the lobby. `null` is the built-in one. */
export interface SetDeck {
  type: "set_deck";
  deck: CardRow[] | null;
}
/** Changes a seat, and removes any guest in it. */
export interface SetSeat {
  type: "set_seat";
  seat: number;
  kind: string;
  name?: string | null;
  version?: number | null;
}
export interface Settings {
  pace: number;
  window: number;
  turn_clock: number;
  hints: boolean;
  walk_in: boolean;
  patient: boolean;
  untimed: boolean;
}
/** What every game's view has. */
export interface SharedView {
  breakdown: Message[][] | null;
  log: Message[];
  moves: string[];
  prompt: Message;
  scores: number[];
  seat: number | null;
  to_move: number[];
  winners: number[];
}
/** Hands a `replaceable` seat to a bot, until its owner is back. */
export interface StandIn {
  type: "stand_in";
  seat: number;
}
/** For the host, once every seat is filled. */
export interface Start {
  type: "start";
}
/** Follows `hello`, and every change. */
export interface StateSent {
  type: "state";
  /** Never falls, even over a restart. */
  version: number;
  /** Opaque. It changes when this seat moves or its situation does. */
  at: string;
  phase: "countdown" | "lobby" | "over" | "pause" | "playing";
  over: boolean;
  /** Whose view it is. On a shared device it follows the turn. */
  seat: number | null;
  /** On a shared device, the seat whose state follows at once. */
  next: number | null;
  /** Whether `seat` may take back the last move. */
  undo: boolean;
  /** What this seat may play right now. */
  moves: string[];
  /** As in Python; `null` in the lobby. */
  view: View | null;
  /** Cut your log back to this entry, then add `view.log`. */
  log_from: number;
  /** In a pause, the seats that are ready. */
  ready: number[];
  clock: ClockInfo | null;
  /** While everyone is asked at once. */
  window: WindowInfo | null;
  /** The moves to light up, for a seat with help. */
  lit: string[] | null;
  lesson: LessonInfo | null;
  /** Untimed: the log's length at its last move. */
  seen?: number;
  /** Time counts, and only this client plays: hang up to pause. */
  pausable?: boolean;
  racers?: Racer[];
  table?: TableInfo;
}
export interface WindowInfo {
  /** Only a seat's own shows. */
  answer: string | null;
}
/** After `hello`, and when it changes. */
export interface TableInfo {
  code: string;
  mode: ("daily" | "lesson") | null;
  /** The date of a daily deal. */
  day: string | null;
  setup: SetupInfo;
  settings: Settings;
  pacing: "race" | "timed" | "untimed";
  /** The settings that have any effect. */
  adjustable: ("pace" | "turn_clock" | "untimed" | "window")[];
  junior: boolean;
  seats: SeatInfo[];
  /** Players for whom this game has no seat. */
  watching: SeatInfo[];
  /** Which of the table's games this is, from 1. */
  number: number;
  /** The host's seat. */
  host: number | null;
  hosting: boolean;
  /** Whether this client hosts with no seat. */
  display: boolean;
  /** The seats that this client plays. */
  mine: number[];
  /** Whether they take turns with the device. */
  passed_round: boolean;
  joinable: boolean;
  why_not: WhyNot;
}
/** For each thing, the refusal that this client would get at this table, or `null`. */
export interface WhyNot {
  undo: Message | null;
  hint: Message | null;
  review: Message | null;
  help: Message | null;
  add_bot: Message | null;
  add_local: Message | null;
}
/** For the host, between games. Everyone stays, and those who do not fit watch. */
export interface SwitchGame {
  type: "switch_game";
  game: string;
  preset?: string | null;
}
export interface TableInfo1 {
  code: string;
  mode: ("daily" | "lesson") | null;
  /** The date of a daily deal. */
  day: string | null;
  setup: SetupInfo;
  settings: Settings;
  pacing: "race" | "timed" | "untimed";
  /** The settings that have any effect. */
  adjustable: ("pace" | "turn_clock" | "untimed" | "window")[];
  junior: boolean;
  seats: SeatInfo[];
  /** Players for whom this game has no seat. */
  watching: SeatInfo[];
  /** Which of the table's games this is, from 1. */
  number: number;
  /** The host's seat. */
  host: number | null;
  hosting: boolean;
  /** Whether this client hosts with no seat. */
  display: boolean;
  /** The seats that this client plays. */
  mine: number[];
  /** Whether they take turns with the device. */
  passed_round: boolean;
  joinable: boolean;
  why_not: WhyNot;
}
/** Takes back the last move, while the state's `undo` allows it. */
export interface Undo {
  type: "undo";
  at?: string | null;
}
