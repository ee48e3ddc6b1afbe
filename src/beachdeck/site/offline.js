/** @file Has the browser keep the site, and says on the home screen how that stands. */

import { site } from "../web/app/api.js";
import { redraw } from "../web/app/screen.js";
import { build, root } from "../web/kit/place.js";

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
  site.note = key;
  redraw();
}

/** A worker takes charge only once it has every file. */
export function noteWhetherKept() {
  const workers = keeper();
  const look = () => {
    // A site further up the same host has a worker that may be in charge of this page too.
    const kept = workers?.controller?.scriptURL === new URL("sw.js", root).href;
    note(kept ? "site.offline" : workers ? "site.saving" : "site.online_only");
    if (kept) workers.controller?.postMessage(build.version);
  };
  workers?.addEventListener("controllerchange", look);
  look();
}

export async function keepOffline() {
  const failed = () => site.note === "site.saving" && note("site.not_saved");
  try {
    const registration = await keeper()?.register(new URL("sw.js", root));
    if (!registration) return;
    const coming = registration.installing;
    coming?.addEventListener("statechange", () => coming.state === "redundant" && failed());
    if (registration.active) note("site.offline"); // a forced reload bypasses it
    // From a phone's home screen, the page may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    failed();
  }
}
