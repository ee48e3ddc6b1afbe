/** @file The tables' journal, in IndexedDB. This is a stored format: add to it, and change nothing. */

const VERSION = 1;
const ROWS = "journal";

/** @typedef {{code: string, position: number, stored_at: number, entry: string}} Row */

/**
 * @typedef {object} Rows
 * @property {(row: Row) => Promise<boolean>} add False if its position is taken.
 * @property {(code: string, after: number) => Promise<Row[]>} read
 */

/**
 * @param {string} name The database's.
 * @param {{stored: (code: string) => void, failed: () => void, blocked: () => void}} listener
 *   `stored` is another tab's doing. `blocked` says that nothing will outlast this page.
 */
export async function openJournal(name, listener) {
  const kept = new Database(name);
  /** @type {Rows} */
  const rows = await kept.open().then(
    () => kept,
    () => {
      listener.blocked();
      return inMemory();
    },
  );
  const tabs = rows === kept ? new BroadcastChannel(name) : null;
  tabs?.addEventListener("message", (event) => listener.stored(event.data));
  return {
    /** @type {(code: string, position: number, time: number, entry: string) => Promise<boolean>} */
    async add(code, position, stored_at, entry) {
      try {
        const added = await rows.add({ code, position, stored_at, entry });
        if (added) tabs?.postMessage(code);
        return added;
      } catch (error) {
        listener.failed();
        return fail(error);
      }
    },
    /** @type {(code: string, after: number) => Promise<string[]>} */
    read: async (code, after) => (await rows.read(code, after).catch(fail)).map((row) => row.entry),
  };
}

/**
 * Pyodide hands Python an Error, but waits for ever on anything else.
 * @param {unknown} cause
 * @returns {never}
 */
function fail(cause) {
  throw new Error(String(cause ?? "the browser gave no reason"));
}

class Database {
  #name;
  /** @type {IDBDatabase | null} */
  #open = null;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<IDBDatabase>} */
  async open() {
    this.#open ??= await new Promise((resolve, reject) => {
      const asked = indexedDB.open(this.#name, VERSION);
      asked.onupgradeneeded = () =>
        asked.result.createObjectStore(ROWS, { keyPath: ["code", "position"] });
      asked.onerror = () => reject(asked.error);
      asked.onsuccess = () => {
        asked.result.onversionchange = () => this.#close(); // a later release, in another tab
        resolve(asked.result);
      };
    });
    return /** @type {IDBDatabase} */ (this.#open);
  }

  /** @param {Row} row */
  async add(row) {
    try {
      await this.#run("readwrite", (rows) => rows.add(row));
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === "ConstraintError") return false;
      throw error;
    }
  }

  /**
   * @param {string} code
   * @param {number} after
   */
  read(code, after) {
    const later = IDBKeyRange.bound([code, after + 1], [code, Infinity]);
    return this.#run("readonly", (rows) => rows.getAll(later));
  }

  /**
   * Answers once the transaction is on disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(rows: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async #run(mode, ask) {
    const database = await this.open();
    try {
      return await new Promise((resolve, reject) => {
        const work = database.transaction(ROWS, mode, { durability: "strict" });
        const asked = ask(work.objectStore(ROWS));
        work.oncomplete = () => resolve(asked.result);
        work.onabort = () => reject(asked.error ?? work.error);
      });
    } catch (error) {
      this.#close(); // a phone may have cut the connection while the page slept
      throw error;
    }
  }

  #close() {
    this.#open?.close();
    this.#open = null;
  }
}

/** @returns {Rows} */
function inMemory() {
  /** @type {Record<string, Row[]>} */
  const tables = {};
  return {
    async add(row) {
      tables[row.code] ??= [];
      return tables[row.code].length < row.position && tables[row.code].push(row) > 0;
    },
    read: async (code, after) => tables[code]?.slice(after) ?? [],
  };
}
