/** @file Where the page came from: a server or a site, under any path. */

/**
 * What index.html was written with. Friends play at a site's `server`, or else by its `meeting`.
 * @type {{version: string, site?: {server: string | null, meeting: {relays: string[], ice: RTCIceServer[]} | null}}}
 */
export const build = JSON.parse(
  document.querySelector('meta[name="beachdeck"]')?.getAttribute("content") ?? "{}",
);

/** @param {string} path Such as "web/art/logo.svg" or "games/NAME/board.js". */
export function fileUrl(path) {
  return new URL(`../../${path}`, import.meta.url).href;
}

/** The address of the home screen's folder. A site keeps its files further down. */
export const root = new URL(build.site ? "./" : fileUrl(""), location.href);
