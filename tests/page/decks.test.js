/** @file The editor's logic: whose picture a file is, and what an edit reaches. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { renameCard, sourceOf, undone, withRowsOf } from "../../src/beachdeck/web/decks/edits.js";
import { matchByName } from "../../src/beachdeck/web/decks/matching.js";
import { Narrator } from "../../src/beachdeck/web/words.js";

/** Each card's file, by the card's name. */
function matched(names, files, images = {}) {
  const cards = names.map((name) => ({ place: name, names: [name], image: images[name] }));
  const found = matchByName(
    cards,
    files.map((name) => ({ name })),
  );
  return Object.fromEntries([...found].map(([place, file]) => [place, file.name]));
}

test("names that look alike each get their own picture", () => {
  const right = {
    "Wind +1": "wind+1.png",
    "Wind -1": "wind_-1.png",
    "Wind 1": "Wind 1.jpg",
    Mama: "MAMA.png",
    Mamá: "mama\u0301.png",
    "🐙": "🐙.png",
    Eel: "front-eel.png",
    "Piña colada": "pina_colada.JPG",
  };
  const files = [...Object.values(right), "back-eel.png", "🦀.png"];
  assert.deepEqual(matched(Object.keys(right), files), right);
  assert.deepEqual(matched(Object.keys(right), files.toReversed()), right);
});

test("a file that is another card's, or could be either's, is not guessed at", () => {
  assert.deepEqual(matched(["Mama", "Mamá"], ["Mama.png", "Mama.jpg"]), { Mama: "Mama.png" });
  assert.deepEqual(matched(["Pèche", "Pêche"], ["peche.png"]), {});
  assert.deepEqual(matched(["Wind +1"], ["Wind -1.png"]), {});
});

test("the deck file's own word comes first, and may give two cards one picture", () => {
  const images = { Cod: "art/eel.png", Ling: "art/eel.png" };
  const found = matched(["Eel", "Cod", "Ling"], ["eel.png"], images);
  assert.deepEqual(found, { Cod: "eel.png", Ling: "eel.png" });
});

const row = (number, name, rest) => ({ number, name, pairs_with: "", count: "2", ...rest });

test("a partner follows a name as it is wiped and typed again", () => {
  const rows = [
    row(2, "Eel"),
    row(3, "Low Tide", { pairs_with: "wave" }),
    row(4, "Wave", { pairs_with: "low-tide" }),
  ];
  for (const typed of ["", "D", "Dusk"]) renameCard(rows, rows[1], typed);
  assert.deepEqual(
    rows.map((each) => each.pairs_with),
    ["", "wave", "Dusk"],
  );
});

test("undo takes back one edit, and leaves what another tab did", () => {
  const before = { rows: [row(2, "Eel"), row(3, "Cod")], options: {}, back: "" };
  const after = { rows: [row(2, "Ray", { picture: "p" })], options: { rounds: 1 }, back: "" };
  const now = {
    rows: [row(2, "Ray", { picture: "p", count: "9" }), row(3, "Ling")],
    options: { rounds: 1, twins: "once" },
    back: "b",
  };
  assert.deepEqual(undone(now, before, after), {
    rows: [row(2, "Eel", { count: "9" }), row(3, "Ling"), row(4, "Cod")],
    options: { twins: "once" },
    back: "b",
  });
  assert.deepEqual(undone(after, before, after), before);
  assert.deepEqual(undone(before, after, before), after);
});

test("a spreadsheet takes the rest from the deck that it came from, and from no other", () => {
  const rows = ["Eel", "Cod", "Ray"].map((name, at) => row(at + 2, name, { picture: name }));
  const ours = { name: "Ours", rows, options: { rounds: 1 }, faces: "bare", back: "b" };
  const edited = [row(2, "cod"), row(3, "Eel"), row(4, "Skate")];
  assert.equal(sourceOf({ name: "Ours (1)", rows: edited }, [ours], null), ours);
  assert.equal(sourceOf({ name: "Draft", rows: edited }, [ours], ours), ours);
  assert.equal(sourceOf({ name: "Draft", rows: edited.slice(1) }, [ours], ours), null);
  const { rows: pictured, ...rest } = withRowsOf(edited, ours);
  assert.deepEqual(
    pictured.map((each) => each.picture),
    ["Cod", "Eel", "Ray"],
  );
  assert.deepEqual(rest, { options: { rounds: 1 }, faces: "bare", back: "b" });
});

test("an owner's category is named as they spelt it", () => {
  const cards = [{ id: "fort", name: "Fort", kind: "nc-parks", kind_name: "NC Parks" }];
  assert.equal(new Narrator({}, { cards }).category("nc-parks"), "NC Parks");
});
