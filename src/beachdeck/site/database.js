/** @file The journal's rows, in IndexedDB. This is a stored format: add to it, and change nothing. */

const VERSION = 1;
const ROWS = "journal";
// A phone cuts the connection while the page sleeps, and may not give another at once.
const PAUSES_MS = [0, 200, 800];
// Trying again would not help.
const LASTING = ["ConstraintError", "QuotaExceededError", "SecurityError", "VersionError"];

/** @typedef {{code: string, position: number, stored_at: number, entry: string}} Row */

/** @param {unknown} error */
export function nameOf(error) {
  if (!(error instanceof DOMException)) return "";
  // Chrome tells of blocked storage only in the message.
  return error.message.includes("denied permission") ? "SecurityError" : error.name;
}

export class Database {
  #name;
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #onAdded;
  /** Made once the database has opened, since it throws where storage is blocked. */
  #tabs = /** @type {BroadcastChannel | undefined} */ (undefined);

  /**
   * @param {string} name
   * @param {(code: string) => void} [onAdded] Hears of what is added elsewhere, as in another tab.
   */
  constructor(name, onAdded) {
    this.#name = name;
    this.#onAdded = onAdded;
  }

  /**
   * Adds all of these rows of one table, or none.
   * @param {Row[]} rows
   * @returns {Promise<boolean>} False if a position is taken.
   */
  async add(rows) {
    const [{ code, position, entry }] = rows;
    let tries = 0;
    try {
      await this.#run("readwrite", (store) => {
        tries += 1;
        return rows.map((row) => store.add(row))[0];
      });
    } catch (error) {
      if (nameOf(error) !== "ConstraintError") throw error;
      // A try that seemed to fail may have been stored.
      if (tries === 1 || (await this.read(code, position - 1))[0].entry !== entry) return false;
    }
    this.#tabs?.postMessage(code);
    return true;
  }

  /**
   * @param {string} code
   * @returns {Promise<Row[]>}
   */
  read(code, after = 0) {
    return this.#run("readonly", (store) =>
      store.getAll(IDBKeyRange.bound([code, after + 1], [code, Infinity])),
    );
  }

  /** Of every table, and every part of an edition. */
  async codes() {
    const keys = await this.#run("readonly", (store) => store.getAllKeys());
    return [...new Set(/** @type {string[][]} */ (keys).map(([code]) => code))];
  }

  /**
   * Answers once the transaction is on disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async #run(mode, ask, pauses = PAUSES_MS) {
    try {
      this.#connection ??= this.#open();
      const work = (await this.#connection).transaction(ROWS, mode, { durability: "strict" });
      const asked = ask(work.objectStore(ROWS));
      return await new Promise((resolve, reject) => {
        work.oncomplete = () => resolve(asked.result);
        work.onabort = () => reject(work.error ?? asked.error);
      });
    } catch (error) {
      this.#close();
      if (!pauses.length || LASTING.includes(nameOf(error))) throw error;
      await new Promise((done) => setTimeout(done, pauses[0]));
      return this.#run(mode, ask, pauses.slice(1));
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const asked = indexedDB.open(this.#name, VERSION);
      asked.onupgradeneeded = () =>
        asked.result.createObjectStore(ROWS, { keyPath: ["code", "position"] });
      asked.onerror = () => reject(asked.error);
      asked.onsuccess = () => {
        asked.result.onversionchange = () => this.#close(); // a later release, in another tab
        this.#tabs ??= new BroadcastChannel(this.#name);
        this.#tabs.onmessage = ({ data }) => this.#onAdded?.(data);
        resolve(asked.result);
      };
    });
  }

  #close() {
    this.#connection?.then((open) => open.close()).catch(() => {});
    this.#connection = null;
  }
}
