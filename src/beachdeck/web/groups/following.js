/** @file What the page knows of a group, asked for again every few seconds while it shows. */

import { explain } from "../app/language.js";
import { tell } from "../app/notice.js";
import { load, save } from "../kit/storage.js";
import { ask, dropKey, groupPage, isShutOut, keepKey, keyFor, timeZone } from "./keys.js";

/** @import { Calls, GroupPage, Result } from "contract" */

const EVERY_MS = 5000;
const PAGE = 20;

export class Following {
  /** @type {GroupPage | null} */
  group = null;
  /** Why it could not be had, this time. @type {unknown} */
  failure = null;
  /** Whether this device has lost its place in the group. */
  shutOut = false;
  /** Those that were asked for beyond the first page. @type {Result[]} */
  #earlier = [];
  #allResults = false;
  #asked = 0;
  #paint;
  standings = { period: "all", game: "" };

  /**
   * @param {import("./keys.js").Key} key
   * @param {() => void} paint
   * @param {AbortSignal} signal
   */
  constructor(key, paint, signal) {
    this.key = key;
    this.#paint = () => signal.aborted || paint();
    let busy = false;
    const look = async () => {
      if (document.hidden || busy || this.shutOut) return;
      busy = true;
      await this.refresh();
      busy = false;
    };
    const timer = setInterval(look, EVERY_MS);
    document.addEventListener("visibilitychange", look, { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
    void this.refresh();
  }

  get results() {
    const all = [...(this.group?.results ?? []), ...this.#earlier];
    return [...new Map(all.map((result) => [result.id, result])).values()];
  }

  get hasEarlier() {
    return !this.#allResults && this.results.length >= PAGE;
  }

  get isFounder() {
    return this.group?.founder === this.key.person;
  }

  async refresh() {
    const asked = ++this.#asked;
    try {
      const group = await groupPage(this.key, this.standings);
      if (asked !== this.#asked) return;
      [this.group, this.failure] = [group, null];
      this.#notePerson(group);
      // A group from before time zones were kept takes its founder's.
      if (this.isFounder && !group.time_zone && asked === 1) {
        ask(this.key, "POST /api/groups/{group}/zone", { body: { time_zone: timeZone() } }).catch(
          () => {},
        );
      }
    } catch (error) {
      this.failure = error;
      this.shutOut = isShutOut(error);
      if (this.shutOut) dropKey(this.key);
    }
    this.#paint();
  }

  /** A merge makes this device's person another, and a new name is its player's too. @param {GroupPage} group */
  #notePerson({ you: person, people }) {
    const name = people.find((each) => each.person === person)?.name;
    const isHeld = keyFor(this.key.id)?.token === this.key.token;
    if (!isHeld || (person === this.key.person && name === this.key.name)) return;
    if (load("name") === this.key.name) save("name", name);
    this.key = { ...this.key, person, name };
    keepKey(this.key);
  }

  /** @param {Partial<Following["standings"]>} wanted */
  showStandings(wanted) {
    Object.assign(this.standings, wanted);
    this.#paint();
    return this.refresh();
  }

  async showEarlier() {
    const known = this.results;
    const page = await this.attempt("GET /api/groups/{group}/results", {
      query: { before: known.at(-1)?.id ?? "" },
    });
    if (!page) return;
    // With those on show, so that a new result pushes none out of sight.
    this.#earlier = [...known, ...page.results];
    this.#allResults = page.results.length < PAGE;
    this.#paint();
  }

  /** @param {Result} result */
  takeOut(result) {
    this.#earlier = this.#earlier.filter((each) => each.id !== result.id);
    return this.change("POST /api/groups/{group}/results/{result}/remove", { result: result.id });
  }

  /**
   * @template {keyof Calls} K
   * @param {K} route
   * @param {Parameters<typeof ask<K>>[2]} asked
   */
  async change(route, asked) {
    const answer = await this.attempt(route, asked);
    if (answer) await this.refresh();
    return answer;
  }

  /**
   * The answer, or null once the player has been told why there is none.
   * @template {keyof Calls} K
   * @param {K} route
   * @param {Parameters<typeof ask<K>>[2]} asked
   */
  attempt(route, asked) {
    return ask(this.key, route, asked).catch((failure) => {
      tell(explain(failure));
      return null;
    });
  }
}
