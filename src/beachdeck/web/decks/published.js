/** @file The pictures of an edition that the host keeps. They all come in one call. */

import { call, request } from "../app/api.js";
import { BACK, looks } from "../kit/looks.js";

/** @typedef {{title: string, faces: string, files: Map<string, Blob>}} Pictures */

// Past this, a game is better played without its pictures than not at all.
const PATIENCE_MS = 30_000;
const NEW_LINE = 10;

/** @type {Map<string, Promise<Pictures>>} */
const fetched = new Map();
/** A picture stays decoded only while something holds it. @type {HTMLImageElement[]} */
const held = [];

/**
 * Null if the host does not have it.
 * @param {string | null | undefined} id
 * @returns {Promise<import("./deck-store.js").Edition | null>}
 */
export async function editionCalled(id) {
  return id ? request("GET /api/editions/{id}", { id }).catch(() => null) : null;
}

/** @param {string} id */
export function picturesOf(id) {
  const pictures = fetched.get(id) ?? fetchPictures(id);
  fetched.set(id, pictures);
  pictures.catch(() => fetched.delete(id));
  return pictures;
}

/**
 * The form is in editions/published.py.
 * @param {string} id
 */
async function fetchPictures(id) {
  const file = await call("GET /api/editions/{id}/pictures", { id });
  const bytes = new Uint8Array(await file.arrayBuffer());
  let at = bytes.indexOf(NEW_LINE) + 1;
  const { title, faces, pictures } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const files = new Map();
  for (const { cards, back, type, size } of pictures) {
    const picture = new Blob([bytes.subarray(at, at + size)], { type });
    for (const card of back ? [...cards, BACK] : cards) files.set(card, picture);
    at += size;
  }
  return { title, faces, files };
}

/**
 * Makes an edition's pictures ready to draw, and says whether they are.
 * @param {string | null | undefined} id
 * @returns {Promise<boolean>}
 */
export async function loadLook(id) {
  if (!id || looks.has(id)) return true;
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS));
  await Promise.race([decode(id).catch(() => {}), late]);
  return looks.has(id);
}

/** @param {string} id */
async function decode(id) {
  const { title, faces, files } = await picturesOf(id);
  const pictures = new Map([...files].map(([card, file]) => [card, URL.createObjectURL(file)]));
  const images = [...pictures.values()].map((src) => Object.assign(new Image(), { src }));
  held.push(...images);
  await Promise.allSettled(images.map((image) => image.decode()));
  if (!looks.has(id)) looks.set(id, { title, bare: faces === "bare", pictures });
}
