/** @file A screen's path, such as "/t/CODE", as the address bar has it. */

import { build, root } from "../kit/place.js";

// A server answers these with the page. Any other goes after a #, as all do on a file host.
const SERVED = /^\/(t|deck|replay)\b/;

/** @param {string} path */
export function addressOf(path) {
  // A site may have been opened as index.html, where the folder alone gives nothing.
  const home = build.site ? location.pathname + location.search : root.pathname;
  if (path === "/") return home;
  return `${home}${!build.site && SERVED.test(path) ? "" : "#"}${path.slice(1)}`;
}

/** The screen that the address names. */
export function here() {
  const served = build.site ? "" : location.pathname.slice(root.pathname.length);
  const [path, query] = (served ? served + location.search : location.hash.slice(1)).split("?");
  const [section, name = ""] = path.split("/");
  return { section, name, query: new URLSearchParams(query) };
}

/** Changes the address, and neither the screen nor the history. @param {string} path */
export function standAt(path) {
  history.replaceState(null, "", addressOf(path));
}
