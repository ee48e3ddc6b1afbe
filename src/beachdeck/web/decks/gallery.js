/** @file The editor's pictures: every card to tap, and many files at once. */

import { button, choice } from "../app/controls.js";
import { t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { h } from "../kit/dom.js";
import { keepPicture } from "./album.js";
import { openEasel } from "./easel.js";
import { fileButton } from "./files.js";
import { freshPhoto } from "./photos.js";
import { samplesOf } from "./samples.js";

/** @import { Game } from "../app/api.js" */
/** @import { Sample } from "./samples.js" */
/** @import { Faces } from "./shelf.js" */
/** @import { Finding, Place, Workshop } from "./workshop.js" */

/** @type {Faces[]} */
const FACES = ["framed", "bare"];

/**
 * @param {Workshop} shop
 * @param {Game} game
 */
export function gallery(shop, game) {
  const samples = samplesOf(shop, game);
  const tile = (/** @type {Sample} */ { place, spoken, note, face }) => {
    const label = t("deck.picture_of", { name: spoken, own: Boolean(shop.pictureAt(place)) });
    const onclick = () => openEasel(shop, game, place);
    const props = { type: "button", class: "piece", "aria-label": label, onclick };
    return h("li", { key: place }, h("button", props, face), h("small", null, note));
  };
  const awaited = shop.rows.flatMap(({ image, picture }) => (image && !picture ? [image] : []));
  const input = { id: "deck-pictures", accept: "image/*", multiple: true };
  const add = (/** @type {File[]} */ files) => shop.slowly(() => addByName(shop, samples, files));
  const faces = {
    label: t("deck.faces"),
    help: t("deck.faces.help"),
    value: shop.content.faces ?? FACES[0],
    values: FACES,
    name: (/** @type {Faces} */ each) => t(`deck.faces.${each}`),
  };
  return [
    h("p", { class: "soft" }, t("deck.pictures.help")),
    awaited.length > 0 &&
      h("p", { key: "awaited", class: "deck-note" }, t("deck.awaited", { names: awaited })),
    h("ul", { class: "deck-preview" }, samples.map(tile)),
    h("div", { class: "deck-tools" }, fileButton(t("deck.many"), input, add, { icon: "plus" })),
    unmatched(shop, samples),
    choice(faces, (picked) => shop.edit((deck) => Object.assign(deck, { faces: picked }))),
  ];
}

/**
 * A camera names no card, but its numbers keep the order that the cards were photographed in.
 * @param {Workshop} shop
 * @param {Sample[]} samples
 */
function unmatched(shop, samples) {
  const files = shop.unmatched;
  if (files.length === 0) return null;
  const empty = samples.filter(({ place }) => !shop.pictureAt(place));
  const inOrder = () => {
    shop.unmatched = files.slice(empty.length);
    return addAll(
      shop,
      new Map(empty.slice(0, files.length).map((each, at) => [each.place, files[at]])),
    );
  };
  const names = files.map((file) => file.name);
  return h(
    "div",
    { key: "unmatched", class: "deck-note stack", role: "alert" },
    h("p", null, t("deck.unmatched", { names })),
    empty.length > 0 && button(t("deck.in_order"), () => shop.slowly(inOrder)),
  );
}

/**
 * @param {Workshop} shop
 * @param {Sample[]} samples
 * @param {File[]} files
 */
function addByName(shop, samples, files) {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  /** @type {Map<Place, File>} */
  const matched = new Map();
  for (const { place, id, name } of samples) {
    const image = shop.rows.find((row) => row.number === place)?.image ?? "";
    const wanted = [stem(image), id, name].map(plain).filter(Boolean);
    const [file] = wanted.flatMap((each) =>
      sorted.filter(({ name }) => plain(stem(name)) === each),
    );
    if (file) matched.set(place, file);
  }
  shop.unmatched = sorted.filter((file) => ![...matched.values()].includes(file));
  return addAll(shop, matched);
}

/**
 * As one edit, and a file at a time, since a phone has room for few photos at once.
 * @param {Workshop} shop
 * @param {Map<Place, File>} files
 */
async function addAll(shop, files) {
  const deck = shop.deck?.id;
  /** @type {[Place, string][]} */
  const pictures = [];
  /** @type {Finding[]} */
  const faults = [];
  for (const [place, file] of files) {
    try {
      pictures.push([place, await keepPicture(await freshPhoto(file, file.name))]);
    } catch (finding) {
      faults.push(/** @type {Finding} */ (finding));
    }
  }
  if (deck && deck !== shop.deck?.id) return; // another was opened meanwhile
  shop.unread = faults.length ? { heading: t("deck.lacking"), faults } : null;
  if (pictures.length) shop.setPictures(pictures);
  tell(t("deck.added", { count: pictures.length, failed: faults.length }));
}

/** A file's name, less its folder and its suffix. @param {string} path */
function stem(path) {
  return path.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
}

/** "Piña colada" and "pina_colada" are the same. @param {string} name */
function plain(name) {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
