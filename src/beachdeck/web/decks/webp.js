/** @file A WebP's EXIF turn, which most browsers ignore, though they heed any other format's. */

const ORIENTATION = 0x112;

/**
 * Gives the orientation, 1 to 8, and the file without it, so that no browser turns it as well.
 * @param {Blob} file Any other than a WebP is given back as it is, with 1.
 * @returns {Promise<{file: Blob, orientation: number}>}
 */
export async function takeOrientation(file) {
  const letters = (/** @type {number} */ at) => file.slice(at, at + 4).text();
  if ((await letters(8)) === "WEBP" && (await letters(12)) === "VP8X") {
    const bytes = await file.arrayBuffer();
    const view = new DataView(bytes);
    for (let at = 12, size = 0; at + 8 <= file.size; at += 8 + size + (size % 2)) {
      size = view.getUint32(at + 4, true);
      if (new TextDecoder().decode(bytes.slice(at, at + 4)) !== "EXIF") continue;
      return {
        file: new Blob([file.slice(0, at), "JUNK", file.slice(at + 4)]),
        orientation: orientationIn(bytes.slice(at + 8, at + 8 + size)),
      };
    }
  }
  return { file, orientation: 1 };
}

/** @param {ArrayBuffer} exif */
function orientationIn(exif) {
  const view = new DataView(exif, new TextDecoder().decode(exif.slice(0, 4)) === "Exif" ? 6 : 0);
  try {
    const little = view.getUint8(0) === 0x49;
    const start = view.getUint32(4, little);
    for (let field = 0; field < view.getUint16(start, little); field += 1) {
      const at = start + 2 + 12 * field;
      if (view.getUint16(at, little) === ORIENTATION) return view.getUint16(at + 8, little);
    }
  } catch {
    // A photo with damaged EXIF is still a photo.
  }
  return 1;
}
