// Trunk's hook: gives the page its loader and, for a release, splits, minifies and writes the worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { checksum } from "../../public/js/checksum.js";
import { fitTo, starting, usedExports, withoutExports } from "./glue.js";
import { BINARYEN, missingPrograms, splitWasm, stripped } from "./split-wasm.js";
import { writeWorker } from "./write-worker.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: use scripts/build");
const isRelease = process.env.TRUNK_PROFILE === "release";
/** docs/hosting.md gives the reasons. A debug build has none, since `trunk serve` adds an inline script. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "object-src 'none'",
].join("; ");
const esbuild = isRelease ? await import("esbuild").catch(() => undefined) : undefined;

/** @param {string} file */
const read = (file) => readFileSync(join(site, file));
/** @type {(file: string, content: string | Buffer) => void} */
const write = (file, content) => writeFileSync(join(site, file), content);
/** @param {string | Buffer} content */
const integrity = (content) => `sha384-${createHash("sha384").update(content).digest("base64")}`;

/**
 * @param {string} code
 * @param {import("esbuild").TransformOptions} [options]
 */
function minify(code, options = { format: "esm" }) {
  return esbuild?.transformSync(code, { minify: true, charset: "utf8", ...options }).code ?? code;
}

/**
 * Takes a file of Trunk's out of the site.
 * @param {RegExp} pattern
 */
function take(pattern) {
  const file = readdirSync(site).find((name) => pattern.test(name));
  if (!file) throw new Error(`Trunk wrote no file like ${pattern}`);
  const content = read(file);
  rmSync(join(site, file));
  return content;
}

/**
 * Names a file by its final bytes, so that no cache or half-finished upload can mix two versions.
 * @param {string} name
 * @param {string | Buffer} content
 */
function publish(name, content) {
  const url = name.replace(".", `-${createHash("sha256").update(content).digest("hex").slice(0, 12)}.`);
  write(url, content);
  return url;
}

/** @type {(name: string, wasm: Buffer) => { url: string, sum: number }} */
const publishHalf = (name, wasm) => ({ url: publish(name, wasm), sum: checksum(wasm) });

/**
 * @param {string} glue
 * @param {Buffer} wasm
 */
function publishWasm(glue, wasm) {
  if (!isRelease) return { glue, halves: [publishHalf("table.wasm", wasm)] };
  const missing = missingPrograms();
  if (missing.length > 0) {
    console.warn(`No ${missing.join(", ")} of binaryen ${BINARYEN} on PATH: the wasm ships in one piece.`);
    return { glue, halves: [publishHalf("table.wasm", stripped(wasm))] };
  }
  glue = withoutExports(glue);
  const { first, later, table } = splitWasm(wasm, usedExports(glue, wasm));
  const fitted = fitTo(glue, first);
  const halves = [publishHalf("table.wasm", fitted.wasm), { ...publishHalf("later.wasm", later), table }];
  return { glue: fitted.glue, halves };
}

/** Makes the Lab's worker one file. `public/js/lab-worker.js` says why. */
function joinLabWorker() {
  const [file, line] = ["js/lab-worker.js", /^import .*simulator\.js";$/m];
  const worker = String(read(file));
  if (!line.test(worker)) throw new Error(`${file} does not import the simulator`);
  const glue = String(take(/^simulator\.js$/));
  write(
    file,
    worker.replace(line, () => glue),
  );
}

/**
 * Joins the inline styles in one file, which a strict Content-Security-Policy allows.
 * @param {string} html
 */
function publishStyles(html) {
  const styles = /<style[^>]*>([^]*?)<\/style>/g;
  const css = minify([...html.matchAll(styles)].map(([, text]) => text).join("\n"), { loader: "css" });
  const link = `<link rel="stylesheet" href="${publish("style.css", css)}" integrity="${integrity(css)}">`;
  let count = 0;
  return html.replace(styles, () => (count++ ? "" : link));
}

/**
 * A policy binds only what comes after it, so it follows the charset.
 * @param {string} html
 */
function withPolicy(html) {
  const charset = html.match(/<meta charset[^>]*>/)?.[0];
  if (!charset) throw new Error("The page lacks its charset");
  return html.replace(charset, `$&<meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
}

if (isRelease && !esbuild) console.warn("No esbuild: the scripts ship unminified. `npm ci` installs it.");
const { glue, halves } = publishWasm(String(take(/^play-\w+\.js$/)), take(/^play-\w+_bg\.wasm$/));
joinLabWorker();
for (const file of readdirSync(site, { recursive: true, encoding: "utf8" })) {
  if (file.endsWith(".js")) write(file, minify(String(read(file))));
}
const script = minify(starting(glue, halves));
const loader =
  `<link rel="preload" as="fetch" crossorigin href="${halves[0].url}">` +
  `<script type="module" src="${publish("table.js", script)}" integrity="${integrity(script)}"></script>`;
const html = String(read("index.html")).replace(/<meta name="?loader"?>/, loader);
if (!html.includes(loader)) throw new Error("The page lacks the mark that Trunk.toml gives it");
write("index.html", isRelease ? withPolicy(publishStyles(html)).replace(/\n\s+/g, "\n") : html);

// While developing, a worker that caches would hide every edit.
if (isRelease) writeWorker(site, (code) => minify(code, { format: "iife" }));
else write("sw.js", 'addEventListener("install", () => skipWaiting());\n');
