/** @file The editor's pictures: every card to tap, and many files at once. */

import { button, choice } from "../app/controls.js";
import { t } from "../app/language.js";
import { tell } from "../app/notice.js";
import { h } from "../kit/dom.js";
import { fileButton } from "./files.js";
import { matchByName } from "./matching.js";
import { freshPhoto } from "./photos.js";
import { openPictureDialog } from "./picture-dialog.js";
import { keepOriginal, keepPicture } from "./picture-store.js";
import { samplesOf } from "./samples.js";

/** @import { Sample } from "./samples.js" */
/** @import { Faces } from "./deck-store.js" */
/** @import { Finding, Place, DeckEditor } from "./editor.js" */

/** @type {Faces[]} */
const FACES = ["framed", "bare"];

/** @param {DeckEditor} editor */
export function gallery(editor) {
  const samples = samplesOf(editor);
  const tile = (/** @type {Sample} */ sample) => {
    const { place, spoken, note, face } = sample;
    const label = t("deck.picture_of", { name: spoken, own: Boolean(editor.pictureAt(place)) });
    const onclick = () => openPictureDialog(editor, samples, sample);
    const props = { type: "button", class: "piece", "aria-label": label, onclick };
    return h("li", { key: place }, h("button", props, face), h("small", null, note));
  };
  const awaited = editor.rows.flatMap(({ image, picture }) => (image && !picture ? [image] : []));
  const input = { id: "deck-pictures", accept: "image/*", multiple: true };
  const add = (/** @type {File[]} */ files) =>
    editor.slowly(() => addByName(editor, samples, files));
  const faces = {
    label: t("deck.faces"),
    help: t("deck.faces.help"),
    value: editor.content.faces ?? FACES[0],
    values: FACES,
    name: (/** @type {Faces} */ each) => t(`deck.faces.${each}`),
  };
  return [
    button(t("deck.photo"), () => openPictureDialog(editor, samples), { look: "sunny" }),
    h("p", { class: "soft" }, t("deck.pictures.help")),
    awaited.length > 0 &&
      h("p", { key: "awaited", class: "aside" }, t("deck.awaited", { names: awaited })),
    h("ul", { class: "deck-preview" }, samples.map(tile)),
    h("div", { class: "deck-tools" }, fileButton(t("deck.many"), input, add, { icon: "plus" })),
    unmatched(editor, samples),
    choice(faces, (picked) => editor.set({ faces: picked })),
  ];
}

/**
 * A camera names no card, but its numbers keep the order that the cards were photographed in.
 * @param {DeckEditor} editor
 * @param {Sample[]} samples
 */
function unmatched(editor, samples) {
  const files = editor.unmatched;
  if (files.length === 0) return null;
  const empty = samples.filter(({ place }) => !editor.pictureAt(place));
  const inOrder = () => {
    editor.unmatched = files.slice(empty.length);
    const given = files.slice(0, empty.length);
    return addAll(editor, new Map(given.map((file, at) => [empty[at].place, file])));
  };
  const names = files.map((file) => file.name);
  return h(
    "div",
    { key: "unmatched", class: "aside stack", role: "alert" },
    h("p", null, t("deck.unmatched", { names })),
    empty.length > 0 && button(t("deck.in_order"), () => editor.slowly(inOrder)),
  );
}

/**
 * @param {DeckEditor} editor
 * @param {Sample[]} samples
 * @param {File[]} files
 */
function addByName(editor, samples, files) {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const cards = samples.map(({ place, id, name }) => {
    const row = editor.rows.find(({ number }) => number === place);
    return { place, names: [id, name, row?.name ?? ""], image: row?.image };
  });
  const matched = matchByName(cards, sorted);
  editor.unmatched = sorted.filter((file) => ![...matched.values()].includes(file));
  return addAll(editor, matched);
}

/**
 * As one edit, and a file at a time, since a phone has room for few photos at once.
 * @param {DeckEditor} editor
 * @param {Map<Place, File>} files
 */
async function addAll(editor, files) {
  const deck = editor.deck?.id;
  /** @type {[Place, string][]} */
  const pictures = [];
  /** @type {Finding[]} */
  const faults = [];
  for (const [place, file] of files) {
    try {
      const picture = await freshPhoto(file, file.name);
      pictures.push([place, await keepPicture(picture, await keepOriginal(file))]);
    } catch (finding) {
      faults.push(/** @type {Finding} */ (finding));
    }
  }
  if (deck && deck !== editor.deck?.id) return; // another was opened meanwhile
  editor.unread = faults.length ? { heading: t("deck.lacking"), faults } : null;
  if (pictures.length) editor.setPictures(pictures);
  tell(t("deck.added", { count: pictures.length, failed: faults.length }));
}
