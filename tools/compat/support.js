/** @file The oldest browsers that the page runs on, and what MDN's data says that they lack. */

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = {
  safari: 16.4,
  safari_ios: 16.4,
  chrome: 111,
  chrome_android: 111,
  firefox: 121,
  firefox_android: 121,
};

/**
 * A feature that a file uses, by its path in MDN's data.
 * @typedef {object} Use
 * @property {string} feature
 * @property {number} line
 * @property {string[]} [prefixes] Those that it is also written with.
 */

/**
 * @param {string} feature Such as `css.properties.gap`.
 * @returns {any} Undefined if MDN does not list it.
 */
export function entryFor(feature) {
  const step = (/** @type {any} */ node, /** @type {string} */ key) =>
    node && Object.hasOwn(node, key) ? node[key] : undefined;
  return feature.split(".").reduce(step, mdn)?.__compat;
}

/**
 * The browsers in which a use would not work.
 * @param {Omit<Use, "line">} use
 */
export function lacking({ feature, prefixes = [] }) {
  const { support } = entryFor(feature);
  const works = (/** @type {any} */ claim, /** @type {number} */ version) =>
    !claim.flags &&
    !claim.alternative_name &&
    !claim.partial_implementation &&
    (!claim.prefix || prefixes.includes(claim.prefix)) &&
    numberOf(claim.version_added) <= version &&
    !(numberOf(claim.version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([name, version]) => ![support[name]].flat().some((claim) => works(claim, version)))
    .map(([name, version]) => `${mdn.browsers[name].name} ${version}`);
}

/**
 * NaN for a version that has not been released.
 * @param {unknown} version
 */
function numberOf(version) {
  return Number.parseFloat(String(version).replace("≤", ""));
}
