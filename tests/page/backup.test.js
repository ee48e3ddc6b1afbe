/** @file A site's backup: what it carries, how it joins what is there, and what it refuses. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { openBackup, writeBackup } from "../../src/beachdeck/site/backup.js";

const SAMPLE = readFileSync(new URL("../site/samples/version-1.backup", import.meta.url));

/** A browser's stores, in memory. `tables` has each one's entries, and `pictures` their text. */
function browser({ values = {}, tables = {}, pictures = {} } = {}) {
  const row = (code) => (entry, at) => ({ code, position: at + 1, stored_at: 0, entry });
  return {
    has: { values, tables, pictures },
    journal: {
      codes: async () => Object.keys(tables),
      read: async (code) => (tables[code] ?? []).map(row(code)),
      add: async (rows) => {
        const [{ code }] = rows;
        tables[code] = [...(tables[code] ?? []), ...rows.map(({ entry }) => entry)];
        return true;
      },
    },
    storage: { all: () => values, save: (key, value) => Reflect.set(values, key, value) },
    pictures: {
      keys: () => Object.keys(pictures),
      get: async (key) =>
        pictures[key] && { bytes: Buffer.from(pictures[key], "latin1"), type: "image/jpeg" },
      put: async (key, bytes) => Reflect.set(pictures, key, Buffer.from(bytes).toString("latin1")),
    },
  };
}

/** What a browser has after it opens another's backup. A second time must add nothing. */
async function joined(here, there) {
  const [stores, file] = [browser(here), await writeBackup(browser(there))];
  await openBackup(file, stores);
  const once = structuredClone(stores.has);
  await openBackup(file, stores);
  assert.deepEqual(stores.has, once);
  return once;
}

const deck = (id, name, card) => ({ id, name, rows: [{ name: card }] });

test("an empty browser gets everything, whatever its key", async () => {
  const all = {
    values: { "a-later.feature": { text: "Řeka\n🦭" }, "deck.g.1": deck("1", "Ours", "Crab") },
    tables: { BCFGHJ: ["opened", "moved"], "pictures 12ab": ["é".repeat(200_000)] },
    pictures: { photo: "\xff\xd8\0".repeat(50_000) },
  };
  assert.deepEqual(await joined({}, all), all);
});

test("a browser keeps its own settings, and the better of each best", async () => {
  const { values } = await joined(
    { values: { name: "Ana", "g.best.1": { game: 9, days: { a: 1 } } } },
    { values: { name: "Ana", theme: "dark", "g.best.1": { game: 4, days: { a: 3, b: 2 } } } },
  );
  assert.deepEqual(values, {
    name: "Ana",
    theme: "dark",
    "g.best.1": { game: 9, days: { a: 3, b: 2 } },
  });
});

test("another child's backup becomes a player of their own, once", async () => {
  const bens = { name: "Ben", "stars.g.day": 3, "of.7.name": "Cy" };
  const { values } = await joined({ values: { name: "Ana", "stars.g.day": 1 } }, { values: bens });
  const ben = "of.66-101-110";
  assert.deepEqual(values, {
    name: "Ana",
    "stars.g.day": 1,
    [`${ben}.name`]: "Ben",
    [`${ben}.stars.g.day`]: 3,
    "of.7.name": "Cy",
  });
  assert.deepEqual((await joined({ values }, { values: bens })).values, values);
});

test("a child who is in both browsers stays one player, whoever came first in each", async () => {
  const here = { name: "ben", "stars.g.mon": 1, "of.5.name": "Cy" };
  const backup = {
    name: "Ana",
    player: "8",
    "of.7.name": "Ben",
    "of.7.stars.g.mon": 3,
    "of.8.name": "Cy",
    "of.8.ladder.g.dozy": true,
  };
  const { values } = await joined({ values: here }, { values: backup });
  assert.deepEqual(values, {
    name: "ben",
    player: "5",
    "stars.g.mon": 3,
    "of.5.name": "Cy",
    "of.5.ladder.g.dozy": true,
    "of.65-110-97.name": "Ana",
  });
  assert.deepEqual((await joined({ values }, { values: backup })).values, values);
});

test("a game goes on from whichever is further, and one that forked becomes two", async () => {
  const first = { code: "BBBBBZ", number: 1 };
  const { tables, values } = await joined(
    {
      tables: { CCCCCC: ["a"], FFFFFF: ["a", "b"], BBBBBZ: ["a", "here"], BBBBCB: ["other"] },
      values: { "table.BBBBBZ": { time: 1 }, "finished.BBBBBZ.1": first },
    },
    {
      tables: { CCCCCC: ["a", "b"], FFFFFF: ["a"], BBBBBZ: ["a", "there"] },
      values: {
        "table.BBBBBZ": { time: 2 },
        "finished.BBBBBZ.1": first,
        "finished.BBBBBZ.2": { code: "BBBBBZ", number: 2 },
      },
    },
  );
  assert.deepEqual(tables, {
    CCCCCC: ["a", "b"],
    FFFFFF: ["a", "b"],
    BBBBBZ: ["a", "here"],
    BBBBCB: ["other"],
    BBBBCC: ["a", "there"],
  });
  assert.deepEqual(values, {
    "table.BBBBBZ": { time: 1 },
    "table.BBBBCC": { time: 2 },
    "finished.BBBBBZ.1": first,
    "finished.BBBBCC.2": { code: "BBBBCC", number: 2 },
  });
});

test("a deck that was edited in both browsers becomes two, and the same deck stays one", async () => {
  const ours = { "deck.g.1": deck("1", "Ours", "Crab"), "deck.g.2": deck("2", "Demo", "Gull") };
  const theirs = { "deck.g.1": deck("1", "Ours", "Seal"), "deck.g.7": deck("7", "Demo", "Gull") };
  const { values } = await joined({ values: { ...ours } }, { values: theirs });
  assert.deepEqual(values, { ...ours, "deck.g.3": deck("3", "Ours 2", "Seal") });
});

test("a file that is damaged, foreign or newer changes nothing", async () => {
  const text = gunzipSync(SAMPLE).toString();
  const files = [
    [SAMPLE.subarray(0, -20), "backup.unreadable"],
    ["", "backup.unreadable"],
    ["name,kind", "backup.unreadable"],
    [gzipSync(""), "backup.unreadable"],
    [gzipSync('{"format": "another", "version": 1}'), "backup.unreadable"],
    [gzipSync(`${text}{"type": "table", "rows": [{"position": 2}]}`), "backup.unreadable"],
    [gzipSync(`${text}{"type": "storage", "values": 5}`), "backup.unreadable"],
    [gzipSync(text.replace('"version":1', '"version":2')), "backup.newer"],
  ];
  for (const [bytes, message] of files) {
    const stores = browser();
    await assert.rejects(openBackup(new Blob([bytes]), stores), { message });
    assert.deepEqual(stores.has, browser().has);
  }
});

test("a browser that has no room says so", async () => {
  const stores = browser();
  stores.storage.save = () => false;
  await assert.rejects(openBackup(new Blob([SAMPLE]), stores), { message: "backup.not_stored" });
});
