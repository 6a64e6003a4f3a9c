// Icons and colours in the Studio and on paper, and printing a saved game.

import AxeBuilder from "@axe-core/playwright";

import { expect, starter, test } from "./table.js";

const KEY = "0123456789abcdef";
const CREDIT = "Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0";

// The worker fetches the bundled packs' icons by itself, out of the reach of routes.
test.use({ serviceWorkers: "block" });

async function open({ page, url }, rest, pack = starter()) {
  const entry = [`understudy:own:${KEY}`, `1\n${JSON.stringify(pack)}`];
  await page.addInitScript(([key, text]) => {
    localStorage.setItem(key, localStorage.getItem(key) ?? text);
    window.print = () => (window.undrawn = document.querySelectorAll(".p-icon:not([d])").length);
  }, entry);
  await page.goto(`${url}#/studio/${KEY}/${rest}`);
}

async function draft(player) {
  const text = (await player.stored())[`understudy:own:${KEY}`];
  return JSON.parse(text.slice(text.indexOf("\n")));
}

const tiles = (page) => page.getByRole("group", { name: "Icons" }).getByRole("button");
const undrawnAtPrint = (page) => page.evaluate(() => window.undrawn);

test("the picker suggests, searches a screenful at a time, and sets the icon", async ({ page, player }) => {
  await open(player, "enemies/0");
  await player.tap("Icon: lizardman");
  await expect(tiles(page).first()).toHaveAttribute("aria-pressed", "true");
  await expect(tiles(page).locator("path")).toHaveCount(await tiles(page).count());

  const fetched = [];
  page.on("request", (request) => request.url().includes("/art/") && fetched.push(request.url()));
  await page.getByRole("searchbox").fill("head");
  await expect(page.getByRole("dialog")).toContainText(/\d{2,} icons/);
  await expect(tiles(page).locator("path")).toHaveCount(24);
  expect(fetched.length).toBeLessThanOrEqual(24);
  const { width, height } = await tiles(page).first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await player.choose("Show more");
  await expect(tiles(page)).toHaveCount(48);
  await expect(tiles(page).nth(24)).toBeFocused();

  await page.getByRole("searchbox").fill("qqqqzzzz");
  await expect(page.getByRole("dialog")).toContainText("No icon has that in its name.");
  await page.getByRole("searchbox").fill("wolf head");
  await player.choose("wolf-head");
  await expect(player.button("Icon: wolf-head").locator(".art-icon path")).toBeVisible();
  await expect.poll(async () => (await draft(player)).enemies[0].icon).toBe("wolf-head");

  await player.tap("Icon: wolf-head");
  await player.choose("No icon");
  await expect.poll(async () => (await draft(player)).enemies[0].icon).toBeUndefined();
  await player.tap("Undo");
  await expect(player.button("Icon: wolf-head")).toBeVisible();
});

test("the picker works by keyboard alone", async ({ page, player }) => {
  await open(player, "items/0");
  await player.button("Icon: smoke-bomb").press("Enter");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("sword");
  for (const [key, index] of Object.entries({ ArrowDown: 0, ArrowRight: 1 })) {
    await page.keyboard.press(key);
    await expect(tiles(page).nth(index)).toBeFocused();
  }
  const above = await page.locator(":focus").boundingBox();
  await page.keyboard.press("ArrowDown");
  const below = await page.locator(":focus").boundingBox();
  expect([below.x, below.y > above.y]).toEqual([above.x, true]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("key");
  await page.keyboard.press("Enter");
  await expect(player.button("Icon: key")).toBeFocused();
});

test("a misspelt icon is a warning, is never fetched, and is mended in the picker", async ({
  page,
  player,
}) => {
  const pack = starter();
  pack.enemies[0].icon = "goblin-haed";
  await open(player, "enemies/0", pack);
  await expect(page.getByText('the nearest is "goblin-head"')).toBeVisible();
  await player.tap("Icon: goblin-haed");
  await tiles(page).first().click();
  await expect(player.button("Icon: goblin-head")).toBeVisible();
  await player.button("No problems").waitFor();
});

test("a variant shows the icon that it inherits", async ({ page, player }) => {
  await open(player, "enemies/0");
  await player.tap("Make a variant");
  const inherited = page.locator(".inherited", { hasText: "lizardman" });
  await expect(inherited.locator(".art-icon path")).toBeVisible();
  await inherited.getByRole("button", { name: /^Override/ }).click();
  await expect(player.button("Icon: lizardman")).toBeFocused();
});

test("a hero's colour and a scene's mood are set and cleared", async ({ page, player }) => {
  await open(player, "heroes/0");
  await page.getByLabel("Colour", { exact: true }).fill("#ff0000");
  await expect.poll(async () => (await draft(player)).heroes[0].colour).toBe("#ff0000");
  await player.tap(/^Clear.*Colour/);
  await expect.poll(async () => (await draft(player)).heroes[0].colour).toBeUndefined();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.goto(`${player.url}#/studio/${KEY}/scenes/0`);
  await page.getByLabel("Glow", { exact: true }).fill("#00ff00");
  await expect.poll(async () => (await draft(player)).scenes[0].mood).toEqual({ glow: "#00ff00" });
  await player.tap(/^Clear.*Glow/);
  await expect.poll(async () => (await draft(player)).scenes[0].mood).toBeUndefined();
});

test("Print waits for the icons, and each page that has one has the credit", async ({ page, player }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/art/lizardman.txt", (route) => held.then(() => route.continue()));
  await open(player, "print");
  await player.tap("Print");
  await expect(page.getByText("Fetching the icons…")).toBeVisible();
  expect(await undrawnAtPrint(page)).toBeUndefined();
  release();
  await expect.poll(() => undrawnAtPrint(page), { timeout: 20_000 }).toBe(0);

  const withIcons = page.locator(".p-page:has(.p-icon)");
  const count = await withIcons.count();
  expect(count).toBeGreaterThan(10);
  await expect(withIcons.filter({ hasText: CREDIT })).toHaveCount(count);
  await expect(page.getByText(CREDIT)).toHaveCount(count);
});

test("an icon that cannot be fetched is told of, and can be tried again or left out", async ({
  page,
  player,
}) => {
  await page.route("**/art/teapot.txt", (route) => route.fulfill({ body: "<!doctype html>" }));
  await open(player, "print");
  await player.tap("Print");
  await expect(page.getByText("1 icon could not be fetched.")).toBeVisible({ timeout: 20_000 });
  await player.tap("Print without the missing icons");
  expect(await undrawnAtPrint(page)).toBeGreaterThan(0);
  await page.unroute("**/art/teapot.txt");
  await player.tap("Print");
  await expect.poll(() => undrawnAtPrint(page)).toBe(0);
});

test("a saved game prints at its scene, stores nothing, and leads back", async ({ page, player }) => {
  await player.start();
  const [board, stored] = [await player.view(), await player.stored()];
  await page.goto(`${player.url}#/studio/print-game/${stored["understudy:last"]}`);
  const chosen = page.getByRole("group", { name: "Scenes" }).getByRole("button", { pressed: true });
  await expect(chosen).toHaveText(["The Cargo Deck"]);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Long Quiet");
  await expect(page.getByRole("img", { name: /: map$/ })).toHaveCount(1);
  expect(await player.stored()).toEqual(stored);

  await page.getByRole("link", { name: "Back" }).click();
  await expect(page).toHaveURL(/#\/$/);
  expect(await player.view()).toEqual(board);
});

test("a game that is not on the device says so", async ({ page, player }) => {
  await page.goto(`${player.url}#/studio/print-game/${KEY}`);
  await expect(page.getByRole("alert")).toHaveText("That game is not on this device.");
  await expect(page.getByRole("link", { name: "Back" })).toHaveAttribute("href", "#/");
});
