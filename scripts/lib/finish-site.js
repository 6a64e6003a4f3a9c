// Trunk's hook. It fills in the page's words, adds the art and bundles the scripts that have imports from elsewhere.
// For a release it also minifies, adds the Content-Security-Policy and writes the service worker.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildSync, transformSync } from "esbuild";

import { withLanguages } from "./languages.js";
import { publishArt } from "./publish-art.js";
import { writeWorker } from "./write-worker.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: use scripts/build");

/** @param {string} file */
const read = (file) => readFileSync(join(site, file), "utf8");
/** @type {(file: string, content: string) => void} */
const write = (file, content) => writeFileSync(join(site, file), content);
/** @param {string} content */
const integrity = (content) => `sha384-${createHash("sha384").update(content).digest("base64")}`;

/**
 * @param {string} code
 * @param {import("esbuild").TransformOptions} [options]
 */
function minify(code, options = { format: "esm" }) {
  return transformSync(code, { minify: true, charset: "utf8", ...options }).code;
}

/**
 * Joins a script with all that it imports.
 * @param {string} file
 */
function bundle(file) {
  const entryPoints = [join(site, file)];
  const built = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    nodePaths: ["node_modules"],
    write: false,
  });
  write(file, built.outputFiles[0].text);
}

/**
 * Joins the inline styles in one file, which a strict Content-Security-Policy allows.
 * @param {string} html
 */
function withStylesheet(html) {
  const styles = /<style[^>]*>([^]*?)<\/style>/g;
  const css = minify([...html.matchAll(styles)].map(([, text]) => text).join("\n"), { loader: "css" });
  const url = `style-${createHash("sha256").update(css).digest("hex").slice(0, 12)}.css`;
  write(url, css);
  let count = 0;
  return html.replace(styles, () =>
    count++ ? "" : `<link rel="stylesheet" href="${url}" integrity="${integrity(css)}">`,
  );
}

/**
 * docs/reference/hosting.md gives the reasons. It allows the page's inline scripts by their hashes: Trunk's
 * loader, `minimum.js` and `early.js`.
 * @param {string} html
 */
function withPolicy(html) {
  const scripts = [...html.matchAll(/<script[^>]*>([^]*?)<\/script>/g)].filter(([, code]) => code);
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${scripts.map(([, code]) => `'${integrity(code)}'`).join(" ")}`,
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    // The broker of a shared game is not known until the site is built, or until a link is opened.
    "connect-src 'self' ws: wss:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "object-src 'none'",
  ].join("; ");
  // A policy binds only what comes after it, so it follows the charset.
  const charset = html.match(/<meta charset[^>]*>/)?.[0];
  if (!charset) throw new Error("The page lacks its charset");
  return html.replace(charset, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

publishArt(site);
bundle("js/mirror.js");
bundle("js/lab-worker.js");
copyFileSync("node_modules/mqtt/dist/mqtt.esm.js", join(site, "js/mqtt.js"));
for (const inlined of ["js/early.js", "js/minimum.js", "simulator.js"]) rmSync(join(site, inlined));
const page = withLanguages(site, read("index.html"));

if (process.env.TRUNK_PROFILE === "release") {
  // The files that the page knows by their hashes stay as Trunk wrote them.
  const scripts = ["studio.js", ...readdirSync(join(site, "js")).map((file) => `js/${file}`)];
  for (const file of scripts) write(file, minify(read(file)));
  write("index.html", withPolicy(withStylesheet(page).replace(/\n\s+/g, "\n")));
  writeWorker(site, (code) => minify(code, { format: "iife" }));
} else {
  // While developing, a policy would refuse `trunk serve`'s script, and a cache would hide every edit.
  write("index.html", page);
  write("sw.js", 'addEventListener("install", () => skipWaiting());\n');
}
