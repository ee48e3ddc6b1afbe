/** @file Describes elements with `h`, and patches them in place with `render`, so focus survives. */

/**
 * Attributes, and: `key` (identity among siblings), `class` (a string, or a list whose falsy
 * entries are dropped), `style` (an object, set through the CSSOM, which the CSP allows) and
 * listeners such as `onclick`.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{tag: string, props: Props, children: (Tag | string)[]}} Tag */
/** @typedef {Tag | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */

const SVG_TAGS = new Set(["svg", "circle", "g", "line", "path", "polyline", "rect", "text"]);

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/**
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children Strings are always text, never markup.
 * @returns {Tag}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children: flatten(children) };
}

/**
 * Makes `parent` hold exactly these children.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, flatten(children));
  // Moving an element among its siblings blurs it.
  if (focused instanceof HTMLElement && document.activeElement === document.body) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * A detached element.
 * @param {Tag} tag
 * @returns {HTMLElement}
 */
export function create(tag) {
  const space = `http://www.w3.org/${SVG_TAGS.has(tag.tag) ? "2000/svg" : "1999/xhtml"}`;
  const element = /** @type {HTMLElement} */ (document.createElementNS(space, tag.tag));
  patch(element, tag);
  return element;
}

/** @param {Child[]} children */
function flatten(children) {
  return children.flat(2).flatMap((child) => {
    if (child == null || typeof child === "boolean" || child === "") return [];
    return [typeof child === "number" ? String(child) : child];
  });
}

/** @param {Tag | string | undefined} tag */
function identity(tag) {
  return typeof tag === "object" ? `${tag.tag} ${tag.props.key ?? ""}` : "";
}

/**
 * @param {Element} parent
 * @param {(Tag | string)[]} children
 */
function patchChildren(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = node instanceof Text ? "" : identity(drawn.get(node)) || "foreign";
    spare.set(name, [...(spare.get(name) ?? []), node]);
  }
  const nodes = children.map((child) => {
    const node = spare.get(identity(child))?.shift();
    if (!node) return typeof child === "string" ? new Text(child) : create(child);
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, at) => {
    const occupant = parent.childNodes[at] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Tag} tag
 */
function patch(element, tag) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, tag);
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const value = tag.props[name];
    if (name === "key" || value === old[name]) continue;
    if (name === "style") setStyle(element, old.style ?? {}, value ?? {});
    else if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else setAttribute(element, name, value);
  }
  patchChildren(element, tag.children);
}

/**
 * @param {HTMLElement} element
 * @param {Props} old
 * @param {Props} style
 */
function setStyle(element, old, style) {
  for (const name of Object.keys({ ...old, ...style })) {
    if (style[name] !== old[name]) element.style.setProperty(name, String(style[name] ?? ""));
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const spelt = name.startsWith("aria-"); // ARIA writes out "true" and "false"
  if (value == null || (value === false && !spelt)) {
    element.removeAttribute(name);
    return;
  }
  const words = Array.isArray(value) ? value.filter(Boolean).join(" ") : String(value);
  const text = value === true && !spelt ? "" : words;
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}
