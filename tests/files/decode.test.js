import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { decode } from "../../public/js/files.js";

// Some releases of Node take Windows-1252 for Latin-1. Browsers do not.
const isLatin1 = new TextDecoder("windows-1252").decode(new Uint8Array([0x80])) !== "€";

for (const { form, text, bytes } of JSON.parse(readFileSync("tests/files/encodings.json", "utf8"))) {
  test(`the page decodes ${form} as the engine does`, { skip: isLatin1 && form === "Windows-1252" }, () => {
    assert.equal(decode(new Uint8Array(bytes).buffer), text);
  });
}
