// Hosts that are plain, careless or half uploaded, and the policy that the page brings to any of them.

import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "./table.js";

// Or its cache would answer in the host's place.
test.use({ serviceWorkers: "block" });

/** Uses all three bundles, and hands a pack to a friend. */
async function journey(player, friend) {
  const { page } = player;
  await player.start();
  await player.roll();
  const waiting = await player.game();
  await player.tap("Resolve all");
  await page.reload();
  await player.tap(/^Undo/);
  expect((await player.game()).board).toEqual(waiting.board);
  const game = await player.game();

  await player.draftEnemy("Goblin");
  const home = page.url().replace(/\/enemies.*/, "");
  await page.goto(`${home}/print`);
  await expect(page.locator(".p-pages")).toContainText("Goblin");
  await page.goto(`${home}/lab`);
  await page.getByLabel("Trials", { exact: true }).fill("10");
  await player.tap("Run");
  await expect(page.locator(".progress")).toContainText("Played", { timeout: 90_000 });
  await page.goto(home);
  expect(String(await player.download("Export"))).toContain("Goblin");
  await player.tap("Share", "Copy link");
  await expect(page.getByRole("dialog")).toContainText("Link copied.");

  await friend.page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await friend.choose("Play with a board");
  await expect(friend.row("Goblin 1")).toBeVisible();
  await page.goto(`${player.url}#/`);
  await page.reload();
  expect(await player.game()).toEqual(game);
}

test("everything works on plain http, without the features of a secure context", async ({
  friend,
  page,
  player,
}) => {
  player.url = player.url.replace("127.0.0.1", "table.test");
  await journey(player, friend);
  const features = ["serviceWorker", "locks", "clipboard", "wakeLock", "storage", "share"];
  expect(await page.evaluate((all) => all.filter((it) => it in navigator), features)).toEqual([]);
});

test("everything works when the host sends wasm as text", async ({ friend, player, site }) => {
  const sent = new Set();
  site.server.prependListener("request", ({ url }, response) => {
    if (!url.endsWith(".wasm")) return;
    sent.add(url.match(/\/([a-z]+)[^/]*$/)[1]);
    response.setHeader("content-type", "text/plain; charset=utf-8");
    response.setHeader("x-content-type-options", "nosniff");
  });
  await journey(player, friend);
  expect([...sent].sort()).toEqual(["play", "simulator", "studio"]);
});

test("the page's own policy refuses what the app never does", async ({ faults, page, player, site }) => {
  await player.start();
  // The same host under another name is another origin.
  const elsewhere = site.url.replace("127.0.0.1", "table.test");
  await page.evaluate((elsewhere) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => window.refused.add(event.effectiveDirective));
    const add = (tag, fields) =>
      document.body.appendChild(Object.assign(document.createElement(tag), fields));
    add("script", { textContent: "window.hasRun = true" });
    setTimeout("window.hasRun = true");
    add("style", { textContent: "body { display: none }" });
    add("img", { src: `${elsewhere}icons/icon.svg` });
    add("iframe", { src: "icons/icon.svg" });
    add("object", { data: "icons/icon.svg" });
    add("base", { href: elsewhere });
    add("form", { action: "./" }).submit();
    fetch(elsewhere).catch(() => {});
  }, elsewhere);
  const directives =
    "base-uri connect-src form-action frame-src img-src object-src script-src script-src-elem";
  await expect
    .poll(() => page.evaluate(() => [...window.refused].sort().join(" ")))
    .toBe(`${directives} style-src-elem`);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  await page.close();
  faults.length = 0;
});

test.describe("a half-finished upload", () => {
  const NOT_DOWNLOADED = "Part of the app could not be downloaded";
  const [remove, change] = [rmSync, (file) => appendFileSync(file, "\n")];
  const empty = (file) => writeFileSync(file, "");

  /** Spoils the file whose path fits, and gives the way to finish the upload. */
  function spoil({ folder }, pattern, how) {
    const paths = readdirSync(folder, { recursive: true });
    const file = join(
      folder,
      paths.find((path) => pattern.test(path)),
    );
    const bytes = readFileSync(file);
    how(file);
    return () => writeFileSync(file, bytes);
  }

  for (const [fault, pattern, how] of [
    ["no script", /^play-.*js$/, remove],
    ["no wasm", /^play-.*wasm$/, remove],
    ["no stylesheet", /^style-/, remove],
    ["another version's wasm", /^play-.*wasm$/, change],
    ["another version's module", /^js.second-bundle\.js$/, empty],
  ]) {
    test(`with ${fault} is explained to a first visit and a later one`, async ({
      faults,
      page,
      player,
      site,
    }) => {
      const visit = async () => {
        const finish = spoil(site, pattern, how);
        await page.goto(player.url);
        await expect(page.getByRole("alert")).toContainText(NOT_DOWNLOADED);
        await page.waitForLoadState("networkidle");
        await expect(page.locator(".screen")).toHaveCount(1);
        faults.length = 0;
        finish();
        await player.tap("Reload");
      };
      await visit();
      await player.tap("Play with a board");
      await player.roll();
      const game = await player.game();
      await visit();
      expect(await player.game()).toEqual(game);
    });
  }

  test("that lets no script run at all says what to do, after a while", async ({
    faults,
    page,
    player,
    site,
  }) => {
    const finish = spoil(site, /^js.crash\.js$/, remove);
    await page.goto(player.url);
    const isShownAt = (time) =>
      page.getByText("If this stays, check your connection, then reload").evaluate((advice, time) => {
        advice.getAnimations()[0].currentTime = time;
        return getComputedStyle(advice).visibility === "visible";
      }, time);
    expect([await isShownAt(1000), await isShownAt(10_000)]).toEqual([false, true]);
    expect(faults.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
    finish();
    await player.start();
  });

  test("without the Studio's wasm says so, and leaves the game alone", async ({
    faults,
    page,
    player,
    site,
  }) => {
    await player.start();
    await player.roll();
    const game = await player.game();
    const finish = spoil(site, /^studio_bg/, remove);
    await page.goto(`${player.url}#/studio`);
    await expect(page.getByRole("dialog")).toContainText("The Studio cannot be opened");
    expect(faults.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
    finish();
    await page.goto(`${player.url}#/`);
    expect(await player.game()).toEqual(game);
    await player.draftEnemy("Goblin");
  });
});
