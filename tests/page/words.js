/** @file The catalogues, read from their files as the host would send them. */

import { readdirSync, readFileSync } from "node:fs";
import { Narrator } from "../../src/beachdeck/web/words.js";

export function narrator(game, reader) {
  const words = ["", `games/${game}/`].flatMap((place) => {
    const folder = new URL(`../../src/beachdeck/${place}locales/en/`, import.meta.url);
    const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
    return files.map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
  });
  return new Narrator(Object.assign({}, ...words), reader);
}
