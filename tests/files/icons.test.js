import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { icons } from "../../scripts/lib/publish-art.js";

test("the Studio's list of icons is the one that the build publishes", () => {
  const listed = readFileSync("crates/design/src/icons/names.txt", "utf8").trimEnd().split("\n");
  const published = icons().map(([name]) => name);
  assert.deepEqual(listed, published.sort(), "run: scripts/list-icons");
});

test("the set still has the licence that its credit names", () => {
  const { license } = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/info.json", "utf8"));
  for (const file of ["print", "studio"]) {
    assert.ok(readFileSync(`locales/en/${file}.ftl`, "utf8").includes(`and others, ${license.title}\n`));
  }
});
