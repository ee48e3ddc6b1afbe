/** @file Loads the page again when there is a newer one. Seats and decks are kept, so none is lost. */

import { build, root } from "../kit/place.js";

/** @param {() => boolean} [isGoodMoment] Asked once the answer is in. */
export async function reloadIfOutdated(isGoodMoment = () => true) {
  try {
    const answer = await fetch(new URL("version.json", root), { cache: "no-store" });
    const { version } = await answer.json();
    // Once for each version, in case a cache on the way goes on giving the old page.
    if (!version || [build.version, history.state?.tried].includes(version)) return;
    if (!isGoodMoment()) return;
    history.replaceState({ tried: version }, "");
    location.reload();
  } catch {
    // With no answer, this page is the newest to be had.
  }
}
