// The message catalogue's part in the build.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * All the Fluent files of one language, joined.
 * @param {string} tag
 */
export function catalogue(tag) {
  const files = readdirSync(join("locales", tag)).sort();
  return files.map((file) => readFileSync(join("locales", tag, file), "utf8")).join("\n");
}

/**
 * Writes one file for each language but English, which is in the wasm, and gives the tags of all.
 * @param {string} site
 */
export function publishLanguages(site) {
  const tags = readdirSync("locales").sort();
  for (const tag of tags.filter((tag) => tag !== "en")) {
    mkdirSync(join(site, "locales"), { recursive: true });
    writeFileSync(join(site, "locales", `${tag}.ftl`), catalogue(tag));
  }
  return tags;
}

/**
 * Fills each empty element that has a `data-message`, and lists the languages for the app to choose from.
 * @param {string} html
 * @param {string[]} tags
 */
export function withMessages(html, tags) {
  const english = new FluentBundle("en");
  english.addResource(new FluentResource(catalogue("en")));
  const filled = html.replace(/data-message="([\w-]+)"[^>]*>/g, (start, key) => {
    const pattern = english.getMessage(key)?.value;
    if (!pattern) throw new Error(`The page uses ${key}, which locales/en/ lacks`);
    return start + english.formatPattern(pattern).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  });
  return filled.replace("<html", `<html data-languages="${tags.join(" ")}"`);
}
