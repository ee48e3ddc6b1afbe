/** @file The way to a host that runs in this browser, or in that of whoever sent an invitation. */

import { site } from "../web/app/api.js";
import { t } from "../web/app/language.js";
import { h } from "../web/kit/dom.js";
import { build, fileUrl } from "../web/kit/place.js";
import { Engine } from "./engine.js";
import { codeHere, invitationTo } from "./invitations.js";
import { askToKeep, backupButton, storageWarning } from "./keeping.js";
import { keepOffline, noteWhetherKept, offlineNote } from "./offline.js";
import { unpacked } from "./python.js";
import { Together } from "./together.js";

// The export wrote these answers as files, so that the page need not wait for Python.
const WRITTEN =
  /^\/(api\/(?:games|words\/[^/?]+|games\/[^/]+\/rules\/[^/?]+))(?:\?(?:preset=([\w-]+))?)?$/;

const PICTURES = /^\/api\/editions\/(\w+)\/pictures$/;
const OF_A_TABLE = /^\/api\/tables\/(\w+)/;
// A guest has no Python, so the host of the table on show answers these too.
const FOR_A_TABLE = /^\/api\/(replay|editions\/|games\/[^/]+\/(rules|ask))/;

/**
 * @param {string} name
 * @param {import("../web/app/transport.js").Sending} sending
 */
async function written(name, sending) {
  const answer = await fetch(fileUrl(`${name}.pack`), sending);
  return answer.ok ? unpacked(answer) : answer;
}

/** @returns {import("../web/app/transport.js").Transport} */
export function start() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  const device = { userAgent, platform, maxTouchPoints };
  const python = { .../** @type {any} */ (build.site).python, device };
  // The service worker comes after Python, so that the same files are not fetched twice at once.
  const engine = new Engine(python, keepOffline);
  const together = build.site?.meeting ? new Together(engine) : undefined;
  // A guest needs no Python, until they go on to the home screen.
  let started = !together?.isElsewhere(codeHere());
  if (started) engine.start();
  noteWhetherKept();
  site.device = {
    warning: storageWarning,
    note() {
      if (!started) engine.start();
      started = true;
      return h("p", { class: "small-print", role: "status" }, t(offlineNote));
    },
    settings: backupButton,
  };
  return {
    call(path, sending) {
      const [, file, preset] = path.match(WRITTEN) ?? [];
      if (file) return written(preset ? `${file}.${preset}` : file, sending);
      const offered = site.editions?.find(({ id }) => id === path.match(PICTURES)?.[1]);
      if (offered) return fetch(fileUrl(`api/editions/${offered.id}.bin`), sending);
      const code = path.match(OF_A_TABLE)?.[1] ?? (FOR_A_TABLE.test(path) ? codeHere() : "");
      if (together?.isElsewhere(code)) return together.call(code, path, sending);
      if (path === "/api/tables") void askToKeep();
      return engine.call(path, sending);
    },
    connect: (code) => together?.wayTo(code)?.connect() ?? engine.connect(code),
    // As in access.py. At a table that is shared, this device may well have no seat.
    tokenFor: (code) => (invitationTo(code) ? undefined : "this device"),
    together,
  };
}
