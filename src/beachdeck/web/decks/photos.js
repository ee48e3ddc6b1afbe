/** @file Draws pictures afresh on a canvas, which keeps their pixels and nothing else. */

import { takeOrientation } from "./webp.js";

/** @typedef {HTMLCanvasElement} Canvas */

/**
 * How a picture lies in a card: its quarter turns; its size, where 1 just fills the card; and how
 * far it is moved from the middle, in card widths.
 * @typedef {{turns: number, zoom: number, x: number, y: number}} Crop
 */

// A poker card at 300 dots an inch.
export const CARD = { width: 750, height: 1050 };
export const MOST_ZOOM = 4;
// Enough to crop a card out of, and small enough for a phone's canvas.
const WORKING_SIDE = 2400;
const QUALITY = 0.86;
/** By EXIF orientation: the quarter turns that set a picture upright, and -1 if it is mirrored. @type {Record<number, number[] | undefined>} */
const UPRIGHT = { 2: [0, -1], 3: [2, 1], 4: [2, -1], 5: [3, -1], 6: [1, 1], 7: [1, -1], 8: [3, 1] };
const HEIC = /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s;

/**
 * Upright, and on white. Throws a finding, as the host words them, for a file that cannot be read.
 * @param {Blob} file
 * @param {string} name
 */
export async function decodePhoto(file, name, side = WORKING_SIDE) {
  const opening = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const image = new Image();
  try {
    const stored = await takeOrientation(file);
    // With no type, a browser goes by the content, and never takes that for SVG.
    image.src = URL.createObjectURL(stored.file.slice());
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const [turns, mirror] = UPRIGHT[stored.orientation] ?? [0, 1];
    const [width, height] = [image.width, image.height].map((each) =>
      Math.max(1, Math.round(each * scale)),
    );
    const { canvas, pen } = turns % 2 ? blank(height, width) : blank(width, height);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.rotate((turns * Math.PI) / 2);
    pen.scale(mirror, 1);
    pen.drawImage(image, -width / 2, -height / 2, width, height);
    return canvas;
  } catch {
    throw { type: HEIC.test(opening) ? "image_heic" : "image_unreadable", value: name };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * The whole of a picture, at a card's size.
 * @param {Blob} file
 * @param {string} name
 */
export async function freshPhoto(file, name) {
  return encode(await decodePhoto(file, name, CARD.height));
}

/**
 * @param {Canvas} photo
 * @param {Crop} crop
 */
export function croppedPhoto(photo, crop) {
  const { canvas } = blank(CARD.width, CARD.height);
  drawCrop(canvas, photo, crop);
  return encode(canvas);
}

/**
 * @param {Canvas} canvas In a card's shape.
 * @param {Canvas} photo
 * @param {Crop} crop
 */
export function drawCrop(canvas, photo, crop) {
  const pen = whiten(canvas);
  const scale = canvas.width * filling(photo, crop).scale * crop.zoom;
  pen.translate(canvas.width * (0.5 + crop.x), canvas.height / 2 + canvas.width * crop.y);
  pen.rotate((crop.turns * Math.PI) / 2);
  pen.scale(scale, scale);
  pen.drawImage(photo, -photo.width / 2, -photo.height / 2);
  pen.resetTransform();
}

/**
 * The zoom at which all of the picture shows.
 * @param {Canvas} photo
 * @param {Crop} crop
 */
export function leastZoom(photo, crop) {
  const { across, down } = filling(photo, crop);
  return Math.min(1 / across, CARD.height / CARD.width / down);
}

/**
 * The nearest crop that leaves no needless gap.
 * @param {Canvas} photo
 * @param {Crop} crop
 * @returns {Crop}
 */
export function settled(photo, crop) {
  const zoom = Math.min(Math.max(crop.zoom, leastZoom(photo, crop)), MOST_ZOOM);
  const { across, down } = filling(photo, crop);
  /** @type {(shift: number, spare: number) => number} */
  const within = (shift, spare) =>
    Math.sign(shift) * Math.min(Math.abs(shift), Math.max(spare, 0) / 2);
  const x = within(crop.x, across * zoom - 1);
  const y = within(crop.y, down * zoom - CARD.height / CARD.width);
  return { turns: crop.turns, zoom, x, y };
}

/**
 * The size of a pixel, and of the turned picture, in card widths, when it just fills the card.
 * @param {Canvas} photo
 * @param {Crop} crop
 */
function filling({ width, height }, { turns }) {
  const [across, down] = turns % 2 ? [height, width] : [width, height];
  const scale = Math.max(1 / across, CARD.height / CARD.width / down);
  return { scale, across: across * scale, down: down * scale };
}

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height];
  return { canvas, pen: whiten(canvas) };
}

/** @param {Canvas} canvas */
function whiten(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  return pen;
}

/**
 * @param {Canvas} canvas
 * @returns {Promise<Blob>}
 */
async function encode(canvas) {
  const file = await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY));
  canvas.width = 0; // an iPhone is slow to free a canvas, and has room for few
  return file;
}
