/** @file One score pad in use: its changes, the host's sums, and where its result goes. */

import { request } from "../app/api.js";
import { optionsUnder } from "../app/presets.js";
import { redraw } from "../app/screen.js";
import { keptDeck } from "../decks/deck-store.js";
import { previewOf } from "../decks/preview.js";
import { ask, keyFor } from "../groups/keys.js";
import { keepRealGame } from "../home/finished.js";
import { loadPad, savePad } from "./pads.js";

/** @import { Pad as Sums } from "contract" */
/** @import { Pad } from "./pads.js" */

export class Keeper {
  /** @type {Sums | null} */
  sums = null;
  /** The owner's own cards. @type {Awaited<ReturnType<typeof previewOf>> | null} */
  deck = null;
  /** @type {unknown} */
  failure = null;
  #first;
  #asked = 0;
  #correcting = Promise.resolve();

  /**
   * @param {import("../app/api.js").Game} game
   * @param {Pad} pad
   */
  constructor(game, pad) {
    this.game = game;
    this.#first = pad;
  }

  get pad() {
    return loadPad(this.#first.id) ?? this.#first;
  }

  /** That of whoever began it, since only they may correct its result. */
  get key() {
    const { group, player } = this.pad;
    return keyFor(group, player) ?? keyFor(group);
  }

  get options() {
    const { preset, options } = this.pad;
    return optionsUnder(this.game, preset, options);
  }

  /** @param {Partial<Pad> | ((pad: Pad) => unknown)} change */
  change(change) {
    const { pad } = this;
    if (pad.step === "saved") pad.step = "scoring";
    if (typeof change === "function") change(pad);
    else Object.assign(pad, change);
    savePad(pad);
    redraw();
    void this.addUp();
  }

  async addUp() {
    const asked = ++this.#asked;
    if (this.pad.step === "setup") {
      [this.sums, this.deck, this.failure] = [null, null, null];
      return;
    }
    try {
      const sums = await this.#sumsOf(this.pad);
      if (asked === this.#asked) [this.sums, this.failure] = [sums, null];
    } catch (error) {
      if (asked === this.#asked) this.failure = error;
    }
    redraw();
  }

  /** Saving again replaces the result, so a lost answer or a correction counts once. */
  async save() {
    const { pad, key } = this;
    const { id, game, day, scorers } = pad;
    try {
      const sums = await this.#sumsOf(pad);
      const seats = scorers.map(({ person, name }, at) => ({
        person,
        name,
        score: sums.scores[at],
      }));
      if (key)
        await ask(key, "POST /api/groups/{group}/results", { body: { id, game, day, seats } });
      else keepRealGame(pad, sums);
      const isLatest = JSON.stringify(pad) === JSON.stringify(this.pad);
      savePad({ ...this.pad, step: isLatest ? "saved" : this.pad.step, wasSaved: true });
      await this.addUp();
    } catch (error) {
      this.failure = error;
      redraw();
    }
  }

  /** Once a game is finished, its result follows the pad, one correction at a time. */
  saveCorrection() {
    this.#correcting = this.#correcting.then(async () => {
      if (this.pad.wasSaved && this.pad.step === "scoring") await this.save();
    });
  }

  /** @param {Pad} pad */
  async #sumsOf({ game, scorers, deck, preset, options }) {
    const length = Math.max(...scorers.map(({ rounds }) => rounds.length));
    const own = keptDeck(game, deck);
    if (own) this.deck ??= await previewOf(game, own);
    const body = {
      players: scorers.length,
      rounds: Array.from({ length }, (_, at) => scorers.map((each) => each.rounds[at] ?? {})),
      options: optionsUnder(this.game, preset, options),
      deck: this.deck?.cards,
    };
    return request("POST /api/games/{name}/pad", { name: game, body });
  }
}
