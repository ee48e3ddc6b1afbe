/** @file The settings of this device, under those of the table if there is one. */

import { h } from "../kit/dom.js";
import { isMuted, setMuted } from "../kit/sound.js";
import { load, save } from "../kit/storage.js";
import { site } from "./api.js";
import { choice, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { explain, language, loadLanguage, t } from "./language.js";
import { tell } from "./notice.js";
import { redraw } from "./screen.js";
import { isReading, setReading, voice } from "./speech.js";
import { applyTheme, chosenTheme, THEMES } from "./theme.js";

/** @import { Child } from "../kit/dom.js" */

/** @param {() => Child} [tablePart] */
export function openSettings(tablePart) {
  openDialog({
    title: () => t("settings.title"),
    body: () => [
      h(
        "section",
        { key: "device", class: "stack" },
        tablePart && h("h3", null, t("settings.device")),
        deviceSettings(Boolean(tablePart)),
      ),
      tablePart && h("div", { class: "stack" }, tablePart()),
    ],
  });
}

/** @param {boolean} atTable */
function deviceSettings(atTable) {
  const themes = { values: THEMES, name: (/** @type {string} */ theme) => t(`theme.${theme}`) };
  const languages = { values: site.languages, name: ownName, help: t("settings.translated") };
  const heard = voice();
  const help = t(heard ? (heard.localService ? "aloud.help" : "aloud.remote") : "aloud.no_voice");
  const reading = { label: t("aloud.switch"), help, value: isReading() };
  return [
    toggle({ label: t("settings.sound"), value: !isMuted() }, (on) => {
      setMuted(!on);
      redraw();
    }),
    atTable &&
      toggle({ label: t("reaction.setting"), value: load("reactions") !== false }, (on) => {
        save("reactions", on);
        redraw();
      }),
    toggle(reading, (on) => {
      if (!voice()) return tell(reading.help);
      setReading(on);
      redraw();
    }),
    choice({ label: t("settings.theme"), value: chosenTheme(), ...themes }, (theme) => {
      applyTheme(theme);
      redraw();
    }),
    choice({ label: t("settings.language"), value: language(), ...languages }, (code) =>
      loadLanguage(code).then(redraw, (error) => tell(explain(error))),
    ),
    site.device?.settings(),
  ];
}

/**
 * A language's name in that language.
 * @param {string} code
 */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return h("span", { lang: code }, name[0].toLocaleUpperCase(code) + name.slice(1));
}
