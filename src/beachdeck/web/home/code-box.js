/** @file Makes sense of what is typed or pasted into the home screen's box. */

const LINK = /.*[/#](t|group|edition)\/(\w+)(\?key=(?:p\.)?[\w-]+)?/is;

/**
 * A code may be spelt out with spaces. A link may have whatever a chat put around it, and an
 * address that the server no longer has.
 * @param {string} typed
 * @returns {{code?: string, path?: string}} A table's code, or else the screen to go to.
 */
export function readCodeBox(typed) {
  const [, section, name, key = ""] = LINK.exec(typed) ?? [];
  if (!section) return { code: typed.replace(/[^a-z]/gi, "") };
  const isTable = section.toLowerCase() === "t";
  return isTable && !key ? { code: name } : { path: `/${section.toLowerCase()}/${name}${key}` };
}
