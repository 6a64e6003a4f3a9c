// The build's part in the art: the icons and the typefaces come from their packages.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ICONS = "node_modules/@iconify-json/game-icons/icons.json";
/** Each package, with the files that `style/type.css` names. */
const FONTS = {
  "@fontsource-variable/atkinson-hyperlegible-next": [
    "atkinson-hyperlegible-next-latin-wght-normal.woff2",
    "atkinson-hyperlegible-next-latin-ext-wght-normal.woff2",
  ],
  "@fontsource/literata": ["literata-latin-400-normal.woff2", "literata-latin-ext-400-normal.woff2"],
};

/** @returns {[name: string, outline: string][]} every icon of the set, as SVG path data */
export function icons() {
  /** @type {Record<string, { body: string, hidden?: boolean }>} */
  const set = JSON.parse(readFileSync(ICONS, "utf8")).icons;
  const listed = Object.entries(set).filter(([, icon]) => !icon.hidden);
  return listed.map(([name, { body }]) => {
    const outline = body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
    if (!outline) throw new Error(`The icon ${name} is more than one path`);
    return [name, outline];
  });
}

/**
 * Writes a file for each icon, so that a game fetches only its own, and the fonts with their licences.
 * @param {string} site
 */
export function publishArt(site) {
  for (const folder of ["art", "fonts"]) mkdirSync(join(site, folder), { recursive: true });
  for (const [name, outline] of icons()) writeFileSync(join(site, "art", `${name}.txt`), outline);
  for (const [name, files] of Object.entries(FONTS)) {
    const folder = join("node_modules", name);
    for (const file of files) copyFileSync(join(folder, "files", file), join(site, "fonts", file));
    copyFileSync(join(folder, "LICENSE"), join(site, "fonts", `${name.split("/")[1]}-licence.txt`));
  }
}

/** The files of the icons that the bundled packs use. */
export function bundledArt() {
  /** @type {Set<string>} */
  const files = new Set();
  for (const pack of ["starter", "fantasy", "template"]) {
    JSON.parse(readFileSync(`public/packs/${pack}.json`, "utf8"), (key, value) => {
      if (key === "icon") files.add(`art/${value}.txt`);
      return value;
    });
  }
  return files;
}
