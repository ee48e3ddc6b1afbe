/** @file Has the browser keep the site, and knows how that stands. */

import { redraw } from "../web/app/screen.js";
import { reloadIfOutdated } from "../web/app/upgrade.js";
import { build, root } from "../web/kit/place.js";

/** The key of the words that say so. */
export let offlineNote = "";

const WORKER = new URL("sw.js", root).href;
const NOTES = { whole: "site.offline", fetching: "site.saving", failed: "site.not_saved" };

// Plain HTTP has none, and reading it throws in a frame that may keep nothing.
function keeper() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @param {string} key */
function note(key) {
  offlineNote = key;
  redraw();
}

/**
 * Only the worker's own count of its files is believed, since any app on the origin can clear them.
 * @param {ServiceWorker | null | undefined} worker
 */
function askWhetherKept(worker) {
  // A site further up the same host has a worker that may be in charge of this page too.
  if (worker?.scriptURL !== WORKER) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => note(NOTES[/** @type {keyof typeof NOTES} */ (data)]);
  worker.postMessage(build.version, [port2]);
}

export function noteWhetherKept() {
  const workers = keeper();
  note(workers ? "site.saving" : "site.online_only");
  workers?.addEventListener("controllerchange", () => askWhetherKept(workers.controller));
  askWhetherKept(workers?.controller);
}

export function keepOffline() {
  // From a phone's home screen, the page may stay open for weeks.
  document.addEventListener("visibilitychange", renew);
  void register();
}

/** Loads the site's latest version, if this is not it. */
export function update() {
  const workers = keeper();
  workers?.addEventListener("controllerchange", () => reloadIfOutdated(), { once: true });
  if (workers?.controller) void renew();
  return reloadIfOutdated();
}

async function renew() {
  if (!document.hidden) await (await register())?.update().catch(() => {});
}

async function register() {
  const failed = () => offlineNote === "site.saving" && note("site.not_saved");
  try {
    const registration = await keeper()?.register(WORKER);
    const coming = registration?.installing;
    if (registration && !registration.active) note("site.saving");
    coming?.addEventListener("statechange", () => coming.state === "redundant" && failed());
    askWhetherKept(registration?.active); // after a forced reload, it is not in charge
    return registration;
  } catch {
    failed();
  }
}
