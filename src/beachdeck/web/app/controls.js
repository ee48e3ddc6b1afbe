/** @file Buttons and fields. Each shows what it is given, and keeps no state of its own. */

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { explain, t } from "./language.js";
import { redraw } from "./screen.js";

/** @import { Child, Props } from "../kit/dom.js" */
/** @import { IconName } from "../kit/icons.js" */

const LONGEST_NAME = 24;

/**
 * Drops the second half of a double tap if the first has put something else under the finger: a
 * dialog, its backdrop, another screen, or a button that now says another thing.
 */
export function guardDoubleTaps() {
  /** @type {unknown[]} */
  let first = [];
  const guard = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button, a");
    const tapped = [
      target.closest("dialog"),
      control?.textContent,
      control?.getAttribute("aria-label"),
    ];
    if (event.detail < 2) first = tapped;
    if (tapped.every((each, at) => each === first[at])) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}

/**
 * `off` greys a button out and keeps it focusable, which `disabled` would not. `once` ignores the
 * second half of a double tap, for a button that may then say the same of another thing.
 * @typedef {{icon?: IconName, look?: string, off?: boolean, once?: boolean} & Props} Looks
 */

/**
 * @param {Child} label
 * @param {(() => unknown) | null} onPress Null submits the form.
 * @param {Looks} [looks]
 */
export function button(label, onPress, { icon: name, look, off, once, ...props } = {}) {
  const press = (/** @type {MouseEvent} */ { detail }) => (once && detail > 1) || void onPress?.();
  const own = {
    type: onPress ? "button" : "submit",
    class: ["button", look],
    "aria-disabled": off || null,
    onclick: off ? () => false : onPress && press,
  };
  return h("button", { ...own, ...props }, name && icon(name), label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {Looks} [looks]
 */
export function iconButton(name, label, onPress, { look = "quiet", ...looks } = {}) {
  const named = { key: name, "aria-label": label, title: label };
  return button(null, onPress, { icon: name, look: `round ${look}`, ...named, ...looks });
}

/**
 * @param {string} label
 * @param {string | undefined} help
 * @param {...Child} controls
 */
export function field(label, help, ...controls) {
  return h(
    "div",
    { class: "field", role: "group", "aria-label": label },
    h("div", { class: "field-label" }, h("b", null, label), help && h("small", null, help)),
    ...controls,
  );
}

/**
 * One of a few values, side by side.
 * @template T
 * @param {{label: string, help?: string, value: T, values: T[], name: (value: T) => Child}} what
 * @param {(value: T) => unknown} onPick
 */
export function choice({ label, help, value, values, name }, onPick) {
  const segment = (/** @type {T} */ each) =>
    h(
      "button",
      { type: "button", "aria-pressed": each === value, onclick: () => void onPick(each) },
      name(each),
    );
  return field(label, help, h("div", { class: "segments" }, values.map(segment)));
}

/**
 * @param {{label: string, help?: string, value: boolean}} what
 * @param {(value: boolean) => unknown} onPick
 */
export function toggle(what, onPick) {
  const name = (/** @type {boolean} */ on) => t(on ? "page.on" : "page.off");
  return choice({ ...what, values: [true, false], name }, onPick);
}

/**
 * One of many numbers, with a step down and a step up.
 * @param {object} what
 * @param {string} what.label
 * @param {string} [what.help]
 * @param {number} what.value
 * @param {number[]} what.values Ascending.
 * @param {(value: number) => string} [what.name]
 * @param {(value: number) => unknown} onPick
 */
export function stepper({ label, help, value, values, name = String }, onPick) {
  /** @type {(way: "minus" | "plus", to: number | undefined) => ReturnType<typeof h>} */
  const step = (way, to) =>
    iconButton(way, t(`page.${way}`), () => onPick(to ?? value), {
      look: "",
      off: to === undefined,
    });
  const lower = values.findLast((each) => each < value);
  const higher = values.find((each) => each > value);
  const steps = [step("minus", lower), h("output", null, name(value)), step("plus", higher)];
  return field(label, help, h("div", { class: "stepper" }, steps));
}

/**
 * A drop-down list.
 * @template T
 * @param {{label: string, value: T, values: T[], name: (value: T) => string}} what
 * @param {(value: T) => unknown} onPick
 */
export function select({ label, value, values, name }, onPick) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) =>
    void onPick(values[event.target.selectedIndex]);
  // Browsers heed `selected` only on an option that is new, hence the key.
  const option = (/** @type {T} */ each) =>
    h(
      "option",
      {
        key: `${name(each)} ${values.indexOf(each)} ${values.indexOf(value)}`,
        selected: each === value,
      },
      name(each),
    );
  return h("select", { class: "input", "aria-label": label, onchange }, values.map(option));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => unknown} onType
 * @param {Props} [props]
 */
export function nameField(label, value, onType, props) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) =>
    void onType(event.target.value.trim());
  const own = { class: "input", value, maxlength: LONGEST_NAME, autocomplete: "off", oninput };
  return h("label", { class: "name-field" }, h("b", null, label), h("input", { ...own, ...props }));
}

/**
 * A form that submits once at a time, however often it is pressed.
 * @param {Props} props
 * @param {() => unknown} onSubmit
 * @param {...Child} children
 */
export function form(props, onSubmit, ...children) {
  const onsubmit = async (/** @type {Event & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const element = event.target;
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await onSubmit();
      element.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
    } finally {
      element.removeAttribute("aria-busy");
    }
  };
  return h("form", { ...props, onsubmit }, ...children);
}

/**
 * For a form: what to submit, and the note of why that last failed.
 * @param {() => unknown} action
 */
export function fallible(action) {
  /** @type {unknown} */
  let failure = null;
  const submit = async () => {
    try {
      await action();
    } catch (error) {
      failure = error;
      redraw();
    }
  };
  return { submit, note: () => problem(failure ? explain(failure) : null) };
}

/**
 * @param {Child} summary
 * @param {...Child} content
 */
export function fold(summary, ...content) {
  return h("details", { key: "fold", class: "fold" }, h("summary", null, summary), ...content);
}

/**
 * What went wrong, if anything, spoken as it appears.
 * @param {string | null} text
 */
export function problem(text) {
  return text ? h("p", { key: "problem", class: "problem", role: "alert" }, text) : null;
}

/**
 * @param {number} least
 * @param {number} most
 */
export function range(least, most) {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}
