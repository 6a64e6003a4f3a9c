// The first visit: what it downloads, and what can be done while it waits.

import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect, test } from "./table.js";

/** A little above the figure in docs/figures.md. It keeps the download from growing; the target is far lower. */
const CEILING = 1_435_000;

// Without the precache, all that the host is asked for is asked by the page.
test.use({ serviceWorkers: "block" });

/** Holds back the wasm, opens the page, and gives the way to let the wasm through. */
async function openWithoutWasm({ page, url }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/play-*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  return release;
}

for (const [screen, viewport] of Object.entries({
  phone: { width: 390, height: 844 },
  laptop: { width: 1280, height: 800 },
})) {
  test(`on a ${screen}, a cold start to the end of the first phase has not grown`, async ({
    page,
    player,
    site,
  }) => {
    // The browser fetches these itself, for the precache and for installing.
    const files = new Set(["sw.js", "manifest.webmanifest"]);
    site.server.on("request", ({ url }) => {
      files.add(url.slice(new URL(site.url).pathname.length) || "index.html");
    });
    await page.setViewportSize(viewport);
    await player.start();
    await player.round();
    await player.expectRound(2);
    const sizes = [...files].map((file) => gzipSync(readFileSync(join(site.folder, file))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`First download: ${total} bytes gzipped, ${Math.max(...sizes)} of them wasm.`);
    expect(total).toBeLessThanOrEqual(CEILING);
  });
}

test("the welcome can be read before the wasm has come, and a tap on Play is kept", async ({
  page,
  player,
}) => {
  const release = await openWithoutWasm(player);
  await expect(page.getByText("It plays the enemies in your co-op board game")).toBeVisible();
  await player.tap("Play with a board");
  await expect(player.button("Play with a board")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("progressbar", { name: "Setting the table…" })).toBeVisible();
  release();
  await player.expectRound(1);
  await expect(page.locator("#welcome progress")).toHaveAttribute("value", "1");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("of two early taps, the last one counts", async ({ page, player }) => {
  const release = await openWithoutWasm(player);
  await player.tap("Play with a board", "How it works");
  release();
  await expect(page.getByRole("dialog", { name: "How it works" })).toBeVisible();
  await player.tap("Close");
  await expect(player.button("Play with a board")).toBeVisible();
});

test("a returning player is not offered a new game while theirs is loading", async ({ page, player }) => {
  await player.start();
  await player.round();
  const release = await openWithoutWasm(player);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(player.button("Play with a board")).toBeHidden();
  release();
  await player.expectRound(2);
});

test("a first visitor who loses the network can open the menu and play on", async ({
  faults,
  player,
  site,
}) => {
  await player.start();
  site.stop();
  await player.toggle("Real die");
  await player.round(1);
  await player.expectRound(2);
  await player.tap("Menu", "Games", /^Free game/);
  await expect(player.button("Add enemy")).toBeVisible();
  // The browser asks for the site's icon again whenever the address changes.
  expect(faults.splice(0).filter((fault) => !fault.includes("ERR_CONNECTION_REFUSED"))).toEqual([]);
});

test("no wasm holds a path of the machine that built it", ({ site }) => {
  const bundles = readdirSync(site.folder).filter((file) => file.endsWith(".wasm"));
  expect(bundles).toHaveLength(3);
  for (const bundle of bundles) {
    const bytes = readFileSync(join(site.folder, bundle));
    for (const folder of [homedir(), process.cwd()]) expect(bytes.includes(`${folder}/`), bundle).toBe(false);
  }
});
