/** @file The worker that runs the host. A message either way is a name and its values. */

import { Database } from "./database.js";
import { journalIn } from "./journal.js";
import { startPython } from "./python.js";

/** @param {...any} message Python's bytes come as proxies, which cannot be posted. */
function post(...message) {
  postMessage(message.map((value) => value?.toJs?.() ?? value));
}

/**
 * @param {import("./python.js").Python} python
 * @param {string} name The database's.
 */
async function start(python, name) {
  const { browser, blobs } = await startPython(python, (share) => post("loading", share));
  const database = new Database(name, (code) => host.stored(code));
  const journal = journalIn(database, (key) => post("trouble", key));
  const host = browser.WorkerHost(journal, blobs, post);
  post("ready");
  return host;
}

self.onmessage = ({ data: [python, database] }) => {
  const starting = start(python, database);
  const fail = (/** @type {unknown} */ error) => post("failed", String(error));
  starting.catch(fail);
  self.onmessage = ({ data: [name, ...values] }) =>
    starting.then((host) => host[name](...values)).catch(fail);
};
