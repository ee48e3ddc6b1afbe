/** @file The end of a game: who won, how each score adds up, and what to do next. */

import { saveFile } from "../app/api.js";
import { button } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { explain, t, titleOf } from "../app/language.js";
import { tell } from "../app/notice.js";
import { link } from "../app/screen.js";
import { dailyGames, shareResult, starRow, starsOn } from "../home/daily.js";
import { nextRival, rivalPicture } from "../home/ladder.js";
import { playDaily, playNextRival, playWhatWasTaught } from "../home/tables.js";
import { cardFace, signed } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fileUrl } from "../kit/place.js";
import { avatar, rivalIn } from "../kit/seats.js";
import { chooseAnotherGame } from "../lobby/switching.js";
import { replayPath, tableRecord } from "../replay/source.js";
import { openReview, resumeReview } from "./review.js";
import { outcome } from "./status.js";

/** @import { Message } from "../kit/types.js" */
/** @import { Session } from "./session.js" */

const CONFETTI = 28;

/** @param {Session} session */
export function openResults(session) {
  openDialog({
    title: () => t(session.table.mode === "lesson" ? "lesson.done" : "results.title"),
    look: "results",
    body: () => [banner(session), standings(session), lookBack(session)],
    foot: () => whatNext(session),
  });
  resumeReview(session);
}

/** @param {Session} session */
function banner(session) {
  const { state, ending, stars, par, remark } = session;
  const cheer = ending === "win" || ending === "best";
  const scraps = Array.from({ length: cheer ? CONFETTI : 0 }, (_, at) =>
    h("i", {
      style: {
        "--across": `${(at * 37) % 100}%`,
        "--delay": `${(at * 130) % 900}ms`,
        "--colour": `var(--seat-${at % 6})`,
      },
    }),
  );
  return h(
    "div",
    { class: `victory ending-${ending}` },
    h("span", { class: "confetti", "aria-hidden": true }, scraps),
    h("img", {
      src: fileUrl(`web/art/${ending === "win" ? "trophy" : `ending-${ending}`}.svg`),
      alt: "",
    }),
    h(
      "div",
      null,
      stars > 0 && [starRow(stars), h("p", null, t("daily.par", { ...par }))],
      (ending === "best" || ending === "near") && h("b", null, t(`ending.${ending}`)),
      h("h3", null, outcome(state.view, session.words, session.shared ? null : state.seat)),
      remark && h("p", null, remark),
    ),
  );
}

/** @param {Session} session */
function standings(session) {
  const { state, table, words } = session;
  const { scores, winners, breakdown } = state.view;
  const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  const row = (/** @type {number} */ seat) => {
    const { wins } = table.seats[seat];
    const parts = breakdown?.[seat] ?? [];
    const gist = parts.map(
      (line) => `${words.say("line", line)}\u00a0(${signed(line.points, "+")})`,
    );
    const summary = h(
      "summary",
      null,
      avatar(table, seat),
      h(
        "span",
        { class: "seat-name" },
        h("bdi", null, session.shortName(seat)),
        h("small", { class: "gist" }, gist.join(" · ")),
      ),
      table.number > 1 && h("span", { class: "tag" }, t("results.tally", { count: wins })),
      h("b", { class: "total" }, signed(scores[seat])),
    );
    const lines = parts.map((line) => scoreLine(session, line));
    return h(
      "li",
      { key: seat, class: winners.includes(seat) && "winner" },
      h("details", { class: "fold" }, summary, h("ul", { class: "sums" }, lines)),
    );
  };
  return h("ol", { class: "stack standings" }, order.map(row));
}

/**
 * @param {Session} session
 * @param {Message} line
 */
function scoreLine({ table, words }, line) {
  /** @type {string[]} */
  const cards = line.cards ?? [];
  const deck = { setup: table.setup, cardName: (/** @type {string} */ id) => words.card(id) };
  const spoken = cards.map(deck.cardName).join(", ");
  const pile = (/** @type {string} */ card) => {
    const copies = cards.filter((each) => each === card).length;
    return h("span", null, cardFace(deck, card, { name: false }), copies > 1 && `×${copies}`);
  };
  return h(
    "li",
    null,
    h("span", null, words.say("line", line)),
    h("b", null, signed(line.points, "+")),
    cards.length > 0 &&
      h(
        "span",
        { class: "sum-cards", role: "img", "aria-label": spoken },
        [...new Set(cards)].map(pile),
      ),
  );
}

/** @param {Session} session */
function lookBack(session) {
  const { table, game } = session;
  const name = `${game.name}-${table.code}-${table.number}.json`;
  const saveRecord = () =>
    tableRecord(table.code, table.number)
      .then((record) => saveFile(name, new Blob([JSON.stringify(record)])))
      .catch((failure) => tell(explain(failure)));
  const tools = [
    link(
      replayPath(table, { back: "table" }),
      { class: "button" },
      icon("eye"),
      t("results.replay"),
    ),
    button(t("results.record"), saveRecord, { icon: "download" }),
    table.hosting && !session.company && table.mode === null && anotherGame(session),
  ];
  return h(
    "div",
    { class: "look-back" },
    h(
      "details",
      { class: "fold" },
      h("summary", null, t("home.more")),
      h("div", { class: "tiles" }, tools),
    ),
    !table.why_not.review && button(t("review.open"), () => openReview(session), { icon: "chart" }),
  );
}

/** @param {Session} session */
function anotherGame(session) {
  return button(t("evening.another"), () => chooseAnotherGame(session), { icon: "cards" });
}

/** The next step is one large button. @param {Session} session */
function whatNext(session) {
  const { table, game, words } = session;
  const home = link("/", { class: "button round", "aria-label": t("page.home") }, icon("home"));
  const main = { look: "primary big" };
  if (!table.hosting) {
    return [
      h("p", { class: "soft" }, words.text("results.host_decides", { seat: table.host })),
      home,
    ];
  }
  if (table.mode === "lesson") {
    return [home, button(t("lesson.play"), () => playWhatWasTaught(game), main)];
  }
  if (table.day) return afterDaily(session, table.day, home);
  const next = nextRival(game);
  const rivals = table.seats.flatMap((seat) => rivalIn(seat) ?? []);
  const won = !session.company && !session.shared && ["win", "best"].includes(session.ending);
  if (won && next && rivals.length && !rivals.includes(next)) {
    const label = [rivalPicture(next), t("ladder.next", { name: t(`rival.${next}`) })];
    return [home, button(label, () => playNextRival(game), main)];
  }
  const again = button(t("results.again"), () => session.send({ type: "rematch" }), {
    ...main,
    icon: "play",
  });
  return [session.company ? anotherGame(session) : home, again];
}

/**
 * @param {Session} session
 * @param {string} day
 * @param {import("../kit/dom.js").Tag} home
 */
function afterDaily({ game, stars, par, state }, day, home) {
  const result = par && {
    game: game.name,
    day,
    stars,
    score: state.view.scores[0],
    par: par.three,
  };
  const fresh = dailyGames().find((each) => each !== game && !starsOn(each.name, day));
  const [next, label] =
    stars === 3 && fresh ? [fresh, titleOf(fresh.name)] : [game, t("results.again")];
  return [
    home,
    result && button(t("daily.share"), () => shareResult(result)),
    button(label, () => playDaily(next, day), { look: "primary big", icon: "play" }),
  ];
}
