/** @file Editions that come from others: by a link, or with the site. */

import { gameNamed, request, site } from "../app/api.js";
import { showProblem } from "../app/frame.js";
import { explain, t } from "../app/language.js";
import { build } from "../kit/place.js";
import { load, save } from "../kit/storage.js";
import { adopt, keep, pictureKeys } from "./deck-store.js";
import { pictureFile } from "./picture-store.js";

/** Each is copied once, so that a visitor's own choice then stands. */
export function adoptOffered() {
  for (const edition of site.editions?.toReversed() ?? []) {
    if (!load(`offered.${edition.id}`)) adopt(edition, t("deck.untitled"));
    save(`offered.${edition.id}`, true);
  }
}

/**
 * Keeps a copy of the edition that a link names, which outlasts the link.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<import("../app/api.js").Game | null>} Null once it has said why not.
 */
export async function followLink(root, id, signal) {
  try {
    const offered = site.editions?.find((each) => each.id === id);
    const edition = offered ?? (await request("GET /api/editions/{id}", { id: id || "-" }));
    const game = gameNamed(edition.game);
    const deck = adopt(edition, t("deck.untitled"));
    // A site has its own editions as files, which its host knows nothing of.
    if (!build.site) keep(game.name, { ...deck, published: id });
    for (const key of pictureKeys(deck)) pictureFile(key).catch(() => {});
    return signal.aborted ? null : game;
  } catch (failure) {
    if (!signal.aborted) showProblem(root, () => explain(failure));
    return null;
  }
}
