/** @file Finds what the oldest browsers could not run in some files. */

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { BROKEN, isExcused } from "./exceptions.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { entryFor, lacking } from "./support.js";

/** @import { Use } from "./support.js" */

// The oldest browsers have all the syntax of this edition, and not of the next.
const EDITION = 2023;

/**
 * @param {string[]} files The absolute paths of scripts and style sheets.
 * @returns {string[]} A line for each fault.
 */
export function faultsIn(files) {
  const scripts = usesInScripts(files.filter((file) => file.endsWith(".js")));
  return files.flatMap((file) => {
    const source = readFileSync(file, "utf8");
    const uses = scripts.get(file) ?? usesInStyles(source);
    const faults = uses.flatMap((use) => faultOf(use, file));
    return scripts.has(file) ? [...syntaxFaults(source, file), ...faults] : faults;
  });
}

/**
 * @param {Use} use
 * @param {string} file
 */
function faultOf(use, file) {
  const { feature, line } = use;
  if (isExcused(feature, file)) return [];
  if (Object.hasOwn(BROKEN, feature)) return [`${file}:${line}: ${feature} ${BROKEN[feature]}`];
  if (!entryFor(feature)) return [`${file}:${line}: ${feature} is unknown to MDN`];
  const browsers = lacking(use);
  return browsers.length ? [`${file}:${line}: ${feature} fails in ${browsers.join(", ")}`] : [];
}

/**
 * @param {string} source
 * @param {string} file
 */
function syntaxFaults(source, file) {
  try {
    parse(source, { ecmaVersion: EDITION, sourceType: "module" });
    return [];
  } catch (error) {
    const { loc, message } = /** @type {any} */ (error);
    return [`${file}:${loc.line}: syntax newer than ES${EDITION}: ${message}`];
  }
}
