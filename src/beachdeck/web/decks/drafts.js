/** @file A deck with its pictures, as the host's calls take it and give it. */

import { request } from "../app/api.js";
import { pictureKeys } from "./deck-store.js";
import { freshPhoto } from "./photos.js";
import { keepPicture, pictureFile } from "./picture-store.js";

/** @import { Content, Row } from "./deck-store.js" */
/** @import { Finding } from "./editor.js" */

/**
 * A picture that the browser has thrown away is left out.
 * @param {Content} content
 * @param {string} title
 */
export async function draftOf(content, title) {
  const { rows, options, faces, back } = structuredClone(content);
  /** @type {Record<string, string>} */
  const pictures = {};
  for (const key of pictureKeys({ rows, back })) {
    const file = await pictureFile(key);
    if (file) pictures[key] = await toBase64(file);
  }
  const named = (key = "") => (key in pictures ? key : "");
  const withImages = rows.map((row) => ({ ...row, image: named(row.picture) }));
  return { title, options, faces, back: named(back), rows: withImages, pictures };
}

/**
 * Puts an edition's pictures in the picture store. A site sends each empty, to be asked for.
 * @param {Row[]} rows
 * @param {import("contract").EditionParts} edition
 * @param {(name: string) => Promise<Blob>} askFor
 * @returns {Promise<{content: Content, lacking: Finding[]}>}
 */
export async function contentOf(rows, { options, faces, back, pictures, lacking }, askFor) {
  const keys = new Map();
  for (const [name, text] of Object.entries(pictures)) {
    const file = text ? fromBase64(text) : await askFor(name);
    try {
      keys.set(name, await keepPicture(await freshPhoto(file, name)));
    } catch (finding) {
      lacking.push(/** @type {Finding} */ (finding));
    }
  }
  const pictured = rows.map((row) => ({ ...row, picture: keys.get(row.image) }));
  return { content: { rows: pictured, options, faces, back: keys.get(back) }, lacking };
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  return new Blob([new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))]);
}

/**
 * The host's report on a deck as it was typed.
 * @param {string} name The game's.
 * @param {Content} content
 */
export function checkDeck(name, { rows, options }) {
  const body = { rows: rows.map((row) => ({ image: "", ...row })), options };
  return request("POST /api/games/{name}/deck/check", { name, body });
}
