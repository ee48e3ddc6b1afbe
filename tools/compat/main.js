/** @file Fails if the page uses what its oldest browsers lack, by MDN's compatibility data. */

import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { faultsIn } from "./faults.js";

const files = ["src", "examples"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(css|js)$/.test(name))
    .map((name) => resolve(folder, name)),
);
const faults = faultsIn(files);
for (const fault of faults) console.error(fault);
console.log(`Checked ${files.length} files for old browsers, and found ${faults.length} faults.`);
process.exitCode = faults.length ? 1 : 0;
