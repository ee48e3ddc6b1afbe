/** @file Where each card lies in a photo of a block of them, taken from any angle. */

/** @typedef {number[]} Point Across and down, each from 0 to 1 over the photo. */
/** @typedef {Point[]} Corners Clockwise, from the top left of what they enclose. */
/** @typedef {{count: number, gap: number}} Axis The gap is a share of a card's side. */
/** @typedef {{corners: Corners, columns: Axis, rows: Axis}} Block */

/** @type {(left: number, top: number, right?: number, bottom?: number) => Corners} */
export const rectangle = (left, top, right = 1 - left, bottom = 1 - top) =>
  [left, right, right, left].map((x, at) => [x, at < 2 ? top : bottom]);

/** A quarter turn clockwise. @type {(corners: Corners) => Corners} */
export const turned = ([a, b, c, d]) => [d, a, b, c];

/**
 * The start and length, on each axis, of the part of a photo that holds these corners.
 * @param {Corners} corners
 * @param {number} margin On every side, as a share of their own reach.
 */
export function around(corners, margin) {
  return [0, 1].map((axis) => {
    const along = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    const start = Math.max(0, least - margin * (most - least));
    return [start, Math.min(1, most + margin * (most - least)) - start];
  });
}

/** Whether a flat rectangle could look like this. @param {Corners} corners */
export function isConvex(corners) {
  return corners.every(([x, y], at) => {
    const [[x1, y1], [x2, y2]] = [corners[(at + 1) % 4], corners[(at + 2) % 4]];
    return (x1 - x) * (y2 - y) > (y1 - y) * (x2 - x);
  });
}

/**
 * The projective map that takes the unit square to these corners.
 * @param {Corners} corners
 * @returns {(across: number, down: number) => Point}
 */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    const [right, down] = [((g + 1) * u) / depth, ((h + 1) * v) / depth];
    return [x0 + (x1 - x0) * right + (x3 - x0) * down, y0 + (y1 - y0) * right + (y3 - y0) * down];
  };
}

/** Each card's corners, in reading order. @param {Block} block */
export function cardsIn({ corners, columns, rows }) {
  const onPhoto = perspective(corners);
  return spans(rows).flatMap(([top, bottom]) =>
    spans(columns).map(([left, right]) =>
      rectangle(left, top, right, bottom).map(([u, v]) => onPhoto(u, v)),
    ),
  );
}

/** @param {Axis} axis */
function spans({ count, gap }) {
  const side = 1 / (count + (count - 1) * gap);
  const starts = Array.from({ length: count }, (_, at) => at * (1 + gap) * side);
  return starts.map((start) => [start, start + side]);
}

/**
 * Names one card of a photo, by a swap with whichever had that name. A skip passes its name, and
 * each later one, along to the next card.
 * @template Place
 * @param {(Place | null)[]} before By card. Null is a skip.
 * @param {number} at
 * @param {Place | null} place
 */
export function assigned(before, at, place) {
  const places = before[at] === null ? before.toSpliced(at, 1) : [...before];
  if (place === null) places.splice(at, 0, null);
  else if (places.includes(place)) places[places.indexOf(place)] = places[at];
  places[at] = place;
  return places;
}
