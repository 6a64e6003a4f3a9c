// What phones and their browsers do to an app. The browsers here are Chromium in disguise.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "./table.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1";
const DELETES = "Safari deletes your games and packs after seven days";

test("the lists say that theirs are the only copies, and when each was exported", async ({
  page,
  player,
}) => {
  await player.start();
  await player.draftEnemy("Goblin");
  await page.goto(`${player.url}#/studio`);
  await expect(page.getByRole("main")).toContainText(/Never exported.*the only copies/);
  await page.goto(`${player.url}#/games`);
  await expect(page.getByRole("main")).toContainText(/Never exported.*the only copies/);
  await player.download("Export everything");
  await expect(player.button(/^The Long Quiet/)).toContainText("Last exported");
  await page.goto(`${player.url}#/studio`);
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Last exported");
});

test("New game stays near the top, however many games there are", async ({ page, player }) => {
  await player.start();
  for (let game = 1; game < 9; game++) await player.tap("Menu", "Games", /^Free game An empty/);
  await player.tap("Menu", "Games");
  await expect(page.getByRole("heading", { name: "New game" })).toBeInViewport();
  await player.tap("Show all 9 games");
  await expect(player.button(/^Rename, export/)).toHaveCount(9);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("the deletion is told once, after real play", async ({ page, player }) => {
    await player.start();
    await player.round();
    await expect(page.getByText(DELETES)).toBeHidden();
    await player.round();
    await player.round();
    await page.getByRole("link", { name: "Install" }).click();
    await expect(page.getByRole("dialog")).toContainText("Auto-Lock");
    await player.tap("Close");
    expect(String(await player.download("Download"))).toContain("understudy_backup");
    await player.tap("Dismiss");
    await page.reload();
    await player.expectRound(4);
    await expect(page.getByText(DELETES)).toBeHidden();
  });

  test("or after a first draft", async ({ page, player }) => {
    await player.draftEnemy("Goblin");
    await expect(page.getByRole("alert")).toContainText(DELETES);
  });

  test("the installed app shares its files within the tap, on the crash screen too", async ({
    page,
    player,
  }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.standalone = true;
      navigator.share = async ({ files }) => {
        window.shared.push([window.event?.type, files[0].type]);
        if (window.shared.length === 1) throw new DOMException("Cancelled", "AbortError");
      };
    });
    await player.start();
    await player.tap("Menu", "Games", "Export everything");
    await expect(page.getByText(DELETES)).toBeHidden();
    await expect(player.button(/^The Long Quiet/)).toContainText("Never exported");
    await player.tap("Export everything");
    await expect(player.button(/^The Long Quiet/)).toContainText("Last exported");
    await page.evaluate(async () => {
      (await import("./js/crash.js")).crashed("A test");
      await (await import("./js/mirror.js")).load();
    });
    await player.tap("Download my saves");
    expect(await page.evaluate(() => window.shared)).toEqual(Array(3).fill(["click", "application/json"]));
  });
});

test.describe("in Firefox", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("the question about keeping storage comes with an export", async ({ page, player }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
    await player.start();
    await player.tap("Menu", "Games");
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await player.download("Export everything");
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  });
});

test("a browser that is too old is told so, in place of Reload", async ({ faults, page, player }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
    WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new Error("Refused"));
  });
  await page.goto(player.url);
  await expect(player.button("Download my saves")).toBeVisible();
  await expect(page.getByText("needs Safari 16.4, Chrome 111 or Firefox 121")).toBeVisible();
  await expect(player.button("Reload")).toBeHidden();
  faults.length = 0;
});

test("in another site's page it offers a tab of its own", async ({ context, page, player, site }) => {
  writeFileSync(
    join(site.folder, "outer.html"),
    '<link rel="icon" href="data:,"><iframe src="./" height="700">',
  );
  await page.goto(`${player.url}outer.html`);
  const link = page.frameLocator("iframe").getByRole("link", { name: "Open in its own tab" });
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await tab.locator("#welcome:not([data-loading])").waitFor();
  await expect(tab.getByText("Open in its own tab")).toBeHidden();
});
