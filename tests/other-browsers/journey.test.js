// The main journey, in the browsers that Playwright does not drive. FIREFOX and WEBKIT name their programs.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { catalogue } from "../../scripts/lib/languages.js";
import { writeWorker } from "../../scripts/lib/write-worker.js";
import { brokers } from "../brokers.js";
import { measure } from "../browser/pdf.js";
import { hostSite } from "../site.js";
import { firefox } from "./firefox.js";
import { Visitor } from "./visitor.js";
import { webkit } from "./webkit.js";

const PHONE = { width: 390, height: 844 };

/** A message in German. */
function german(key, values) {
  const bundle = new FluentBundle("de", { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue("de")));
  return bundle.formatPattern(bundle.getMessage(key).value, values);
}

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

/** Runs in the page: the cards of each page in millimetres, with the rules for print put in force. */
async function cardsAsPrinted() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const queries = rules.filter((rule) => rule.media).map(({ media }) => [media, media.mediaText]);
  for (const [media, text] of queries)
    media.mediaText = { print: "all", screen: "not all" }[text.split(" ")[0]] ?? text;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const size = (card) => {
    const { width, height } = card.getBoundingClientRect();
    return { width: (width * 25.4) / 96, height: (height * 25.4) / 96 };
  };
  const pages = [...document.querySelectorAll(".p-page")].map((page) => ({
    boxes: [...page.querySelectorAll(".p-card > .p-stock")].map(size),
  }));
  for (const [media, text] of queries) media.mediaText = text;
  return pages;
}

/** Every card of the preview must measure 63 × 88 mm. WebKit's driver cannot make a PDF. */
async function measureCards({ browser }) {
  const pages = await (browser.print ? measure(await browser.print()) : browser.run(cardsAsPrinted));
  const isNear = (size, wanted) => Math.abs(Math.abs(size) - wanted) < 0.2;
  const isCard = ({ width, height }) => isNear(width, 63) && isNear(height, 88);
  const onScreen = await browser.run(() =>
    [...document.querySelectorAll(".p-page")].map((page) => page.querySelectorAll(".p-card").length),
  );
  assert.ok(onScreen.includes(9));
  assert.deepEqual(
    pages.map(({ boxes }) => boxes.filter(isCard).length),
    onScreen,
  );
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
  await measureCards(visitor);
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

/** Opens a story that has a German translation of its own, at a passage. */
async function readPassage(visitor, site) {
  const link = readFileSync("tests/formats/2/translated-pack-link.txt", "utf8").trim();
  await visitor.browser.open(site.url + link);
  await visitor.tap("Play with a board", "More…", "Knock");
  await visitor.read(".passage", "Scout knows that tune.");
  await visitor.look("passage");
}

/** The friend joins at the passage, and each of them takes a step. */
async function playTogether(host, friend) {
  await host.tap("Menu", "Play together");
  const link = await host.waitFor("there is a link", () => document.querySelector("input.address")?.value);
  await host.look("together");
  await host.tap("Close");
  await friend.browser.open(link.replace("#", "?friend#"));
  await friend.fill("Your name", "Red");
  await friend.tap("Join");
  await host.read(".company", "In step with Red");
  await friend.read(".company", "In step with");
  await friend.read(".passage", "Scout knows that tune.");
  await friend.tap("Answer the song");
  await host.read(".passage", "A key slides under the door.");
  await host.read("#undo", "Red’s step");
  // A tap counts as stale until there has been time to see the friend's step.
  await sleep(800);
  await host.tap("Undo");
  await friend.read(".passage", "Scout knows that tune.");
}

/** Only the host's screen changes, and it stays so after a reload. */
async function changeLanguage(host, friend) {
  await host.tap("Menu", "Settings");
  await host.pick("Deutsch");
  await host.read("dialog[open] h2", german("sheet-settings"));
  await host.tap(german("ui-close"));
  await host.read(".passage", "Eine Stimme hinter der Tür");
  await host.browser.reload();
  await host.read(".passage", "Eine Stimme hinter der Tür");
  await host.read("html[lang=de] button", german("play-look-at-table"));
  await host.look("german");
  await friend.read("html[lang=en] .passage", "A voice behind the door");
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  const program = process.env[name.toUpperCase()];
  const skip = !program && `${name.toUpperCase()} is not set`;
  const newSite = async (context) => {
    const site = await hostSite();
    context.after(site.remove);
    addWitness(site);
    return site;
  };
  const newVisitor = async (context) => {
    const browser = await launch(program, PHONE);
    context.after(browser.close);
    context.diagnostic(browser.version);
    return new Visitor(browser, join("target", "screens", name));
  };

  test(
    `play, reload, undo, the Studio, Print, the Lab and a link work in ${name}`,
    { skip },
    async (context) => {
      const [site, visitor] = [await newSite(context), await newVisitor(context)];
      await play(visitor, site);
      const link = await design(visitor);
      await playWithBoard(visitor, link);
      await playWithoutBoard(visitor, link);
    },
  );

  test(`a passage, a shared game and a change of language work in ${name}`, { skip }, async (context) => {
    const [site, broker] = [await newSite(context), await brokers.aedes()];
    await broker.start();
    context.after(() => broker.stop());
    site.configure({ relay: broker.url });
    // The witness is no part of the build that the offline worker knows.
    writeWorker(site.folder);
    const [host, friend] = [await newVisitor(context), await newVisitor(context)];
    await readPassage(host, site);
    await playTogether(host, friend);
    await changeLanguage(host, friend);
  });
}
