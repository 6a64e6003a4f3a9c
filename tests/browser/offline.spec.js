import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../scripts/lib/chromium.js";
import { writeWorker } from "../../scripts/lib/write-worker.js";
import { expect, Player, test } from "./table.js";

function deploy(site) {
  appendFileSync(join(site.folder, "js/boot.js"), "\nwindow.isNewVersion = true;\n");
  writeWorker(site.folder);
}

/** Has the browser look for an update, and gives the state that the new worker ends in. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

test("the browser is closed, the host is gone, and play carries on from the same card", async ({
  site,
}, info) => {
  const open = async () => {
    const browser = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    return [browser, new Player(await browser.newPage(), site.url)];
  };
  let [browser, player] = await open();
  await player.start();
  await player.roll();
  await player.tap("Resolve all");
  const resolved = await player.log();
  await player.tap("Undo");
  const waiting = await player.view();
  await player.offlineIsReady();
  const devtools = await browser.newCDPSession(player.page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await browser.close();
  site.stop();

  [browser, player] = await open();
  await player.page.goto(site.url);
  expect(await player.view()).toEqual(waiting);
  await player.tap("Resolve all");
  expect(await player.log()).toEqual(resolved);
  await player.page.goto(`${site.url}index.html?from=a-messenger`);
  await player.expectRound(2);
  await browser.close();
});

test("an update waits for the end of the phase, and keeps the game", async ({ page, player, site }) => {
  await player.start();
  await player.offlineIsReady();
  await player.roll();
  const waiting = await player.game();
  deploy(site);
  expect(await lookForUpdate(page)).toBe("installed");
  expect(await player.game()).toEqual(waiting);
  await expect(player.button("Update")).toBeHidden();
  await page.reload();
  expect(await player.game()).toEqual(waiting);
  expect(await page.evaluate(() => window.isNewVersion)).toBeUndefined();

  await player.tap("Resolve all");
  await expect(page.getByLabel("Notice")).toContainText("A new version is ready");
  const game = await player.game();
  await player.tap("Update");
  await page.waitForFunction(() => window.isNewVersion);
  expect(await player.game()).toEqual(game);
  const versions = async () => (await caches.keys()).filter((name) => name !== "understudy-art");
  await expect.poll(() => page.evaluate(versions)).toHaveLength(1);
});

test("a half-deployed update is not taken until it is whole", async ({ faults, page, player, site }) => {
  await player.start();
  await player.offlineIsReady();
  await player.round();
  const game = await player.game();
  const file = join(site.folder, "js/download.js");
  const bytes = readFileSync(file);
  deploy(site);
  appendFileSync(file, "// Not the file that the worker lists.");
  expect(await lookForUpdate(page)).toBe("redundant");
  await page.reload();
  expect(await player.game()).toEqual(game);
  await expect(player.button("Update")).toBeHidden();
  expect(await page.evaluate(() => window.isNewVersion)).toBeUndefined();

  writeFileSync(file, bytes);
  // The reload may have begun a look of its own, which still fails.
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    expect(await player.button("Update").isVisible()).toBe(true);
  }).toPass();
  await player.tap("Update");
  await page.waitForFunction(() => window.isNewVersion);
  expect(await player.game()).toEqual(game);
  expect(faults.splice(0).filter((fault) => !/integrity|fetch/i.test(fault))).toEqual([]);
});

test("the Studio comes from the precache when the host is gone", async ({ page, player, site }) => {
  await player.start();
  await player.offlineIsReady();
  site.stop();
  await player.tap("Menu");
  await page.getByRole("link", { name: "Studio" }).click();
  await expect(player.button(/^Small template/)).toBeVisible();
});

test("a cache that another app has cleared mends itself, and the menu says how it stands", async ({
  faults,
  page,
  player,
  site,
}) => {
  const clear = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  const cached = () => page.evaluate(async () => Boolean(await caches.match("studio_bg.wasm")));
  await player.start();
  await player.tap("Menu");
  await expect(page.getByRole("dialog")).toContainText("Ready for offline play");
  await clear();
  await page.reload();
  await expect.poll(cached).toBe(true);
  await player.tap("Menu");
  await expect(page.getByRole("dialog")).toContainText("Ready for offline play");

  site.stop();
  await page.reload();
  await player.expectRound(1);
  await clear();
  await player.tap("Menu");
  await expect(page.getByRole("dialog")).toContainText("Not ready for offline play");
  // Icons that were still on their way have neither a cache nor a host now.
  await page.close();
  expect(faults.splice(0).filter((fault) => !fault.includes("net::ERR"))).toEqual([]);
});

test("the screen is kept awake while a game is open", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      window.locks.push({ released: false, release: async () => {} });
      return window.locks.at(-1);
    };
  });
  await player.start();
  await page.waitForFunction(() => window.locks.length > 0);
  await page.evaluate(() => {
    window.locks.splice(0).forEach((lock) => (lock.released = true));
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForFunction(() => window.locks.length === 1);
});
