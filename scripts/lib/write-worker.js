// The build's last step: writes `sw.js` with the hashes of the final bytes of every other file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

import { bundledArt } from "./publish-art.js";

/** @param {Buffer | string} bytes */
const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");

/**
 * @param {string} site the folder of the built app
 * @param {(code: string) => string} [minify]
 */
export function writeWorker(site, minify = (code) => code) {
  const art = bundledArt();
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile() && path !== "sw.js" && path !== "index.html")
    .map((path) => path.replaceAll(sep, "/"))
    // `js/art.js` keeps the icons of any other pack.
    .filter((path) => !path.startsWith("art/") || art.has(path))
    // `js/language.js` keeps the one that is in use.
    .filter((path) => !path.startsWith("locales/"))
    // Only a shared game needs these, and it needs a network anyway.
    .filter((path) => path !== "js/mqtt.js" && path !== "config.json")
    .sort();
  const files = paths.map((path) => ({
    url: path,
    integrity: `sha256-${hash(readFileSync(join(site, path)))}`,
  }));
  // The page is `./`, since some hosts redirect `index.html`. Others add scripts to it, so it is
  // known by the hashes of the files that it loads, and not by its own.
  const html = readFileSync(join(site, "index.html"), "utf8");
  const page = { url: "./", mentions: html.match(/sha384-[\w+/]+/g) ?? [] };
  const source = readFileSync(new URL("../../src/worker/sw.js", import.meta.url), "utf8");
  const version = hash(html + source + JSON.stringify(files)).slice(0, 12);
  const list = `const VERSION = "${version}";\nconst FILES = ${JSON.stringify([page, ...files])};\n`;
  writeFileSync(join(site, "sw.js"), minify(list + source));
}
