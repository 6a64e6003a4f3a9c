import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import Ajv from "ajv";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const validate = new Ajv({ strictKeywords: true }).compile(read("public/pack.schema.json"));

for (const path of ["public/packs/starter.json", "public/packs/fantasy.json", "tests/reference/pack.json"]) {
  test(`the schema accepts ${path}`, () => {
    assert.ok(validate({ $schema: "pack.schema.json", ...read(path) }), JSON.stringify(validate.errors));
  });
}

test("the schema accepts translations", () => {
  const translations = { "pt-BR": { name: { text: "Calma", from: "Quiet" }, about: { text: "Sobre" } } };
  assert.ok(
    validate({ ...read("public/packs/starter.json"), translations }),
    JSON.stringify(validate.errors),
  );
});

const does = (effect) => (pack) => (pack.enemies[1].default.effects = [effect]);
const faults = {
  "an unknown field": (pack) => (pack.enemies[0].helth = 1),
  "a missing field": (pack) => delete pack.enemies[0].role,
  "a number out of range": (pack) => (pack.enemies[0].health = 0),
  "a fraction": (pack) => (pack.enemies[0].health = 1.5),
  "a blank name": (pack) => (pack.name = " "),
  "an id with a space": (pack) => (pack.id = "my pack"),
  "a colour by name": (pack) => (pack.cubes[0].colour = "red"),
  "a picture that is a file": (pack) => (pack.enemies[0].picture = "rat.png"),
  "an icon that is a path": (pack) => (pack.enemies[0].icon = "../rat"),
  "a mood by name": (pack) => (pack.mood.glow = "red"),
  "an unknown choice": (pack) => (pack.rules = { ties: "defence" }),
  "a language by name": (pack) => (pack.translations = { German: {} }),
  "a translation that is bare text": (pack) => (pack.translations = { de: { name: "Stille" } }),
  "an unknown effect": does({ do: "dance" }),
  "another effect's field": does({ do: "say", text: "Hi", steps: 1 }),
  "a link of three": does({ do: "open", link: [1, 2, 3] }),
  "a fault inside a pattern": does({
    do: "pattern",
    options: [{ name: "A", rating: 5, effects: [{ do: "say" }] }],
  }),
};
for (const [fault, make] of Object.entries(faults)) {
  test(`the schema refuses ${fault}`, () => {
    const pack = read("public/packs/starter.json");
    make(pack);
    assert.equal(validate(pack), false);
  });
}
