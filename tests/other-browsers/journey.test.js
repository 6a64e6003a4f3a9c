// The main journey, in the browsers that Playwright does not drive. FIREFOX and WEBKIT name their programs.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { writeWorker } from "../../scripts/lib/write-worker.js";
import { hostSite } from "../site.js";
import { firefox } from "./firefox.js";
import { Visitor } from "./visitor.js";
import { webkit } from "./webkit.js";

const PHONE = { width: 390, height: 844 };

function addWitness({ folder }) {
  const scripts = ["witness.js", "../unhurried.js"].map((file) =>
    readFileSync(new URL(file, import.meta.url)),
  );
  writeFileSync(join(folder, "witness.js"), scripts.join("\n"));
  const page = join(folder, "index.html");
  const html = readFileSync(page, "utf8").replace("<title>", '<script src="witness.js"></script>$&');
  writeFileSync(page, html);
}

async function play(visitor, site) {
  const { browser } = visitor;
  const game = async () => [await visitor.read(".board"), await visitor.read(".round")];
  // The first visit has no offline worker, so it comes from the host alone.
  rmSync(join(site.folder, "sw.js"));
  await browser.open(site.url);
  await visitor.read("button", "Play with a board");
  await visitor.look("welcome");
  await visitor.tap("Play with a board");
  await visitor.read(".round", "Round 1");
  await visitor.look("board");
  await visitor.tap("Roll");
  await visitor.read("[aria-current=step]");
  await visitor.look("attack");
  const waiting = await game();
  await visitor.tap("Menu");
  await visitor.read("dialog[open]", "Settings");
  await visitor.look("sheet");
  assert.equal(await browser.run(() => getComputedStyle(document.activeElement).outlineStyle), "none");
  await visitor.tap("Close", "Resolve all");
  await visitor.read(".round", "Round 2");
  const resolved = await game();

  // All that follows comes from the worker's cache.
  writeWorker(site.folder);
  await browser.reload();
  await visitor.waitFor("it works offline", () => navigator.serviceWorker.controller?.state === "activated");
  site.stop();
  await browser.reload();
  assert.deepEqual(await game(), resolved);
  await visitor.tap("Undo");
  await visitor.read("[aria-current=step]");
  assert.deepEqual(await game(), waiting);
  await visitor.tap("Resolve all", "Party");
  await visitor.read(".pane", "Add hero");
  await visitor.look("party");
  await visitor.tap("Map", "Use the map");
  await visitor.read(".map");
  await visitor.look("map");
}

/** Gives the link to the pack that it makes. */
async function design(visitor) {
  await visitor.tap("Menu", "Games");
  await visitor.read("h2", "New game");
  await visitor.look("games");
  await visitor.tap("Studio", "Small template", "Enemies", "Bandit");
  await visitor.fill("Name", "Goblin");
  await visitor.read(".thing h2", "Goblin");
  await visitor.look("editor");
  await visitor.tap("Back", "Back", "Print");
  await visitor.read(".p-page", "Goblin");
  await visitor.browser.run(() => document.querySelector(".p-page").scrollIntoView({ block: "end" }));
  await visitor.look("print");
  await visitor.tap("Back", "Lab");
  await visitor.fill("Trials", "20");
  await visitor.tap("Run");
  await visitor.read(".progress", "Played");
  await visitor.read(".wins .rate", "%");
  await visitor.browser.run(() => document.querySelector(".wins").scrollIntoView());
  await visitor.look("lab");
  await visitor.tap("Back", "Share");
  const link = await visitor.waitFor("there is a link", () => document.querySelector("input.address")?.value);
  await visitor.look("share");
  return link;
}

async function openLink(visitor, link) {
  await visitor.browser.open("about:blank");
  await visitor.browser.open(link);
  await visitor.read("dialog[open]", "Ambush");
}

async function playWithBoard(visitor, link) {
  await openLink(visitor, link);
  await visitor.tap("Play with a board", "Roll");
  await visitor.read(".rolled", "Goblin");
}

async function playWithoutBoard(visitor, link) {
  await openLink(visitor, link);
  await visitor.tap("Play without a board", "Begin");
  await visitor.read(".pill.danger", "%");
  await visitor.tap("If the die shows 1");
  await visitor.look("future");
  await visitor.tap("Roll");
  await visitor.read(".round", "Round 2");
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  const program = process.env[name.toUpperCase()];
  const skip = !program && `${name.toUpperCase()} is not set`;
  test(`play, reload, undo, the Studio, the Lab and a link work in ${name}`, { skip }, async (context) => {
    const site = await hostSite();
    context.after(site.remove);
    addWitness(site);
    const browser = await launch(program, PHONE);
    context.after(browser.close);
    context.diagnostic(browser.version);
    const visitor = new Visitor(browser, join("target", "screens", name));
    await play(visitor, site);
    const link = await design(visitor);
    await playWithBoard(visitor, link);
    await playWithoutBoard(visitor, link);
  });
}
