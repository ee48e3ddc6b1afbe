/** @file Whether the browser promises to keep a player's things, and the backup for when not. */

import { saveFile } from "../web/app/api.js";
import { button, problem } from "../web/app/controls.js";
import { openDialog } from "../web/app/dialog.js";
import { t } from "../web/app/language.js";
import { redraw } from "../web/app/screen.js";
import { picturesInUse } from "../web/decks/deck-store.js";
import { fileButton } from "../web/decks/files.js";
import { withPictures } from "../web/decks/picture-store.js";
import { today } from "../web/kit/bests.js";
import { h } from "../web/kit/dom.js";
import { root } from "../web/kit/place.js";
import { everyones, keysUnder, load } from "../web/kit/storage.js";
import { BackupError, openBackup, writeBackup } from "./backup.js";
import { Database } from "./database.js";

export const DATABASE = `beachdeck${root.pathname}`;

/** @type {import("./backup.js").Stores} */
const stores = {
  journal: new Database(DATABASE),
  storage: {
    all: () => Object.fromEntries(everyones.keysUnder("").map((key) => [key, everyones.load(key)])),
    save: everyones.save,
  },
  pictures: {
    keys: picturesInUse,
    get: (key) => withPictures("readonly", (all) => all.get(key)),
    put: (key, bytes, type) =>
      withPictures("readwrite", (all) => all.put({ bytes, type, time: Date.now() }, key)),
  },
};

/** Whether the browser has promised to keep what is stored. Unknown until it is asked. */
let promised = /** @type {boolean | undefined} */ (undefined);

/** Only once there is something to lose, since a browser may ask the player in turn. */
export async function askToKeep() {
  if (promised !== undefined) return;
  promised = true; // so that no warning flashes up while the browser makes up its mind
  promised = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  if (promised) return;
  redraw();
  promised = (await navigator.storage?.persist().catch(() => false)) ?? false;
  redraw();
}

/** Nothing, unless there is something to lose and it may go. */
export function storageWarning() {
  const ownDecks = keysUnder("deck.").filter((key) => !load(`deck.${key}`)?.origin);
  if (!ownDecks.length && !keysUnder("finished.").length) return null;
  void askToKeep();
  if (promised) return null;
  return h(
    "div",
    { key: "may-go", class: "panel row may-go" },
    h("p", null, t("backup.may_go")),
    backupButton(),
  );
}

export function backupButton() {
  return button(t("backup.title"), openBackups, { icon: "download" });
}

function openBackups() {
  let [busy, said, failure] = [false, "", ""];
  /** @type {(work: () => Promise<unknown>, done: string, failed: string) => Promise<void>} */
  const run = async (work, done, failed) => {
    [busy, said, failure] = [true, "backup.busy", ""];
    redraw();
    try {
      await work();
      said = done;
    } catch (error) {
      [said, failure] = ["", error instanceof BackupError ? error.message : failed];
    }
    busy = false;
    redraw();
  };
  const write = async () => saveFile(`Beachdeck ${today()}.backup`, await writeBackup(stores));
  const open = (/** @type {File[]} */ [file]) =>
    run(() => openBackup(file, stores), "backup.opened", "backup.not_stored");
  openDialog({
    title: () => t("backup.title"),
    body: () => [
      h("p", null, t("backup.help")),
      button(t("backup.save"), () => run(write, "backup.saved", "backup.not_read"), {
        icon: "download",
        look: "primary",
        off: busy,
      }),
      fileButton(t("backup.open"), { id: "backup-file" }, open, { icon: "open", off: busy }),
      h("p", { role: "status" }, said && t(said)),
      problem(failure && t(failure)),
    ],
  });
}
