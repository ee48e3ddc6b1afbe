/** @file The dialog where one card after another gets its picture, which is cropped and turned. */

import { button, iconButton, problem } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/language.js";
import { closeOnBack, redraw } from "../app/screen.js";
import { h } from "../kit/dom.js";
import { Cropper } from "./cropper.js";
import { fileButton } from "./files.js";
import { placed } from "./grid.js";
import { croppedPhoto, decodePhoto } from "./photos.js";
import { keepPicture, pictureFile } from "./picture-store.js";
import { samplesOf } from "./samples.js";

/** @import { Game } from "../app/api.js" */
/** @import { Finding, Place, DeckEditor } from "./editor.js" */

let photosOpened = 0;

/**
 * @param {DeckEditor} editor
 * @param {Game} game
 * @param {Place} place
 */
export function openPictureDialog(editor, game, place) {
  const dialog = new PictureDialog(editor, game, place);
  openDialog({
    title: () => dialog.sample(0)?.name ?? "",
    look: "picture-dialog",
    body: () => dialog.body(),
    foot: (close) => dialog.foot(close),
    onClose: closeOnBack(),
  });
}

class PictureDialog {
  #editor;
  #game;
  #place;
  /** @type {Cropper | null} */
  #cropper = null;
  /** @type {Finding | null} */
  #fault = null;
  /** Each picture is read and kept in its turn, so that a slow one never lands on a later one. */
  #queue = Promise.resolve();
  /** New pictures on their way. The old one cannot be cropped meanwhile, or it would be kept last. */
  #coming = 0;

  /**
   * @param {DeckEditor} editor
   * @param {Game} game
   * @param {Place} place
   */
  constructor(editor, game, place) {
    this.#editor = editor;
    this.#game = game;
    this.#place = place;
    this.#show(place);
  }

  /**
   * @param {number} step How far from the card on show.
   * @returns {import("./samples.js").Sample | undefined}
   */
  sample(step) {
    const samples = samplesOf(this.#editor, this.#game);
    return samples[samples.findIndex(({ place }) => place === this.#place) + step];
  }

  body() {
    const cropper = this.#coming ? null : this.#cropper;
    const face = this.sample(0)?.face;
    const take = (/** @type {File[]} */ [file]) => this.#take(file);
    const camera = { id: "picture-dialog-camera", accept: "image/*", capture: "environment" };
    const hasCamera = matchMedia("(pointer: coarse)").matches;
    return [
      h(
        "div",
        { class: "picture-dialog-view" },
        cropper ? cropper.frame() : h("div", { key: "card", class: "picture-dialog-frame" }, face),
        h(
          "div",
          { class: "picture-dialog-side" },
          face,
          h("small", null, t(this.#coming ? "deck.busy" : "deck.at_a_table")),
          cropper && [
            button(t("deck.turn"), () => cropper.turn()),
            button(t("deck.no_picture"), () => this.#remove(), { look: "quiet" }),
          ],
        ),
      ),
      cropper?.slider(),
      problem(this.#fault && placed(this.#game.name, this.#fault)),
      h(
        "div",
        { key: "sources", class: "deck-tools" },
        hasCamera && fileButton(t("deck.camera"), camera, take, { look: "sunny" }),
        fileButton(t("deck.choose"), { id: "picture-dialog-file", accept: "image/*" }, take),
      ),
    ];
  }

  /** @param {() => void} close */
  foot(close) {
    const [before, after] = [this.sample(-1), this.sample(1)];
    const back = () => before && this.#show(before.place);
    const on = () => (after ? this.#show(after.place) : close());
    return [
      iconButton("back", t("deck.previous"), back, { look: "", off: !before }),
      button(t(after ? "deck.next" : "deck.done"), on, { look: "primary" }),
    ];
  }

  /** @param {Place} place */
  #show(place) {
    this.#place = place;
    this.#cropper = this.#fault = null;
    this.#inTurn(async () => {
      const key = this.#editor.pictureAt(place);
      const file = key && (await pictureFile(key).catch(() => null));
      if (file) await this.#open(place, file, "");
    });
    redraw();
  }

  /** @param {File} file */
  async #take(file) {
    const place = this.#place;
    this.#fault = null;
    this.#coming += 1;
    redraw();
    await this.#inTurn(async () => (await this.#open(place, file, file.name))());
    this.#coming -= 1;
    redraw();
  }

  /**
   * Returns what keeps the picture as it is then cropped.
   * @param {Place} place
   * @param {Blob} file
   * @param {string} name
   */
  async #open(place, file, name) {
    const photo = await decodePhoto(file, name);
    const edit = `photo ${++photosOpened}`;
    const keep = async (to = `new ${edit}`) => {
      const key = await keepPicture(await croppedPhoto(photo, cropper.crop));
      this.#editor.setPictures([[place, key]], to);
    };
    const cropper = new Cropper(photo, () => this.#inTurn(() => keep(edit)));
    if (place === this.#place) this.#cropper = cropper;
    return keep;
  }

  #remove() {
    const place = this.#place;
    this.#cropper = null;
    document.querySelector("dialog .primary")?.closest("button")?.focus();
    return this.#inTurn(async () => this.#editor.setPictures([[place, undefined]]));
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    const note = (/** @type {Finding} */ fault) => {
      this.#fault = fault;
    };
    this.#queue = this.#queue.then(work).catch(note).then(redraw);
    return this.#queue;
  }
}
