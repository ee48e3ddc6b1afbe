/**
 * @file One file of all that a site keeps in a browser. This is a stored format: a gzip of lines of
 * JSON, a header and then a line for each thing kept. A reader refuses a later version.
 */

import { mergeStorage, mergeTable } from "./merge.js";

/** @import { Row } from "./database.js" */

/**
 * @typedef {{type: "picture", key: string, media: string, base64: string}} PictureLine
 * @typedef {{type: "table", rows: Row[]}} TableLine An edition's parts lie in the journal too.
 * @typedef {{type: "storage", values: Record<string, any>}} StorageLine By key, less the prefix.
 * @typedef {PictureLine | TableLine | StorageLine} Line
 */

/**
 * Where a browser keeps things.
 * @typedef {object} Stores
 * @property {Pick<import("./database.js").Database, "add" | "read" | "codes">} journal
 * @property {{all: () => Record<string, any>, save: (key: string, value: unknown) => boolean}} storage
 * @property {object} pictures
 * @property {() => Iterable<string>} pictures.keys
 * @property {(key: string) => Promise<{bytes: ArrayBuffer, type: string} | undefined>} pictures.get
 * @property {(key: string, bytes: ArrayBuffer, type: string) => Promise<unknown>} pictures.put
 */

const HEADER = { format: "beachdeck-backup", version: 1 };
// Few enough to be a call's arguments.
const BYTES_AT_ONCE = 0x8000;

/** Its message is the key of the words that say why. */
export class BackupError extends Error {}

/** @param {Stores} stores */
export async function writeBackup({ journal, storage, pictures }) {
  /** @type {Blob[]} */
  const lines = [];
  const write = (/** @type {Line | typeof HEADER} */ line) =>
    lines.push(new Blob([JSON.stringify(line), "\n"]));
  // Read first and written last, so that nothing names what is not there yet.
  const values = storage.all();
  write(HEADER);
  for (const key of pictures.keys()) {
    const kept = await pictures.get(key);
    if (kept) write({ type: "picture", key, media: kept.type, base64: toBase64(kept.bytes) });
  }
  for (const code of await journal.codes())
    write({ type: "table", rows: await journal.read(code) });
  write({ type: "storage", values });
  const packed = new Blob(lines).stream().pipeThrough(new CompressionStream("gzip"));
  return new Response(packed, { headers: { "content-type": "application/octet-stream" } }).blob();
}

/**
 * Adds to what is there. Opening the same file again adds only what is still missing.
 * @param {Blob} file
 * @param {Stores} stores
 */
export async function openBackup(file, { journal, storage, pictures }) {
  for await (const _ of linesOf(file)); // damage shows only at the end, and must change nothing
  /** @type {Map<string, string>} */
  const renamed = new Map();
  for await (const line of linesOf(file)) {
    if (line.type === "picture") {
      if (await pictures.get(line.key)) continue; // a picture never changes under its key
      await pictures.put(line.key, fromBase64(line.base64), line.media);
    } else if (line.type === "table") {
      const [old, code] = [line.rows[0].code, await mergeTable(journal, line.rows)];
      if (code !== old) renamed.set(old, code);
    } else {
      for (const [key, value] of mergeStorage(storage.all(), line.values, renamed)) {
        if (!storage.save(key, value)) throw new BackupError("backup.not_stored");
      }
    }
  }
}

/**
 * One at a time, since the whole may be more than a phone can hold.
 * @param {Blob} file
 * @returns {AsyncGenerator<Line>}
 */
async function* linesOf(file) {
  let version;
  try {
    for await (const text of textLinesOf(file)) {
      const line = JSON.parse(text);
      if (version === undefined) version = line.format === HEADER.format ? line.version : 0;
      else if (isSound(line)) yield line;
      else throw new SyntaxError(text);
      if (version !== HEADER.version) break;
    }
  } catch {
    throw new BackupError("backup.unreadable");
  }
  if (version > HEADER.version) throw new BackupError("backup.newer");
  if (version !== HEADER.version) throw new BackupError("backup.unreadable");
}

/** @param {Blob} file */
async function* textLinesOf(file) {
  const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = part.value.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    yield* lines;
  }
  if (begun) yield begun;
}

/** @param {Line} line */
function isSound(line) {
  const areText = (/** @type {unknown[]} */ ...all) => all.every((it) => typeof it === "string");
  if (line.type === "picture") return areText(line.key, line.media, atob(line.base64));
  if (line.type === "storage") return Object.getPrototypeOf(line.values) === Object.prototype;
  const { code } = line.rows[0];
  return (
    line.type === "table" &&
    line.rows.every((row, at) => row.code === code && row.position === at + 1) &&
    line.rows.every((row) => areText(row.code, row.entry))
  );
}

/** @param {ArrayBuffer} buffer */
function toBase64(buffer) {
  const bytes = new Uint8Array(buffer);
  let letters = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    letters += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(letters);
}

/** @param {string} text */
function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;
}
