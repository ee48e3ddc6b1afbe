/** @file What a site's journal makes of each way that its database fails. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { journalIn } from "../../src/beachdeck/site/journal.js";

function failingWith(name, message = "") {
  const fail = () => Promise.reject(new DOMException(message, name));
  const told = [];
  return { journal: journalIn({ add: fail, read: fail }, (key) => told.push(key)), told };
}

test("where storage is blocked, a game lasts in memory and the page says so", async () => {
  const chrome = ["UnknownError", "The user denied permission to access the database."];
  for (const error of [["SecurityError"], chrome]) {
    const { journal, told } = failingWith(...error);
    assert.deepEqual(await journal.read("OLD", 0), []);
    assert.equal(await journal.add("NEW", 1, 0, "opened"), true);
    assert.equal(await journal.add("NEW", 2, 0, "moved"), true);
    assert.equal(await journal.add("NEW", 2, 0, "too late"), false);
    assert.deepEqual(await journal.read("NEW", 1), ["moved"]);
    assert.deepEqual(told, ["site.blocked"]);
  }
});

test("a lost connection is neither a full device nor a table that has gone", async () => {
  const { journal, told } = failingWith("UnknownError");
  await assert.rejects(journal.read("OLD", 0));
  await assert.rejects(journal.add("OLD", 5, 0, "moved"));
  assert.deepEqual(told, ["site.interrupted", "site.interrupted"]);
});

test("a full device starts no game that it could not keep", async () => {
  const { journal, told } = failingWith("QuotaExceededError");
  await assert.rejects(journal.add("NEW", 1, 0, "opened"), /QuotaExceededError/);
  assert.deepEqual(told, ["site.full"]);
});
