// The manual leads only to what exists, and its guides name only what the app shows.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
const pagesIn = (folder) => filesIn(folder).filter((path) => path.endsWith(".md"));
const prose = (page) => read(page).replace(/^ *```[^]*?^ *```/gm, "");
const expectNone = (faults) => assert.ok(faults.length === 0, faults.join("\n"));

/** The anchors that GitHub gives a page's headings. */
function anchors(page) {
  const headings = [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

const links = ["README.md", ...pagesIn("docs")].flatMap((page) =>
  [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test("every relative link, anchor and picture resolves", () => {
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchors(target).includes(anchor)),
  );
  expectNone(broken.map(({ page, target, anchor }) => `${page} leads to ${target}#${anchor}`));
});

test("the index lists every page, and every picture is shown", () => {
  const isLinked = (file, from) =>
    links.some(({ page, target }) => target === file && page === (from ?? page));
  const index = join("docs", "README.md");
  const unlisted = pagesIn("docs").filter((page) => page !== index && !isLinked(page, index));
  const unshown = filesIn("docs/pictures").filter((picture) => !isLinked(picture));
  expectNone([...unlisted, ...unshown]);
});

test("what the guides set in bold is on the screen", () => {
  const messages = filesIn("locales/en").filter((path) => path.endsWith(".ftl"));
  const lines = messages.flatMap((path) => [...read(path).matchAll(/^(?:[\w-]+ =| +\*?\[[\w-]+\]) (.+)/gm)]);
  const shown = new Set(lines.map(([, text]) => text));
  const unknown = [...pagesIn("docs/players"), ...pagesIn("docs/designers")].flatMap((page) =>
    [...prose(page).matchAll(/\*\*([^*]+)\*\*/g)]
      .flatMap(([, path]) => path.replace(/\s+/g, " ").split(" → "))
      .filter((label) => !shown.has(label))
      .map((label) => `${page}: ${label}`),
  );
  expectNone(unknown);
});
