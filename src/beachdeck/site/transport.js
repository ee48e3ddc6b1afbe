/** @file The way to a host that runs in this browser. */

import { site } from "../web/app/api.js";
import { t } from "../web/app/language.js";
import { h } from "../web/kit/dom.js";
import { build, fileUrl } from "../web/kit/place.js";
import { Engine } from "./engine.js";
import { askToKeep, backupButton, storageWarning } from "./keeping.js";
import { keepOffline, noteWhetherKept, offlineNote } from "./offline.js";

// The export wrote these answers as files, so that the page need not wait for Python.
const WRITTEN =
  /^\/(api\/(?:games|words\/[^/?]+|games\/[^/]+\/rules\/[^/?]+))(?:\?(?:preset=([\w-]+))?)?$/;

const PICTURES = /^\/api\/editions\/(\w+)\/pictures$/;

/** @returns {import("../web/app/transport.js").Transport} */
export function start() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  const device = { userAgent, platform, maxTouchPoints };
  const python = { .../** @type {any} */ (build.site).python, device };
  // The service worker comes after Python, so that the same files are not fetched twice at once.
  const engine = new Engine(python, keepOffline);
  engine.start();
  noteWhetherKept();
  site.device = {
    warning: storageWarning,
    note: () => h("p", { class: "small-print", role: "status" }, t(offlineNote)),
    settings: backupButton,
  };
  return {
    call(path, sending) {
      const [, file, preset] = path.match(WRITTEN) ?? [];
      if (file) return fetch(fileUrl(`${file}${preset ? `.${preset}` : ""}.json`), sending);
      const offered = site.editions?.find(({ id }) => id === path.match(PICTURES)?.[1]);
      if (offered) return fetch(fileUrl(`api/editions/${offered.id}.bin`), sending);
      if (path === "/api/tables") void askToKeep();
      return engine.call(path, sending);
    },
    connect: (code) => engine.connect(code),
    remote: false,
    token: "this device", // as in browser.py
  };
}
