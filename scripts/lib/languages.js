// The part of the languages in the build. Each is a folder of `locales/`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { po } from "gettext-parser";

/**
 * The paths of a language's files with this ending.
 * @param {string} tag
 * @param {string} ending
 */
function filesOf(tag, ending) {
  const names = readdirSync(join("locales", tag)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join("locales", tag, name));
}

/**
 * All the Fluent files of one language, joined.
 * @param {string} tag
 */
export function catalogue(tag) {
  return filesOf(tag, ".ftl")
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}

/**
 * The messages that the page itself shows, by key.
 * @param {string} tag
 * @param {string} messages
 * @returns {Record<string, string>}
 */
export function pageWords(tag, messages) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(messages));
  const keys = messages.match(/^page-[\w-]+/gm) ?? [];
  return Object.fromEntries(
    keys.map((key) => [key, bundle.formatPattern(bundle.getMessage(key)?.value ?? "")]),
  );
}

/**
 * A bundled pack's gettext file, in the form that a pack's own translations have.
 * @param {string} file
 */
export function packTranslation(file) {
  const entries = Object.values(po.parse(readFileSync(file)).translations).flatMap((texts) =>
    Object.values(texts),
  );
  const done = entries.filter(
    ({ msgctxt, msgstr, comments }) => msgctxt && msgstr[0] && !comments?.flag?.includes("fuzzy"),
  );
  return Object.fromEntries(
    done.map(({ msgctxt, msgid, msgstr }) => [msgctxt, { text: msgstr[0], from: msgid }]),
  );
}

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/**
 * Writes a language's one file, and gives its option for the page's menu. English is in the wasm.
 * @param {string} site
 * @param {string} tag
 */
function publishLanguage(site, tag) {
  const messages = catalogue(tag).replace(/^#.*\n/gm, "");
  const page = pageWords(tag, messages);
  const packs = filesOf(tag, ".po").map((file) => [
    basename(file, ".po"),
    JSON.stringify(packTranslation(file)),
  ]);
  // Weblate names a folder `pt_BR`, and browsers ask for `pt-BR`.
  const value = tag.replaceAll("_", "-");
  const text = JSON.stringify({ tag: value, messages, page, packs: Object.fromEntries(packs) });
  if (tag !== "en") writeFileSync(join(site, "locales", `${value}.json`), text);
  const version = createHash("sha256").update(text).digest("hex").slice(0, 12);
  const name = escaped(page["page-language-name"] ?? value);
  return `<option value="${value}" lang="${value}" data-version="${version}"${tag === "en" ? " selected" : ""}>${name}</option>`;
}

/**
 * Publishes every language, lists them in the page, and fills each empty element that has a `data-message`.
 * @param {string} site
 * @param {string} html
 */
export function withLanguages(site, html) {
  mkdirSync(join(site, "locales"), { recursive: true });
  const options = readdirSync("locales")
    .sort()
    .map((tag) => publishLanguage(site, tag));
  const english = pageWords("en", catalogue("en"));
  const filled = html.replace(/data-message="([\w-]+)"[^>]*>/g, (start, key) => {
    if (!english[key]) throw new Error(`The page uses ${key}, which locales/en/ lacks`);
    return start + escaped(english[key]);
  });
  return filled.replace(/<select id="language"[^>]*>/, (start) => start + options.join(""));
}
