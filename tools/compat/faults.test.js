/** @file The check fails on each kind of fault, and passes what is safe. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { faultsIn } from "./faults.js";

/** Each is a kind of file, its source, and what the fault must name, if it has one. */
const CASES = [
  ["css", "a { color: light-dark(red, blue) }", "light-dark"],
  ["css", "a { --across: round(up, var(--count) / 2, 1) }", "round"],
  ["css", "a { justify-content: safe center }", "safe"],
  ["css", "a { place-content: safe center }", "safe"],
  ["css", "a { user-select: none }", "user-select"],
  ["css", "a { contain: size }", "contain.size"],
  ["css", "a { mask: none }", "mask"],
  ["css", "a { field-sizing: content }", "field-sizing"],
  ["css", "a { colour: red }", "unknown"],
  ["css", "a { color: rgb(from red r g b) }", "relative_syntax"],
  ["css", "a { width: 1rcap }", "rcap"],
  ["css", "a { & b { color: red } }", "nesting"],
  ["css", "a:popover-open { color: red }", "popover-open"],
  ["css", "@starting-style { a { opacity: 0 } }", "starting-style"],
  ["css", "@media (scripting: none) { a { color: red } }", "scripting"],
  ["css", "@container style(--dark: 1) { a { color: red } }", "style_queries"],
  ["css", "a { color: red; color: light-dark(var(--ink), blue) }", "light-dark"],
  ["css", "a { color: red; color: light-dark(red, blue) }"],
  ["css", "a { -webkit-user-select: none; user-select: none }"],
  ["css", "@supports (field-sizing: content) { a { field-sizing: content } }"],
  ["css", "@container (width < 9em) { a:has(b) { width: clamp(1px, 2cqw, 3dvh) } }"],
  ["js", "/[a--b]/v.test('');", "syntax"],
  ["js", "import data from './data.json' with { type: 'json' };", "syntax"],
  ["js", "await fetch('.');", "top_level"],
  ["js", "Object.groupBy([], String);", "Object.groupBy"],
  ["js", "const { withResolvers } = Promise;", "withResolvers"],
  ["js", "const seats = new Set([1]); seats.union(seats);", "Set.union"],
  ["js", "new Map().keys().map(String);", "Iterator.map"],
  ["js", "new Intl.Segmenter();", "Segmenter"],
  ["js", "AbortSignal.any([]);", "AbortSignal.any"],
  ["js", "document.querySelector('p')?.showPopover();", "showPopover"],
  ["js", "requestIdleCallback(() => {});", "requestIdleCallback"],
  ["js", "navigator.share({});", "share"],
  ["js", "const own = { union() {} }; own.union(); [1].toSorted().at(-1);"],
];

const folder = mkdtempSync(join(tmpdir(), "compat-"));
const files = CASES.map(([kind, source], number) => {
  const file = join(folder, `${number}.${kind}`);
  writeFileSync(file, source);
  return file;
});
const faults = faultsIn(files);
rmSync(folder, { recursive: true });

CASES.forEach(([, source, named], number) => {
  test(`${named ? "fails" : "passes"}: ${source}`, () => {
    const found = faults.filter((fault) => fault.startsWith(`${files[number]}:`));
    if (named) assert.match(found.join("\n"), new RegExp(named));
    else assert.deepEqual(found, []);
  });
});
