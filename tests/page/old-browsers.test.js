/** @file The checks for old browsers fail on each kind of fault, and pass what is safe. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const eslint = new ESLint({ overrideConfigFile: "tools/old-browsers.eslint.js" });

const FAULTS_IN = {
  js: async (code) => (await eslint.lintText(code, { filePath: "src/case.js" }))[0].messages,
  css: async (code) => {
    const { results } = await stylelint.lint({
      code,
      configFile: "tools/old-browsers.stylelint.js",
    });
    return results[0].warnings.map(({ text }) => ({ message: text }));
  },
};

/** Each is a kind of file, its source, and what the fault must name, if it has one. */
const CASES = [
  ["css", "a { color: rgb(from red r g b) }", "relative-colors"],
  ["css", "a { & b { color: red } }", "nesting.*Safari 16.4"],
  ["css", "a { zoom: 2 }", "zoom.*Firefox 121"],
  ["css", "@container style(--dark: 1) { a { color: red } }", "container-queries-style"],
  ["css", "a { color: light-dark(red, blue) }", "light-dark"],
  ["css", "a { justify-content: safe center }", "safe"],
  ["css", "a { contain: size }", "contain"],
  ["css", "@container (width < 9em) { a:has(b) { width: clamp(1px, 2cqw, 3dvh) } }"],
  ["js", "/[a--b]/v.test('');", "Parsing error"],
  ["js", "await fetch('.');", "Top-level await"],
  ["js", "new Intl.Segmenter();", "Segmenter.*Firefox 121"],
  ["js", "requestIdleCallback(() => {});", "requestIdleCallback.*iOS Safari 16.4"],
  ["js", "navigator.wakeLock.request();", "wakeLock"],
  ["js", "AbortSignal.any([]);", "AbortSignal.any"],
  ["js", "async () => (await fetch('.'), [1].toSorted().at(-1));"],
];

for (const [kind, code, named] of CASES) {
  test(`${named ? "fails" : "passes"}: ${code}`, async () => {
    const said = (await FAULTS_IN[kind](code)).map(({ message }) => message).join("\n");
    assert.match(said, new RegExp(named ?? "^$"));
  });
}
