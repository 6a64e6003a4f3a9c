// A story in the Studio: its picture, and its printed pages.

import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./table.js";

const KEY = "0123456789abcdef";
const MILL = readFileSync("tests/inputs/packs/branching.json", "utf8");

async function open({ page, url }, where) {
  const entry = [`understudy:own:${KEY}`, `1\n${MILL}`];
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), entry);
  await page.goto(`${url}#/studio/${KEY}/${where}`);
}

test("each box of an episode's picture opens its form", async ({ player, page }) => {
  await open(player, "episodes/0");
  const picture = page.getByRole("list", { name: "The ways through it" });
  await expect(picture.getByRole("link")).toHaveCount(7);
  expect((await new AxeBuilder({ page }).include(".e-picture").analyze()).violations).toEqual([]);
  await page.locator(".e-picture").getByRole("button", { name: "Scenes", exact: true }).click();
  await expect(picture.getByRole("link")).toHaveCount(5);
  await picture.getByRole("link", { name: "The Cellar" }).click();
  await expect(page).toHaveURL(/scenes\/2$/);
});

test("the keyboard goes from a scene to its arrows, and on to a branch's form", async ({ player, page }) => {
  await open(player, "episodes/0");
  await page.getByRole("link", { name: "First scene The Yard" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(player.button("Lost: from The Yard to The Cellar")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/scenes\/0$/);
  await expect(page.locator('[data-at="scenes[0].next[1]"]').first()).toBeInViewport();
});

test("a story card points to its outcomes, and the set-up sheet to the card", async ({ player, page }) => {
  await open(player, "print");
  const card = page.locator(".p-card", { hasText: "Two doors" }).filter({ hasText: "Choose one" });
  await expect(card).toContainText("Go to outcome 2.");
  await expect(card).not.toContainText("Went below");
  await expect(page.getByRole("img", { name: "Story outcomes" })).toContainText("1. Went below becomes 1.");
  await expect(page.getByRole("img", { name: "The Yard" })).toContainText("Keep 1, 2 and 3 at hand");
});
