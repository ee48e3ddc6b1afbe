/** @file Light or dark, as the device has it unless the player has chosen. */

import { load, save } from "../kit/storage.js";

export const THEMES = ["auto", "light", "dark"];

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
darkDevice.addEventListener("change", () => applyTheme());

/** @returns {string} */
export function chosenTheme() {
  return load("theme") ?? "auto";
}

/** @param {string} [chosen] Remembered. */
export function applyTheme(chosen) {
  if (chosen) save("theme", chosen);
  const theme = chosenTheme();
  const dark = theme === "dark" || (theme === "auto" && darkDevice.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}
