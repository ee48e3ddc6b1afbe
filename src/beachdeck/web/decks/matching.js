/** @file Finds which card a picture's file is named after. */

/**
 * `image` is the file that the deck file names for it, if any.
 * @template Place
 * @typedef {{place: Place, names: string[], image?: string}} Wanted
 */

const FRONT = /^(front|face|frente|anverso)[\s_-]+|[\s_-]+(front|face|frente|anverso)$/i;

/** @type {(path: string) => string} */
const base = (path) => path.replace(/^.*[\\/]/, "");
/** @type {(path: string) => string} */
const stem = (path) => base(path).replace(/\.\w+$/, "");

/** @type {(name: string) => string} */
const spelt = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();
/** @type {(name: string) => string} */
const unpunctuated = (name) => spelt(name).replace(/[^\p{L}\p{M}\p{N}+]/gu, "");
/** @type {(name: string) => string} */
const unaccented = (name) => unpunctuated(name).replace(/[\u0300-\u036f]/g, "");

/** How a file may be named after a card, the closest first. @type {((file: string, card: Wanted<unknown>) => boolean)[]} */
const LIKENESSES = [
  (file, { image = "" }) => spelt(file) === spelt(base(image)),
  ...[spelt, unpunctuated, unaccented].flatMap((key) => {
    /** @type {(one: string, names: string[]) => boolean} */
    const among = (one, names) => key(one) !== "" && names.map(key).includes(key(one));
    /** @type {typeof LIKENESSES} */
    const ways = [
      (file, { names }) => among(stem(file), names),
      (file, { image = "" }) => among(stem(file), [stem(image)]),
      (file, { names }) => among(stem(file).replace(FRONT, ""), names),
    ];
    return ways;
  }),
];

/**
 * A file goes to the card that it is most like, and to none if that could be either of two.
 * @template Place
 * @template {{name: string}} Named
 * @param {Wanted<Place>[]} cards
 * @param {Named[]} files
 * @returns {Map<Place, Named>}
 */
export function matchByName(cards, files) {
  const matched = new Map();
  const left = new Set(files);
  for (const isLike of LIKENESSES) {
    for (const file of left) {
      const alike = cards.filter((card) => isLike(file.name, card));
      if (alike.length > 0) left.delete(file);
      const shared = alike.every(({ image }) => image && image === alike[0].image);
      if (alike.length > 1 && !shared) continue;
      for (const { place } of alike) if (!matched.has(place)) matched.set(place, file);
    }
  }
  return matched;
}
