/** @file How a guest knows its host, and the lines between them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lines, LOST, ServedLines } from "../../src/beachdeck/site/lines.js";
import { isProved, newHostKey, prove } from "../../src/beachdeck/site/proof.js";

const end = (...marks) => marks.map((mark) => `a=fingerprint:sha-256 ${mark}\r\n`).join("");

test("only the device that made a link can prove that it is the host", async () => {
  const [host, other] = [await newHostKey(), await newHostKey()];
  const proof = await prove(host.key, end("AA"));
  assert.match(host.secret, /^[0-9a-f]{32}$/);
  assert.ok(await isProved(proof, host.secret, `v=0\r\n${end("aa", "AA")}`));
  const refused = {
    "another key": [await prove(other.key, end("BB")), end("BB")],
    "the host's proof, passed on": [proof, end("BB")],
    "the host's certificate beside another": [proof, end("AA", "BB")],
    "no proof": [null, end("AA")],
  };
  for (const [name, [given, description]] of Object.entries(refused)) {
    assert.equal(await isProved(given, host.secret, description), false, name);
  }
});

/** Both ends, and the table's own lines. Nothing gets through while `link.up` is false. */
function joined(most) {
  const [tables, link] = [[], { up: true, silences: 0, longest: 0 }];
  const connect = () => {
    const line = {
      said: [],
      send: (text) => line.said.push(text),
      close: () => line.said.push(null),
    };
    tables.push(line);
    return line;
  };
  const send = (message) => {
    link.longest = Math.max(link.longest, Buffer.byteLength(JSON.stringify(message)));
    lines.take(JSON.parse(JSON.stringify(message)));
  };
  const served = new ServedLines(connect, send, most);
  const lines = new Lines(
    (message) => link.up && served.take(message),
    () => link.silences++,
  );
  return { lines, served, tables, link };
}

test("a long message goes in small parts, and comes whole", () => {
  const { lines, tables, link } = joined();
  const heard = [];
  Object.assign(lines.connect(), {
    onmessage: ({ data }) => heard.push(data),
    onclose: ({ code }) => heard.push(code),
  });
  const long = `a${"🦭€".repeat(20_000)}`;
  tables[0].onopen();
  for (const data of [long, "short"]) tables[0].onmessage({ data });
  tables[0].onclose({ code: 4000 });
  assert.deepEqual(heard, [long, "short", 4000]);
  assert.ok(link.longest < 16_000);
});

test("a line that has no answer is asked for again, and one that was open is lost", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { lines, tables, link } = joined();
  const events = [];
  link.up = false;
  Object.assign(lines.connect(), {
    onopen: () => events.push("open"),
    onclose: ({ code }) => events.push(code),
  });
  t.mock.timers.tick(5000);
  link.up = true;
  lines.reset();
  tables[0].onopen();
  t.mock.timers.tick(60_000);
  lines.reset();
  assert.deepEqual([events, link.silences], [["open", LOST], 1]);
});

test("a guest has few lines, and what is not a message is ignored", () => {
  const { served, tables } = joined(2);
  const odd = [
    null,
    7,
    "open",
    {},
    ["open"],
    ["open", "x".repeat(9)],
    ["say", "a", {}],
    ["say", "z", ""],
  ];
  for (const message of [["open", "a"], ...odd, ["open", "a"], ["open", "b"], ["open", "c"]]) {
    served.take(message);
  }
  served.take(["say", "b", "hello"]);
  served.end();
  assert.deepEqual(
    tables.map(({ said }) => said),
    [[null], ["hello", null]],
  );
});
