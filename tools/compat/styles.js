/** @file The features that a style sheet uses. */

import { parse, walk } from "css-tree";
import { entryFor, mdn } from "./support.js";

/** @import { Use } from "./support.js" */

const FUNCTION_GROUPS = [
  "",
  "color.",
  "gradient.",
  "image.",
  "basic-shape.",
  "easing-function.",
  "filter-function.",
  "transform-function.",
];
/** MDN lists a shorthand's keywords under its parts. @type {Record<string, string | undefined>} */
const PARTS = {
  "place-content": "justify-content",
  "place-items": "align-items",
  "place-self": "align-self",
  "flex-flow": "flex-wrap",
};

/**
 * @param {string} source
 * @returns {Use[]}
 */
export function usesInStyles(source) {
  /** @type {Use[]} */
  const uses = [];
  const sheet = parse(source, { positions: true, parseCustomProperty: true });
  walk(sheet, {
    /** @this {any} @param {any} node @param {any} item */
    enter(node, item) {
      // What is inside has been tested for.
      if (node.type === "Atrule" && node.name === "supports") return this.skip;
      if (node.type === "Declaration" && hasFallback(node, item?.prev?.data)) return this.skip;
      const line = node.loc?.start.line;
      const prefixes = node.type === "Declaration" ? prefixesOf(node, this.block) : [];
      for (const feature of featuresOf(node, this)) uses.push({ feature, line, prefixes });
    },
  });
  return uses;
}

/**
 * @param {any} node
 * @param {any} within What encloses it.
 * @returns {string[]}
 */
function featuresOf(node, { atrule, block, declaration, rule, function: call }) {
  const known = (/** @type {string[]} */ ...features) => features.filter(entryFor);
  const nested = rule && rule !== node ? ["css.selectors.nesting"] : [];
  switch (node.type) {
    case "Declaration":
      // A browser ignores another's prefix, and takes any custom property.
      return node.property.startsWith("-") ? [] : [`css.properties.${node.property}`];
    case "Identifier":
      // MDN does not say which keywords a prefixed property takes.
      if (declaration && prefixesOf(declaration, block).length) return [];
      if (call)
        return node.name === "from" ? known(`css.types.color.${call.name}.relative_syntax`) : [];
      return known(
        `css.properties.${PARTS[declaration?.property] ?? declaration?.property}.${node.name}`,
        `css.types.global_keywords.${node.name}`,
      );
    case "Function": {
      const name = node.name === "linear" ? "linear-function" : node.name;
      return known(...FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`)).slice(0, 1);
    }
    case "Dimension":
      return known(`css.types.length.${node.unit}`);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "Rule":
      return nested;
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...nested];
    case "Feature":
      return known(`css.at-rules.${atrule.name}.${node.name}`);
    case "FeatureFunction":
    case "GeneralEnclosed": {
      const queries = Object.keys(mdn.css["at-rules"].container);
      const query = queries.find((each) => each.startsWith(`${node.feature ?? node.function}_`));
      return query ? [`css.at-rules.container.${query}`] : [];
    }
    case "Raw":
      return ["css.unreadable"];
    default:
      return [];
  }
}

/**
 * Whether the same property is set just before. A browser that cannot read a value keeps that one,
 * unless a `var()` hides the fault until it is too late.
 * @param {any} declaration
 * @param {any} before
 */
function hasFallback(declaration, before) {
  let late = declaration.property.startsWith("--");
  walk(declaration, (/** @type {any} */ node) => {
    late ||= node.type === "Function" && node.name === "var";
  });
  return before?.property === declaration.property && !late;
}

/**
 * @param {any} declaration
 * @param {any} block
 */
function prefixesOf(declaration, block) {
  const written = block?.children.toArray().map((/** @type {any} */ each) => each.property) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) => written.includes(prefix + declaration.property));
}
