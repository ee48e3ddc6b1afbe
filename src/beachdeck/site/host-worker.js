/** @file The worker that runs the host. A message either way is a name and its values. */

import { openJournal } from "./journal.js";
import { startPython } from "./python.js";

/** @param {...any} message Python's bytes come as proxies, which cannot be posted. */
function post(...message) {
  postMessage(message.map((value) => value?.toJs?.() ?? value));
}

/**
 * @param {import("./python.js").Python} python
 * @param {string} database
 */
async function start(python, database) {
  /** @type {any} */
  let host;
  const [{ browser, blobs }, journal] = await Promise.all([
    startPython(python, (share) => post("loading", share)),
    openJournal(database, {
      stored: (code) => host?.stored(code),
      failed: () => post("trouble", "site.full"),
      blocked: () => post("trouble", "site.blocked"),
    }),
  ]);
  host = browser.WorkerHost(journal, blobs, post);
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
