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

  /** @returns {Promise<Sums | null>} Null if it failed, or the pad has changed since. */
  async addUp() {
    const asked = ++this.#asked;
    const { game, scorers, step, deck: id } = this.pad;
    if (step === "setup") {
      [this.sums, this.deck, this.failure] = [null, null, null];
      return null;
    }
    const length = Math.max(...scorers.map(({ rounds }) => rounds.length));
    const rounds = Array.from({ length }, (_, at) => scorers.map((each) => each.rounds[at] ?? {}));
    try {
      const own = keptDeck(game, id);
      if (own) this.deck ??= await previewOf(game, own);
      const body = {
        players: scorers.length,
        rounds,
        options: this.options,
        deck: this.deck?.cards,
      };
      const sums = await request("POST /api/games/{name}/pad", { name: game, body });
      if (asked !== this.#asked) return null;
      [this.sums, this.failure] = [sums, null];
      return sums;
    } catch (error) {
      if (asked === this.#asked) this.failure = error;
      return null;
    } finally {
      redraw();
    }
  }

  /** Saving again replaces the result, so a lost answer or a correction counts once. */
  async save() {
    const sums = await this.addUp();
    if (!sums) return;
    const { id, game, day, group, scorers } = this.pad;
    const key = keyFor(group);
    const seats = scorers.map(({ person, name }, at) => ({ person, name, score: sums.scores[at] }));
    try {
      if (key)
        await ask(key, "POST /api/groups/{group}/results", { body: { id, game, day, seats } });
      else keepRealGame(this.pad, sums);
      savePad({ ...this.pad, step: "saved", wasSaved: true });
    } catch (error) {
      this.failure = error;
    }
    redraw();
  }
}
