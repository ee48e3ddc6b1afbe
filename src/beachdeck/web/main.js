/** @file Starts the page, and picks the screen for each address. */

import { loadSite, site } from "./app/api.js";
import { showProblem } from "./app/frame.js";
import { loadLanguage, t } from "./app/language.js";
import { startScreens } from "./app/screen.js";
import { applyTheme } from "./app/theme.js";
import { showDeck } from "./decks/screen.js";
import { showHome } from "./home/home.js";
import { showReplay } from "./replay/replay.js";
import { showTable } from "./table/screen.js";

const RETRY_MS = 2000;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function route(root, signal) {
  const [, section, name = ""] = location.pathname.split("/");
  if (section === "t") return showTable(root, name.toUpperCase(), signal);
  if (section === "replay") return showReplay(root, signal);
  if (section !== "deck") return showHome(root, signal);
  const game = site.games.find((each) => each.name === name && each.decks);
  return game ? showDeck(root, game, signal) : showProblem(root, () => t("problem.no_deck"));
}

/** What unfolds at the foot of a phone's screen would otherwise go unseen. @param {Event} event */
function showUnfolded({ target }) {
  const opened = target instanceof HTMLDetailsElement && target.open;
  if (opened) target.scrollIntoView({ block: "nearest" });
}

async function start() {
  try {
    await loadSite();
    await loadLanguage();
  } catch {
    // There are no words yet to say so with.
    setTimeout(start, RETRY_MS);
    return;
  }
  startScreens(route);
}

applyTheme();
document.addEventListener("toggle", showUnfolded, { capture: true });
void start();
