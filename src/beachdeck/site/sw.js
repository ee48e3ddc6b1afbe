/**
 * @file Keeps a whole version of the site, and serves it with no network.
 *
 * No file changes under its name: each version has a folder of its own. So a new worker can take
 * over at once, and a page that is in mid-game goes on with the files of the version it began on.
 */

/**
 * The export puts this above.
 * @type {{version: string, page: string, manifest: string, files: string[]}}
 */
const { version, page, manifest, files } = /** @type {any} */ (self).SITE;

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const FAMILY = `beachdeck ${scope} `;

// These do change under their names, so they are answered from this script.
const ANSWERS = new Map([
  [scope, [page, "text/html; charset=utf-8"]],
  [`${scope}index.html`, [page, "text/html; charset=utf-8"]],
  [`${scope}manifest.json`, [manifest, "application/json"]],
  [`${scope}version.json`, [JSON.stringify({ version }), "application/json"]],
]);

async function keepAll() {
  const cache = await caches.open(FAMILY + version);
  const keep = async (/** @type {string} */ file) => {
    const answer = (await caches.match(file)) ?? (await fetch(file));
    if (!answer.ok) throw new Error(`${file} gave ${answer.status}`);
    await cache.put(file, answer);
  };
  await Promise.all(files.map(keep));
  await worker.skipWaiting();
}

/** @param {string} running The version of the page that has just loaded. */
async function dropOldVersions(running) {
  /** @type {{url: string}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(scope)).length === 1;
  const { installing, waiting } = worker.registration;
  if (running !== version || !alone || installing || waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== FAMILY + version) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const own = ANSWERS.get(request.url.split(/[?#]/)[0]);
  if (own) return new Response(own[0], { headers: { "content-type": own[1] } });
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(dropOldVersions(event.data));
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
};
