/** @file The built-ins and web APIs that scripts use. The type checker knows whose a name is. */

import { resolve } from "node:path";
import { ScriptTarget } from "typescript/ast";
import {
  isAwaitExpression,
  isBindingElement,
  isFunctionLikeDeclaration,
  isIdentifier,
  isObjectBindingPattern,
  isPropertyAccessExpression,
} from "typescript/ast/is";
import { API } from "typescript/sync";
import { entryFor } from "./support.js";

/** @import { Use } from "./support.js" */

// The newest declarations, so that whatever is too new is known and not merely missing.
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  target: ScriptTarget.ESNext,
  types: [],
  paths: { "/web/*": [resolve("src/beachdeck/web/*")] },
};

/**
 * @param {string[]} files Absolute paths.
 * @returns {Map<string, Use[]>}
 */
export function usesInScripts(files) {
  const api = new API();
  try {
    const program = api.createProgram(files, OPTIONS);
    const { checker } = program.getProject();
    return new Map(files.map((file) => [file, usesIn(program.getSourceFile(file), checker)]));
  } finally {
    api.close();
  }
}

/**
 * @param {any} source
 * @param {any} checker
 */
function usesIn(source, checker) {
  /** @type {Use[]} */
  const uses = [];
  const visit = (/** @type {any} */ node, topLevel = true) => {
    const names = isIdentifier(node) ? candidates(node, checker) : [];
    if (topLevel && isAwaitExpression(node)) names.push("javascript.operators.await.top_level");
    const feature = names.find(entryFor);
    if (feature) {
      uses.push({ feature, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    }
    node.forEachChild((/** @type {any} */ child) =>
      visit(child, topLevel && !isFunctionLikeDeclaration(node)),
    );
  };
  visit(source);
  return uses;
}

/**
 * Where MDN might list what a name stands for, if it is the browser's.
 * @param {any} name
 * @param {any} checker
 * @returns {string[]}
 */
function candidates(name, checker) {
  const { parent, text } = name;
  const unpacked = isBindingElement(parent) && isObjectBindingPattern(parent.parent);
  const dotted = isPropertyAccessExpression(parent) && parent.name === name;
  const holder = unpacked ? parent.parent : dotted && parent.expression;
  const type = holder && checker.getNonNullableType(checker.getTypeAtLocation(holder));
  const symbol = unpacked
    ? checker.getPropertyOfType(type, text)
    : checker.getSymbolAtLocation(name);
  const declared = symbol?.declarations.find((/** @type {any} */ each) =>
    /\/lib\.[\w.]+\.d\.ts$/.test(each.path),
  );
  if (!declared) return [];
  const globals = [`javascript.builtins.${text}`, `api.${text}`, `api.Window.${text}`];
  if (!holder) return globals;
  const owner = ownerOf(declared.resolve().parent);
  const members = [owner, holder.text, ...lineage(type, checker)].flatMap((each) => [
    `javascript.builtins.${each}.${text}`,
    `javascript.builtins.Intl.${each}.${text}`,
    `api.${each}.${text}`,
    `api.${each}.${text}_static`,
  ]);
  return [...members, ...(["window", "self", "globalThis"].includes(holder.text) ? globals : [])];
}

/**
 * The interface that declares a member.
 * @param {any} declaration
 * @returns {string | undefined}
 */
function ownerOf(declaration) {
  return declaration.name?.text.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, "");
}

/**
 * A type's name and its ancestors'. MDN lists a mixin's members under whatever has them.
 * @param {any} type
 * @param {any} checker
 * @returns {string[]}
 */
function lineage(type, checker) {
  let above = [];
  if (type.isUnionType() || type.isIntersectionType()) above = type.getTypes();
  else if (type.isClassOrInterface()) above = checker.getBaseTypes(type);
  else if (type.isTypeReference()) above = [type.getTarget()];
  return [
    type.getSymbol()?.name,
    ...above.flatMap((/** @type {any} */ each) => lineage(each, checker)),
  ];
}
