/**
 * @file The pictures of this browser's decks, in IndexedDB. A picture never changes, so a deck
 * holds only its key. This is a stored format: add to it, and change nothing.
 *
 * A picture that was cut from a photo has that original's key, "_" and more as its own. No deck
 * names an original, so nothing that sends or saves a deck can take one off the device.
 */

import { redraw } from "../app/screen.js";
import { root } from "../kit/place.js";
import { keysUnder, load } from "../kit/storage.js";
import { picturesOf } from "./published.js";

/** @import { Corners } from "./blocks.js" */
/** @typedef {{file: Blob, key?: string, corners?: Corners}} Original */

const PICTURES = "pictures";
// One that no deck names may still be wanted by Undo, in this tab or another.
const SPARE_MS = 24 * 60 * 60 * 1000;

/** @type {Map<string, Promise<Blob | undefined>>} */
const files = new Map();
/** @type {Map<string, string | undefined>} */
const addresses = new Map();
/** Where each picture lies in its original. @type {Map<string, Corners | undefined>} */
const cuts = new Map();

/** Whether a picture could not be stored, and so will be gone after a reload. */
export let lostPictures = false;

const unique = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
const originalKey = (/** @type {string} */ key) => /^(\d+-\w+)_/.exec(key)?.[1];
/** @type {(keys: Iterable<string>) => Set<string>} */
const withOriginals = (keys) => new Set([...keys].flatMap((key) => [key, originalKey(key) ?? key]));

/**
 * @param {Blob} file
 * @param {string} [original] The key of the photo that it is from.
 * @param {Corners} [corners]
 * @returns {Promise<string>} Its key.
 */
export async function keepPicture(file, original, corners) {
  const key = original ? `${original}_${unique()}` : unique();
  files.set(key, Promise.resolve(file));
  addresses.set(key, URL.createObjectURL(file));
  cuts.set(key, corners);
  await store(key, file);
  return key;
}

/** If there is no room for it, its cards are their own originals. @param {Blob} file */
export async function keepOriginal(file) {
  const key = unique();
  await put(key, file).catch(() => {});
  return key;
}

/**
 * A picture whose photo this browser does not have is its own original.
 * @param {string} picture
 * @returns {Promise<Original | undefined>}
 */
export async function originalOf(picture) {
  const key = originalKey(picture);
  const [own, file] = await Promise.all(
    [picture, key].map((each) => (each ? pictureFile(each).catch(() => {}) : undefined)),
  );
  if (file) return { file, key, corners: cuts.get(picture) };
  return own ? { file: own } : undefined;
}

/**
 * The key of a picture that is fetched from the host when it is first wanted.
 * @param {string} edition
 * @param {string} card
 */
export function publishedKey(edition, card) {
  return `${edition}/${card}`;
}

/**
 * Nothing if the browser has thrown it away.
 * @param {string} key
 */
export function pictureFile(key) {
  const file = files.get(key) ?? find(key);
  files.set(key, file);
  file.catch(() => files.delete(key));
  return file;
}

/** Nothing at first, and then the screen is drawn again. @param {string | undefined} key */
export function pictureAddress(key) {
  if (key && !addresses.has(key)) {
    addresses.set(key, undefined);
    const show = (/** @type {Blob | undefined} */ file) => {
      addresses.set(key, file && URL.createObjectURL(file));
      redraw();
    };
    pictureFile(key).then(show, () => addresses.delete(key));
  }
  return addresses.get(key ?? "");
}

/** @param {string[]} keys Of pictures that this tab has read, and so still holds. */
export async function storeAgain(keys) {
  for (const key of withOriginals(keys)) {
    const file = await pictureFile(key).catch(() => null);
    if (file) await store(key, file);
  }
}

/** @param {Set<string>} wanted The keys of the pictures to keep with their originals, however old. */
export async function tidyPictures(wanted) {
  const old = IDBKeyRange.upperBound(Date.now() - SPARE_MS);
  const keys = await withPictures("readonly", (all) => all.index("time").getAllKeys(old)).catch(
    () => [],
  );
  const kept = withOriginals(wanted);
  for (const key of keys.map(String)) {
    if (!kept.has(key)) await withPictures("readwrite", (all) => all.delete(key)).catch(() => {});
  }
}

/** @param {string} key */
async function find(key) {
  const kept = await withPictures("readonly", (all) => all.get(key)).catch(() => null);
  cuts.set(key, kept?.corners);
  if (kept) return new Blob([kept.bytes], { type: kept.type });
  const copies = keysUnder("copy.").map((name) => load(`copy.${name}`));
  const found = copies.find(({ cards }) => key in cards);
  const source = found ? publishedKey(found.copy, found.cards[key]) : key;
  const [, edition, card] = /^(\w+)\/(.*)$/.exec(source) ?? [];
  const file = edition ? (await picturesOf(edition)).files.get(card) : undefined;
  if (file) await store(key, file);
  return file;
}

/** @type {(key: string, file: Blob) => Promise<unknown>} */
const store = (key, file) =>
  put(key, file).catch(() => {
    lostPictures = true;
  });

/** @type {(key: string, file: Blob) => Promise<unknown>} */
async function put(key, file) {
  // Safari stores no Blob in a private window.
  const kept = { bytes: await file.arrayBuffer(), type: file.type, time: Date.now() };
  return withPictures("readwrite", (all) => all.put({ ...kept, corners: cuts.get(key) }, key));
}

/**
 * On a connection of its own, since a phone cuts one that is left open while the page sleeps.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(pictures: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
export async function withPictures(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(`beachdeck${root.pathname} pictures`, 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(PICTURES).createIndex("time", "time");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const work = database.transaction(PICTURES, mode);
    const asked = ask(work.objectStore(PICTURES));
    work.oncomplete = () => resolve(asked.result);
    work.onabort = () => reject(work.error);
  }).finally(() => database.close());
}
