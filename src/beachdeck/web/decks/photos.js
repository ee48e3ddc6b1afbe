/** @file Draws pictures afresh on a canvas, which keeps their pixels and nothing else. */

import { around, perspective } from "./blocks.js";
import { takeOrientation } from "./webp.js";

/** @import { Corners } from "./blocks.js" */
/** @typedef {HTMLCanvasElement} Canvas */

// A poker card at 300 dots an inch.
export const CARD = { width: 750, height: 1050 };
// An iPhone refuses a canvas of over 4096 x 4096.
const WORKING_SIDE = 4000;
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
 * A part of a photo, to show.
 * @param {Canvas} photo
 * @param {number[][]} part As `around` gives it.
 */
export async function viewOf(photo, part) {
  const { canvas } = copied(photo, part, WORKING_SIDE / 2);
  const shape = canvas.width / canvas.height;
  return { part, shape, src: URL.createObjectURL(await encode(canvas)) };
}

/**
 * The card that lies within these corners, seen from straight above.
 * @param {Canvas} photo
 * @param {Corners} corners
 */
export function straightened(photo, corners, { width, height } = CARD) {
  const [[x0, across], [y0, down]] = around(corners, 0);
  // Shrunk first, so that sampling it skips no pixels.
  const part = copied(photo, around(corners, 0), 1.5 * height);
  const {
    data,
    width: stride,
    height: lines,
  } = part.pen.getImageData(0, 0, part.canvas.width, part.canvas.height);
  part.canvas.width = 0;
  const source = perspective(
    corners.map(([x, y]) => [((x - x0) * stride) / across, ((y - y0) * lines) / down]),
  );
  const { canvas, pen } = blank(width, height);
  const card = pen.getImageData(0, 0, width, height);
  const [pixels, line] = [card.data, 4 * stride];
  const [lastX, lastY] = [stride - 1.001, lines - 1.001];
  for (let at = 0; at < width * height; at += 1) {
    const point = source(((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height);
    const x = Math.max(0, Math.min(point[0] - 0.5, lastX));
    const y = Math.max(0, Math.min(point[1] - 0.5, lastY));
    const [left, top] = [Math.floor(x), Math.floor(y)];
    for (let colour = 0; colour < 3; colour += 1) {
      const from = top * line + left * 4 + colour;
      const above = mix(data[from], data[from + 4], x - left);
      const below = mix(data[from + line], data[from + line + 4], x - left);
      pixels[4 * at + colour] = mix(above, below, y - top);
    }
  }
  pen.putImageData(card, 0, 0);
  return encode(canvas);
}

/** @type {(one: number, other: number, share: number) => number} */
const mix = (one, other, share) => one + (other - one) * share;

/** @type {(photo: Canvas, part: number[][], longest: number) => ReturnType<typeof blank>} */
function copied(photo, [[left, across], [top, down]], longest) {
  const [width, height] = [across * photo.width, down * photo.height];
  const scale = Math.min(1, longest / Math.max(width, height));
  const copy = blank(Math.ceil(width * scale) + 1, Math.ceil(height * scale) + 1);
  copy.pen.scale(copy.canvas.width / across, copy.canvas.height / down);
  copy.pen.drawImage(photo, -left, -top, 1, 1);
  return copy;
}

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  return { canvas, pen };
}

/** @type {(canvas: Canvas) => Promise<Blob>} */
async function encode(canvas) {
  const file = await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY));
  canvas.width = 0; // an iPhone is slow to free a canvas, and has room for few
  return file;
}
