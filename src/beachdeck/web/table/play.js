/** @file A game in progress: the board, and everything around it. */

import { iconButton } from "../app/controls.js";
import { setTitle } from "../app/frame.js";
import { t, titleOf } from "../app/language.js";
import { hush, tell } from "../app/notice.js";
import { closeDialogs, link, redraw, topDialog } from "../app/screen.js";
import { stopSpeaking } from "../app/speech.js";
import { untilStep } from "../kit/clock.js";
import { render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { sound } from "../kit/sound.js";
import { clockRing, readClock } from "./clock.js";
import { coverPanel } from "./cover.js";
import { focusBoard, focusNextStep } from "./focus.js";
import { linesOf } from "./log.js";
import { Reactions } from "./reactions.js";
import { Reader } from "./reader.js";
import { Recap } from "./recap.js";
import { openResults } from "./results.js";
import { playersPart, settingsPart } from "./settings.js";
import { Stage, tableForBoard } from "./stage.js";
import { statusOf } from "./status.js";
import { statusLine } from "./status-line.js";

/** @import { BoardModule, Message, State } from "../kit/types.js" */
/** @import { Session } from "./session.js" */

const TICK_MS = 200;
const NEWS_LINES = 2;
// Long enough for the last move to have its moment.
const RESULTS_DELAY_MS = 2200;

export class PlayScreen {
  #session;
  #table;
  #closing = new AbortController();
  #ticker = 0;
  #resultsTimer = 0;
  /** The state that was last shown. @type {State | null} */
  #shown = null;
  /** Whose cards are on the board, or undefined while there is no board. @type {number | null | undefined} */
  #facing;
  /** @type {string | null} */
  #boardPrompt = null;
  /** What that was before anything was tapped. */
  #opening = { prompt: /** @type {string | null} */ (null), at: /** @type {unknown} */ (null) };
  /** How much of the log each seat has had on screen. @type {Map<number | null, number>} */
  #seen = new Map();
  #recap = new Recap();
  #painting = false;

  /**
   * @param {HTMLElement} root
   * @param {Session} session Its board has loaded.
   */
  constructor(root, session) {
    this.#session = session;
    this.reader = new Reader(session, this.#closing.signal);
    const subject = { game: session.game, setup: session.table.setup, story: () => this.#story() };
    this.stage = new Stage(root, subject);
    this.reactions = new Reactions(session, this.stage);
    this.stage.element.classList.toggle("teaching", session.table.mode === "lesson");
    this.stage.element.classList.toggle("watching", session.watching);
    this.stage.element.classList.toggle("racing", session.racing);
    this.#table = tableForBoard(session.game, session.table.setup, () => session.words, {
      seats: session.table.seats,
      play: (move, at = session.state.at) => {
        hush();
        stopSpeaking();
        return session.send({ type: "move", move, at });
      },
      tell: (text) => {
        tell(text);
        this.reader.told(text);
      },
      send: (message) => session.send(message),
      prompt: (text) => {
        this.#boardPrompt = text;
        if (!this.#painting) this.#paintLine();
      },
    });
    document.addEventListener("visibilitychange", redraw, { signal: this.#closing.signal });
  }

  close() {
    this.#closing.abort();
    clearTimeout(this.#ticker);
    clearTimeout(this.#resultsTimer);
    this.stage.clear();
    this.stage.element.remove();
  }

  paint() {
    const session = this.#session;
    const { state } = session;
    const events = session.takeEvents();
    if (this.#covered) this.#cover();
    else this.#paintBoard(events);
    this.stage.element.classList.toggle("offline", session.offline);
    this.#paintBar();
    this.#paintLine(events);
    this.stage.paintSide();
    const turn = session.untimed ? session.awaited : state.moves.length > 0;
    setTitle(turn ? t("table.your_turn") : "", titleOf(session.game.name));
    if (state !== this.#shown) this.#mark(this.#shown, state);
    this.#shown = state;
  }

  /** A passed-round device shows a hand only once its owner has asked. */
  get #covered() {
    const { table, state } = this.#session;
    return table.passed_round && state.phase === "playing" && this.#facing !== state.seat;
  }

  #cover() {
    const { state } = this.#session;
    const seat = state.seat ?? 0;
    if (state.seat !== this.#shown?.seat) {
      closeDialogs();
      hush();
    }
    this.#facing = undefined;
    this.stage.clear();
    const reveal = () => {
      tell(this.#news(seat));
      this.#mount();
      redraw();
      focusBoard(this.stage.felt);
    };
    render(this.stage.cover, coverPanel(this.#session, seat, reveal));
  }

  /**
   * The last things done to or by a seat since its owner had the device.
   * @param {number} seat
   */
  #news(seat) {
    const { state, words } = this.#session;
    const unseen = state.view.log.slice(this.#seen.get(seat) ?? state.view.log.length);
    const own = unseen.filter((event) => event.seat === seat || event.target === seat);
    return linesOf(own, words)
      .slice(-NEWS_LINES)
      .map((line) => line.text)
      .join(" ");
  }

  #mount() {
    this.#facing = this.#session.state.seat;
    Object.assign(this.#table, this.#boardFacts());
    render(this.stage.cover);
    this.stage.mount(/** @type {BoardModule} */ (this.#session.board), this.#table);
  }

  #boardFacts() {
    const { state, table, presence, hint, hinted, offline } = this.#session;
    const taught = state.lesson && state.lesson.step < state.lesson.steps ? state.moves[0] : null;
    const { seats, mine, mode, day } = table;
    const pointer = taught ?? hint?.move ?? null;
    return { seats, mine, mode, day, presence, hinted, offline, pointer };
  }

  /** @param {Message[]} events */
  #paintBoard(events) {
    const { state, words, table } = this.#session;
    if (this.#facing === undefined) this.#mount();
    // The next round deals a new hand, so it is covered even for the same player.
    if (table.passed_round && state.phase !== "playing") this.#facing = null;
    Object.assign(this.#table, this.#boardFacts());
    this.#boardPrompt = null;
    this.#seen.set(state.seat, state.view.log.length);
    this.#painting = true;
    this.stage.board.update(state, events);
    this.#painting = false;
    this.#recap.follow(this.#session, this.#story(), events.length);
    const lines = linesOf(events, words);
    this.stage.announce(lines.map((line) => line.text).join(" "));
  }

  /**
   * Marks what has changed with a sound, the focus, or the results.
   * @param {State | null} before
   * @param {State} state
   */
  #mark(before, state) {
    const session = this.#session;
    const newTurn = before && !before.moves.length && state.moves.length;
    if (newTurn && !session.racing) sound("turn");
    if (state.at !== before?.at) focusNextStep(this.stage.element);
    if (state.moves.length && document.activeElement === document.body) focusBoard(this.stage.felt);
    if (!state.over || before?.over) return;
    if (before) sound(session.ending, RESULTS_DELAY_MS);
    // A race ends on a check that takes some reading, so its results wait to be asked for.
    if (session.racing && !session.watching) return;
    const open = () => topDialog() ?? openResults(session);
    this.#resultsTimer = setTimeout(open, before ? RESULTS_DELAY_MS : 0);
  }

  #paintBar() {
    const session = this.#session;
    const { state, table } = session;
    const playing = !state.over;
    const undo = () => session.send({ type: "undo", at: state.at });
    const hint = () => session.send({ type: "hint" });
    const tablePart = () => [settingsPart(session), playersPart(session)];
    const home = { class: "button round quiet", "aria-label": t("page.home") };
    const stuck = !state.moves.length || this.#covered;
    const tools = [
      this.reactions.opener(),
      playing &&
        !table.why_not.undo &&
        iconButton("undo", t("table.undo"), undo, { off: !state.undo, id: "undo" }),
      playing &&
        !table.why_not.hint &&
        !state.racers &&
        iconButton("hint", t("table.hint"), hint, { off: stuck, id: "hint" }),
    ];
    this.stage.paintBar(link("/", home, icon("home")), tools, tablePart);
  }

  /** @param {Message[]} [events] */
  #paintLine(events = []) {
    const session = this.#session;
    const { state } = session;
    const [prompt, covered] = [this.#boardPrompt, this.#covered];
    if (!covered && state.at !== this.#opening.at) this.#opening = { prompt, at: state.at };
    const running = !session.offline && !session.paused && state.clock;
    const clock = running ? readClock(running) : null;
    const [midMove, idle] = [prompt !== this.#opening.prompt, clock?.kind === "idle"];
    const status = statusOf(session, { covered, prompt, midMove, idle });
    this.reader.follow(status, events);
    const ring = clock && clockRing(clock);
    const line = statusLine(session, status, ring, this.reader.repeatButton());
    render(this.stage.line, line, this.reactions.picker());
    clearTimeout(this.#ticker);
    if (running) this.#ticker = setTimeout(() => this.#paintLine(), untilStep(running, TICK_MS));
  }

  #story() {
    const { state, table, words } = this.#session;
    return {
      log: this.#covered ? [] : state.view.log,
      words,
      seats: table.seats,
      setup: table.setup,
    };
  }
}
