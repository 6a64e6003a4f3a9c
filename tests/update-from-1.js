// Installs release 1.0 in Chromium, plays and designs in it, and updates it to the site in understudy.zip.
// It needs a build of that release, so scripts/test leaves it out: see docs/compatibility.md.

import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, expect as hastyExpect } from "@playwright/test";

import { launchOptions } from "../scripts/lib/chromium.js";
import { Player, watch } from "./browser/table.js";
import { hostSite } from "./site.js";

const expect = hastyExpect.configure({ timeout: 30_000 });
const oldSite = process.argv[2];
if (!oldSite || !existsSync(join(oldSite, "sw.js"))) {
  console.error("usage: node tests/update-from-1.js FOLDER, where FOLDER is the dist/ of release 1.0");
  process.exit(1);
}

const site = await hostSite();
const profile = mkdtempSync(join(tmpdir(), "understudy-"));
const faults = [];
let browser;

async function startBrowser() {
  const viewport = { width: 390, height: 844 };
  browser = await chromium.launchPersistentContext(profile, { ...launchOptions, viewport });
  watch(browser, site, faults);
}

async function openTab(address = "") {
  const player = new Player(await browser.newPage(), site.url);
  await player.page.goto(site.url + address);
  return player;
}

const says = ({ page }, text) => expect(page.getByText(text).first()).toBeVisible();
const heads = async (player) =>
  Object.entries(await player.stored()).filter(([key]) => key.startsWith("understudy:game:"));
const formats = async (player) => (await heads(player)).map(([, head]) => JSON.parse(head).format);

async function install() {
  renameSync(site.folder, `${site.folder}-new`);
  cpSync(oldSite, site.folder, { recursive: true });
  await startBrowser();
  const player = await openTab();
  await player.tap("Play");
  await player.offlineIsReady();
  const devtools = await browser.newCDPSession(player.page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  return player;
}

async function deploy({ page }) {
  rmSync(site.folder, { recursive: true });
  renameSync(`${site.folder}-new`, site.folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

/** The attack that waits, in words that both releases use. */
async function waitingAttack({ page }) {
  const row = await page.locator(".row[aria-current=step]").innerText();
  return row.match(/[A-Z][a-z]+( \d)?/)[0];
}

try {
  const player = await install();
  await player.toggle("Real die");
  await player.round(1);
  await player.page.waitForTimeout(500);
  await player.roll(3);
  await expect(player.button("Resolve all")).toBeEnabled();
  const attacker = await waitingAttack(player);
  const designer = await openTab("#/studio");
  await designer.draftEnemy("Goblin");
  const before = await player.stored();
  await deploy(player);

  // The update is taken in the second tab, so the first still runs release 1.0 in mid-phase.
  await designer.page.goto(`${site.url}#/games`);
  await designer.tap("Update");
  await designer.page.locator("#language").waitFor({ state: "attached" });
  await designer.page.getByRole("heading", { name: "New game" }).waitFor();
  expect(await designer.stored()).toMatchObject(before);
  console.log("The update changed nothing that was stored.");

  await designer.tap(/^The Long Quiet The Cargo Deck/, "Play here");
  await designer.expectRound(2);
  expect(await waitingAttack(designer)).toBe(attacker);
  await designer.tap("Resolve all");
  await expect(designer.button("My die shows 1")).toBeVisible();
  expect(await formats(designer)).toEqual([2]);
  const played = await designer.game();
  console.log(`The game went on at the attack of ${attacker}, with its setting.`);

  const saved = await heads(designer);
  await says(player, "This game is open in another tab");
  await player.tap("Play here");
  await says(player, "It was saved by a newer Understudy. Update the app to open it.");
  expect(await heads(player)).toEqual(saved);
  console.log("The old tab refused the new save, and left it alone.");

  await browser.close();
  site.stop();
  await startBrowser();
  const offline = await openTab();
  expect(await offline.game()).toEqual(played);
  while (await offline.button("Undo").isEnabled()) await offline.tap("Undo");
  await offline.expectRound(1);
  await offline.page.goto(`${site.url}#/studio`);
  for (const name of [/^My game/, /^Enemies/]) await offline.page.getByRole("link", { name }).click();
  await says(offline, "Goblin");
  console.log("Offline and after a restart, the game undid to its start and the draft opened.");
  expect(faults).toEqual([]);
} finally {
  await browser?.close();
  site.remove();
  rmSync(profile, { recursive: true });
}
