/** @file The photo tool: take a photo, mark the block of cards in it, and say which is which. */

import { button, iconButton, problem, select } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { closeOnBack, redraw, topDialog } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { around, assigned, cardsIn, isConvex, rectangle, turned } from "./blocks.js";
import { cornersStep } from "./corners.js";
import { fileButton } from "./files.js";
import { placed } from "./grid.js";
import { CARD, decodePhoto, straightened, viewOf } from "./photos.js";
import { keepOriginal, keepPicture, originalOf } from "./picture-store.js";

/** @import { Block, Corners } from "./blocks.js" */
/** @import { Finding, Place, DeckEditor } from "./editor.js" */
/** @import { Original } from "./picture-store.js" */
/** @import { Sample } from "./samples.js" */

/** @typedef {Original & {canvas: HTMLCanvasElement, view: Awaited<ReturnType<typeof viewOf>>}} Photo */
/** @typedef {{corners: Corners, src: string}} Cut */

const THUMBNAIL = { width: 200, height: 280 };

/**
 * @param {DeckEditor} editor
 * @param {Sample[]} samples
 * @param {Sample} [only] The card that was tapped. Without one, the photo is of many.
 */
export function openPictureDialog(editor, samples, only) {
  const blank = samples.filter(({ place }) => !editor.pictureAt(place));
  const wanted = only ? samples.slice(samples.indexOf(only)) : blank.length ? blank : samples;
  const [first] = wanted;
  const picture = only && editor.pictureAt(only.place);
  const columns = only ? 1 : Math.min(wanted.length, 5);
  const rows = only ? 1 : Math.min(Math.ceil(wanted.length / columns), 3);
  /** @type {Block} */
  const block = { corners: [], columns: { count: columns, gap: 0 }, rows: { count: rows, gap: 0 } };
  /** @type {(Place | null)[]} */
  let places = wanted.map(({ place }) => place);
  /** The card that was last named, and the names before that. */
  let named = { at: -1, places };
  let photo = /** @type {Photo | null} */ (null);
  /** The cards of the second step, and none before it. @type {Cut[]} */
  let cuts = [];
  let fault = /** @type {Finding | null} */ (null);
  let queue = Promise.resolve();
  let waiting = 0;

  const sampleAt = (/** @type {Place | null} */ place) =>
    samples.find((sample) => sample.place === place);
  const name = (/** @type {Place | null} */ place) => sampleAt(place)?.name ?? t("deck.skip");

  /** In order, so that a slow photo never lands on a later one. @param {() => Promise<unknown>} work */
  function inTurn(work) {
    [fault, waiting] = [null, waiting + 1];
    redraw();
    const finish = (/** @type {Finding | null} */ found) => {
      [fault, waiting] = [found, waiting - 1];
      redraw();
    };
    queue = queue.then(work).then(() => finish(null), finish);
    return queue;
  }

  /** @param {Original | undefined} original */
  async function open(original) {
    if (!original) return;
    const { file } = original;
    const canvas = await decodePhoto(file, file instanceof File ? file.name : "");
    // One card of many is shown close up.
    const view = await viewOf(canvas, around(original.corners ?? rectangle(0, 0), 0.5));
    release();
    photo = { ...original, canvas, view };
    const wider = canvas.width / canvas.height / (CARD.width / CARD.height);
    const middle = rectangle(Math.max(0, 1 - 1 / wider) / 2, Math.max(0, 1 - wider) / 2);
    block.corners = structuredClone(original.corners) ?? (only ? middle : rectangle(0.12, 0.12));
  }

  function release() {
    for (const { src } of photo ? [photo.view, ...cuts] : []) URL.revokeObjectURL(src);
    if (photo) photo.canvas.width = 0;
    [photo, cuts] = [null, []];
  }

  /** @type {(photo: Photo, corners: Corners) => Promise<Cut>} */
  const cutOut = async ({ canvas }, corners) => ({
    corners,
    src: URL.createObjectURL(await straightened(canvas, corners, THUMBNAIL)),
  });

  /** @param {Photo} photo */
  async function cutAll(photo) {
    const { width, height } = photo.canvas;
    const cards = cardsIn(block);
    const [[x, y], right, , below] = cards[cards.length >> 1];
    const [top, side] = [right, below].map(([u, v]) =>
      Math.hypot((u - x) * width, (v - y) * height),
    );
    const sideways = cards.length > 1 && top > side;
    cuts = await Promise.all(cards.map((card) => cutOut(photo, sideways ? turned(card) : card)));
  }

  /** @type {(photo: Photo, some: Cut[]) => Promise<void>} */
  async function turn(photo, some) {
    for (const cut of some) {
      URL.revokeObjectURL(cut.src);
      Object.assign(cut, await cutOut(photo, turned(cut.corners)));
    }
  }

  /** @param {Photo} photo */
  async function keep({ canvas, file, key }) {
    const original = key ?? (await keepOriginal(file));
    /** @type {[Place, string | undefined][]} */
    const pictures = [];
    for (const [at, { corners }] of cuts.entries()) {
      const place = places[at];
      if (place == null) continue;
      const card = await straightened(canvas, corners);
      pictures.push([place, await keepPicture(card, original, corners)]);
    }
    // A card that gives its own picture to another takes that one's.
    const taker = only && cuts.length === 1 && !(file instanceof File) && places[0];
    if (taker && taker !== first.place) pictures.push([first.place, editor.pictureAt(taker)]);
    // The first photo of a block says what the deck's pictures are: whole cards.
    const isFirst = cuts.length > 1 && !samples.some(({ place }) => editor.pictureAt(place));
    editor.setPictures(pictures, isFirst ? { faces: "bare" } : {});
    close();
  }

  function marking() {
    const take = (/** @type {File[]} */ [file]) => inTurn(() => open({ file }));
    const input = { id: "photo-file", accept: "image/*" };
    const camera = { ...input, id: "photo-camera", capture: "environment" };
    const help = photo ? "deck.corners" : only ? "deck.photo.one" : "deck.photo.many";
    return [
      h("p", { class: "soft" }, t(photo && !isConvex(block.corners) ? "deck.crossed" : help)),
      ...(photo ? cornersStep(block, photo.view) : []),
      h(
        "div",
        { key: "sources", class: "deck-tools" },
        matchMedia("(pointer: coarse)").matches &&
          fileButton(t("deck.camera"), camera, take, { look: photo ? "" : "sunny" }),
        fileButton(t("deck.choose"), input, take),
      ),
      ...(photo || only ? [] : quickestOrder(wanted)),
    ];
  }

  /** Arrow keys pass through every name in a list, so a pick takes back the same card's last. */
  async function rename(/** @type {number} */ at, /** @type {Place | null} */ place) {
    if (named.at !== at) named = { at, places };
    places = assigned(named.places, at, place);
  }

  /** @param {Photo} photo */
  function naming(photo) {
    const values = [null, ...samples.map(({ place }) => place)];
    // Where the cards are fixed, their names are too long for the list to show.
    const isFixed = !editor.info.decks;
    const tiles = cuts.map((cut, at) => {
      const [value, number] = [places[at] ?? null, at + 1];
      const onclick = () => inTurn(() => turn(photo, [cut]));
      const props = { class: "piece", "aria-label": t("deck.turn", { number }), onclick };
      const list = { label: t("deck.which", { number }), value, values, name };
      return h(
        "li",
        { class: value === null && "skipped" },
        h("button", props, h("img", { src: cut.src, alt: "" }), isFixed && sampleAt(value)?.face),
        select(list, (place) => inTurn(() => rename(at, place))),
      );
    });
    return [
      h("p", { class: "soft" }, t("deck.naming")),
      h("ul", { key: "cuts", class: "deck-preview photo-cuts" }, tiles),
      cuts.length > 1 && button(t("deck.turn_all"), () => inTurn(() => turn(photo, cuts))),
    ];
  }

  function foot() {
    const step = cuts.length ? keep : cutAll;
    const next = () => inTurn(async () => photo && step(photo)).then(toTop);
    const off = !photo || waiting > 0 || !isConvex(block.corners);
    const label = t(waiting ? "deck.busy" : cuts.length ? "deck.done" : "deck.next");
    const back = () => inTurn(async () => cuts.splice(0)).then(toTop);
    const remove = () => {
      editor.setPictures([[first.place, undefined]]);
      close();
    };
    return [
      cuts.length
        ? iconButton("back", t("deck.to_corners"), back, { look: "", once: true })
        : picture && button(t("deck.no_picture"), remove, { look: "quiet", once: true }),
      button(label, next, { key: "next", look: "primary", off, once: true }),
    ];
  }

  const leave = closeOnBack();
  const close = openDialog({
    title: () => only?.name ?? t("deck.photo"),
    look: "wide picture-dialog",
    body: () => [
      problem(fault && placed(editor.game, fault)),
      ...(photo && cuts.length ? naming(photo) : marking()),
    ],
    foot,
    onClose: () => {
      leave();
      void queue.then(release);
    },
  });
  if (picture) void inTurn(async () => open(await originalOf(picture)));
}

/** @param {Sample[]} samples */
function quickestOrder(samples) {
  const faces = samples.map(({ name, face }) => h("li", { "aria-label": name }, face));
  return [h("p", null, t("deck.photo.order")), h("ol", { class: "deck-preview" }, faces)];
}

/** A new step begins at its top, for the eye and for the keyboard. */
function toTop() {
  const body = /** @type {HTMLElement | undefined} */ (topDialog()?.querySelector(".sheet-body"));
  body?.scrollTo(0, 0);
  body?.focus();
}
