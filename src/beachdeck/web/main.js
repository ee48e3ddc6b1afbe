/** @file Starts the page, and picks the screen for each address. */

import { here, standAt } from "./app/address.js";
import { loadSite, site } from "./app/api.js";
import { guardDoubleTaps } from "./app/controls.js";
import { showProblem } from "./app/frame.js";
import { explain, loadLanguage, t } from "./app/language.js";
import { startScreens, topDialog } from "./app/screen.js";
import { keepServerCopy } from "./app/server-copy.js";
import { applyTheme } from "./app/theme.js";
import { chooseTransport } from "./app/transport.js";
import { reloadIfOutdated } from "./app/upgrade.js";
import { copyPictures, keepCopyingPictures } from "./decks/picture-copies.js";
import { adoptOffered, followLink } from "./decks/sharing.js";
import { showHome } from "./home/home.js";
import { openNewTable } from "./home/new-table.js";
import { playDaily, startLesson } from "./home/tables.js";
import { today } from "./kit/bests.js";
import { build } from "./kit/place.js";
import { save } from "./kit/storage.js";
import { watchForRematch } from "./table/rematch.js";
import { showTable } from "./table/screen.js";

const RETRY_MS = 2000;
const OF_A_GAME = ["daily", "deck", "learn", "play", "rules", "score"];

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function route(root, signal) {
  const { section, name, query } = here();
  if (!build.site) copyPictures();
  const game = site.games.find((each) => each.name === name);
  /**
   * A screen that a first game does not need is fetched when it is wanted.
   * @type {<T>(loading: Promise<T>, show: (its: T) => unknown) => Promise<unknown>}
   */
  const later = (loading, show) =>
    loading.then(
      (its) => signal.aborted || show(its),
      (failure) => signal.aborted || showProblem(root, () => explain(failure)),
    );
  if (section === "t") return showTable(root, name.toUpperCase(), signal);
  if (section === "group" && !build.site) {
    return later(import("./groups/joining.js"), (its) =>
      its.showGroup(root, name, query.get("key"), signal),
    );
  }
  if (section === "replay") {
    return later(import("./replay/replay.js"), (its) => its.showReplay(root, signal));
  }
  if (!game && OF_A_GAME.includes(section)) return showProblem(root, () => t("problem.no_game"));
  if (game && section === "rules") {
    return later(import("./rules/screen.js"), (its) => its.showRules(root, game, signal));
  }
  if (game && section === "score") {
    return later(import("./pad/screen.js"), (its) => its.showPad(root, game, signal));
  }
  if (game && section === "deck") {
    return later(import("./decks/screen.js"), (its) => its.showDeck(root, game, signal));
  }
  if (game && section === "play") return setUp(root, game, signal);
  if (section === "edition") {
    return followLink(root, name, signal).then((its) => its && setUp(root, its, signal));
  }
  showHome(root, signal);
  if (section === "owner") save("owner", name);
  // Back must not start another game, nor a copied address carry the owner's key.
  if (section) standAt("/");
  if (game && section === "daily") return playDaily(game, query.get("day") ?? today());
  if (game && section === "learn") return startLesson(game);
  return reloadIfOutdated(() => !signal.aborted && !topDialog());
}

/**
 * @param {HTMLElement} root
 * @param {import("./app/api.js").Game} game
 * @param {AbortSignal} signal
 */
function setUp(root, game, signal) {
  showHome(root, signal);
  openNewTable(game, () => signal.aborted || standAt("/"));
}

/** What unfolds at the foot of a phone's screen would otherwise go unseen. @param {Event} event */
function showUnfolded({ target }) {
  const opened = target instanceof HTMLDetailsElement && target.open;
  if (opened) target.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} restoring Settles once this browser has back whatever it had forgotten. */
async function start(restoring) {
  try {
    await Promise.all([loadSite(), restoring]);
    await loadLanguage();
  } catch {
    // There are no words yet to say so with.
    setTimeout(start, RETRY_MS, restoring);
    return;
  }
  adoptOffered();
  if (!build.site) keepCopyingPictures();
  startScreens(route);
  watchForRematch();
}

applyTheme();
guardDoubleTaps();
document.addEventListener("toggle", showUnfolded, { capture: true });
if (document.getElementById("too-old")?.hidden)
  void chooseTransport().then(() => start(!build.site && keepServerCopy()));
