// Packs dist/ into understudy.zip, with the files at its top so that it unpacks into any folder.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

import { zipSync } from "fflate";

/** One date for every file, so that the same site gives the same zip. */
const DATE = new Date(2000, 0, 1);

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).sort();
const files = paths.filter((path) => statSync(join("dist", path)).isFile());
const entries = files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join("dist", path))]);
writeFileSync("understudy.zip", zipSync(Object.fromEntries(entries), { level: 9, mtime: DATE }));
console.log(`Wrote understudy.zip, with ${files.length} files`);
