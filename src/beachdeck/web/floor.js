/** @file Shows a sentence in a browser that is too old. Any browser must be able to parse this. */

// Each is the last thing that the page needs to have come to Safari, Chrome and Firefox in turn.
if (
  !(
    // biome-ignore lint/complexity/useOptionalChain: an old browser cannot parse one
    HTMLScriptElement.supports &&
    HTMLScriptElement.supports("importmap") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))")
  )
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
