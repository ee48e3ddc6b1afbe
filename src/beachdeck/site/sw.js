/**
 * @file Keeps a whole version of the site, and serves it with no network.
 *
 * No file changes under its name: each version has a folder of its own. So a new worker can take
 * over at once, and a page that is in mid-game goes on with the files of the version it began on.
 */

/**
 * The export puts this above. `files` gives the SHA-256 of each, in base 64.
 * @type {{version: string, page: string, manifest: string, files: Record<string, string>}}
 */
const { version, page, manifest, files } = /** @type {any} */ (self).SITE;

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const FAMILY = `beachdeck ${scope} `;
const OWN = FAMILY + version;

// These do change under their names, so they are answered from this script.
const ANSWERS = new Map([
  [scope, [page, "text/html; charset=utf-8"]],
  [`${scope}index.html`, [page, "text/html; charset=utf-8"]],
  [`${scope}manifest.json`, [manifest, "application/json"]],
  [`${scope}version.json`, [JSON.stringify({ version }), "application/json"]],
]);

async function missingFiles() {
  const kept = await (await caches.open(OWN)).keys();
  const addresses = new Set(kept.map(({ url }) => url));
  return Object.keys(files).filter((file) => !addresses.has(new URL(file, scope).href));
}

/**
 * A file host may answer for a missing file with its index page, and a hotel with its own.
 * @param {string} file
 * @param {Response | undefined} answer
 */
async function ifRight(file, answer) {
  if (!answer?.ok) return undefined;
  const digest = await crypto.subtle.digest("SHA-256", await answer.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === files[file] ? answer : undefined;
}

async function keepAll() {
  const cache = await caches.open(OWN);
  const keep = async (/** @type {string} */ file) => {
    const answer =
      (await ifRight(file, await kept(file))) ??
      (await ifRight(file, await fetch(file))) ??
      (await ifRight(file, await fetch(file, { cache: "reload" })));
    if (!answer) throw new Error(`${file} is missing from its host, or was changed there`);
    await cache.put(file, answer);
  };
  await Promise.all((await missingFiles()).map(keep));
}

/**
 * From this version or an older one, and never from another app's cache.
 * @param {string} address
 */
async function kept(address) {
  const from = (/** @type {string} */ cacheName) =>
    caches.match(address, { cacheName, ignoreVary: true });
  const own = await from(OWN);
  return own ?? (await Promise.all((await olderVersions()).map(from))).find(Boolean);
}

async function olderVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== OWN);
}

/**
 * Fetches again whatever has been cleared away.
 * @param {MessagePort | undefined} page Is told how that stands.
 */
async function mend(page) {
  if ((await missingFiles()).length) page?.postMessage("fetching");
  await keepAll().then(
    () => page?.postMessage("whole"),
    () => page?.postMessage("failed"),
  );
}

/** @param {string} running The version of the page that has just loaded. */
async function dropOldVersions(running) {
  /** @type {{url: string}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(scope)).length === 1;
  const { installing, waiting } = worker.registration;
  if (running !== version || !alone || installing || waiting) return;
  for (const name of await olderVersions()) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const own = ANSWERS.get(request.url.split(/[?#]/)[0]);
  // Without its files, this version's page would be blank, and the host may have a newer one.
  if (own && !(await missingFiles()).length) {
    return new Response(own[0], { headers: { "content-type": own[1] } });
  }
  return (await kept(request.url)) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(keepAll().then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(mend(event.ports[0]).then(() => dropOldVersions(event.data)));
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
};
