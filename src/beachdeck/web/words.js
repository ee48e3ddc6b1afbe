/** Puts messages into words. The twin of core/words.py: tests/page/narration.json holds the two to the same text. */

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */
/** @typedef {Record<string, any>} Arguments */

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const SEATS = ["seat", "target", "seats"];
const CARDS = ["card", "other", "cards"];
const NUMBERS = ["seat", "target", "slot"];

/** Speaks to one reader: `you` is their seat, if they have one. */
export class Narrator {
  #words;
  #cards;
  #kinds;
  #options;
  #you;
  #names;
  #language;

  /**
   * @param {Catalogue} words
   * @param {{cards?: {id: string, name: string, kind?: string, kind_name?: string}[],
   *   options?: Arguments, you?: number | null, names?: string[], language?: string}} [table]
   */
  constructor(words, { cards = [], options = {}, you = null, names = [], language = "en" } = {}) {
    this.#words = words;
    this.#cards = new Map(cards.map((card) => [card.id, card.name]));
    this.#kinds = new Map(cards.map((card) => [card.kind, card.kind_name]));
    this.#options = Object.fromEntries(Object.entries(options).map(([k, v]) => [`option_${k}`, v]));
    this.#you = you;
    this.#names = names;
    this.#language = language;
  }

  /**
   * An event, prompt, refusal or the like. Empty for one that goes without saying.
   * @param {string} section
   * @param {Arguments} message
   */
  say(section, message) {
    return this.text(`${section}.${message.type}`, message);
  }

  /**
   * @param {string} key
   * @param {Arguments} [message]
   * @returns {string}
   */
  text(key, message = {}) {
    const given = Object.assign(Object.create(null), this.#options, message);
    const entry = this.has(key) ? this.#words[key] : key;
    const template =
      typeof entry === "string"
        ? entry
        : (Object.entries(entry).find(([tests]) => this.#holds(tests, given))?.[1] ?? key);
    return template.replace(PLACEHOLDER, (_, name, form) => this.#word(name, form, given[name]));
  }

  /** @param {string} key */
  has(key) {
    return Object.hasOwn(this.#words, key);
  }

  /**
   * A notated move in words, or as it is if the game has none for it.
   * @param {string} move
   */
  move(move) {
    const [word, ...values] = move.split(" ");
    if (!this.has(`move.${word}`)) return move;
    const names = this.#known(`move.${word}.args`)?.split(" ") ?? [];
    /** @type {Arguments} */
    const given = {};
    names.slice(0, values.length).forEach((name, at) => {
      given[name] = NUMBERS.includes(name) ? Number(values[at]) : values[at];
    });
    if ("slot" in given) given.position = given.slot + 1;
    return this.text(`move.${word}`, given);
  }

  /** @param {number} seat */
  seat(seat) {
    return this.#names[seat] ?? this.text("seat", { number: seat });
  }

  /** "Ana and Ben". @param {number[]} seats */
  seats(seats) {
    return new Intl.ListFormat(this.#language).format(seats.map((seat) => this.seat(seat)));
  }

  /** @param {string} card */
  card(card) {
    return this.#known(`card.${card}`) || (this.#cards.get(card) ?? card);
  }

  /**
   * @param {string} category
   * @param {string} [form]
   * @returns {string}
   */
  category(category, form) {
    const own = this.#kinds.get(category) || category.replaceAll("-", " ");
    if (!form) return this.#known(`category.${category}`) || own;
    return (
      this.#known(`category.${category}:${form}`) ||
      this.text(`category:${form}`, { name: this.category(category) })
    );
  }

  /** @param {string} key */
  #known(key) {
    return this.has(key) ? this.text(key) : null;
  }

  /**
   * @param {string} tests
   * @param {Arguments} given
   */
  #holds(tests, given) {
    return tests === "else" || tests.split(" ").every((test) => this.#passes(test, given));
  }

  /**
   * @param {string} test
   * @param {Arguments} given
   */
  #passes(test, given) {
    const [name, wanted] = test.split(/=(.*)/);
    const value = given[name] ?? null;
    if (wanted === undefined) return value !== null && value !== false;
    if (wanted === "you") return value !== null && value === this.#you;
    return String(value) === wanted;
  }

  /**
   * @param {string} name
   * @param {string | undefined} form
   * @param {any} value
   * @returns {string}
   */
  #word(name, form, value) {
    if (value === null || value === undefined) return "";
    if (Array.isArray(value)) return value.map((each) => this.#word(name, form, each)).join(", ");
    if (form === "words") return this.#known(`number.${value}`) ?? String(value);
    if (SEATS.includes(name)) return this.seat(value);
    if (CARDS.includes(name)) return this.card(value);
    return name === "category" ? this.category(value, form) : String(value);
  }
}
