/** @file Gives a server each deck's finished cards, so that they outlive this browser's storage. */

import { site } from "../app/api.js";
import { load, watchers } from "../kit/storage.js";
import { keptDecks, pictureKeys } from "./deck-store.js";
import { upload } from "./playable.js";

// Each upload is of a whole deck, so it waits for a pause in the editing.
const SETTLE_MS = 20_000;

let timer = 0;
let copying = Promise.resolve();

export function keepCopyingPictures() {
  watchers.add((key) => {
    if (!key.startsWith("deck.")) return;
    clearTimeout(timer);
    timer = setTimeout(copyPictures, SETTLE_MS);
  });
  document.addEventListener("visibilitychange", copyPictures);
}

export function copyPictures() {
  copying = copying.then(async () => {
    for (const { name: game } of site.uploads ? site.games : []) {
      for (const deck of keptDecks(game)) {
        const copied = load(`copy.${game}.${deck.id}`)?.cards ?? {};
        // The key of a picture that came from the server has a slash.
        const isSafe = pictureKeys(deck).every((key) => key in copied || key.includes("/"));
        // A deck with faults is tried again at its next change.
        if (!isSafe) await upload(game, deck).catch(() => {});
      }
    }
  });
}
