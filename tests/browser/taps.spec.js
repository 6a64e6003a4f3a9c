// Taps that nobody meant, and the browser's Back.

import { expect, test } from "./table.js";

test.use({ hasTouch: true });

const sheet = (page) => page.getByRole("dialog");

async function centre(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second touch lands 120 ms later, on whatever the first has brought up. */
async function doubleTap(control) {
  const [page, [x, y]] = [control.page(), await centre(control)];
  await page.touchscreen.tap(x, y);
  await quickly(page, () => page.touchscreen.tap(x + 3, y - 2));
}

async function quickly(page, taps) {
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => (window.tapGap = 120)));
  await taps();
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => delete window.tapGap));
}

test("a double tap on any control of the board does just what one tap does", async ({ page, player }) => {
  await player.start();
  const game = await player.game();
  for (const control of await page
    .locator(".row .who, .row .slot:nth-child(2), .cues .option:not(:nth-child(4))")
    .all()) {
    await doubleTap(control);
    await player.tap("Close");
  }
  expect(await player.game()).toEqual(game);
});

test("a double tap rolls once, and takes one target", async ({ player }) => {
  await player.start();
  await doubleTap(player.button("Roll"));
  let attacks = 0;
  while (await player.button("Resolve all").isEnabled()) {
    await doubleTap(player.button(/^Pilot \d/));
    attacks++;
  }
  expect((await player.log()).match(/vs Pilot/g)).toHaveLength(attacks);
  await player.tap(...Array(attacks + 1).fill("Undo"));
  await expect(player.button("Undo")).toBeDisabled();

  await player.toggle("One tap a phase");
  await doubleTap(player.button("Roll"));
  await player.expectRound(2);
});

test("a double tap on a target enters no real card", async ({ page, player }) => {
  await player.start();
  await player.toggle("Real cards");
  await player.roll();
  await doubleTap(player.button(/^Pilot \d/));
  await expect(page.locator(".prompt")).toContainText("Which card?");
});

test("a double tap on We won leaves the summary up, and one on Attempt the checks", async ({
  page,
  player,
}) => {
  await player.start();
  await player.tap("More…", "Encounters", /^Thicket/);
  await doubleTap(player.button("Attempt"));
  await expect(sheet(page).locator(".checks")).toBeVisible();
  await player.tap("Close", "More…");
  await doubleTap(player.button("We won"));
  await expect(sheet(page).getByRole("button", { name: "Next scene" })).toBeVisible();
});

test("a double tap on Delete does not confirm it", async ({ page, player }) => {
  await player.start();
  await player.tap("Menu", "Games", /^Rename, export/);
  await doubleTap(player.button("Delete"));
  await expect(sheet(page)).toContainText("The Long Quiet");
});

test("a double tap opens no field that has come up under it", async ({ page, player }) => {
  await page.goto(`${player.url}#/studio`);
  await player.tap(/^Small template/);
  await page.getByRole("link", { name: /^Enemies/ }).click();
  await doubleTap(player.button("New enemy"));
  await expect(page.locator(".thing select").first()).toBeVisible();
  await expect(page.locator("select:focus")).toHaveCount(0);
});

test("quick taps on purpose all count", async ({ page, player }) => {
  await player.start();
  await quickly(page, async () => {
    await player.tap("Roll", "Resolve all");
    await player.expectRound(2);
    await player.tap("Undo", "Undo");
  });
  await expect(player.button("Undo")).toBeDisabled();
  await player.tap(/^A Mutant 1/);
  const health = page.getByLabel("Full health", { exact: true });
  const before = Number(await health.inputValue());
  await quickly(page, () => player.tap(...Array(3).fill("Raise Full health")));
  await expect(health).toHaveValue(String(before + 3));
});

test("Back closes a sheet and only that, and with none open leaves the screen", async ({ page, player }) => {
  await player.start();
  await player.tap("Menu", "Games", /^Rename, export/, "Delete");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(page.getByRole("heading", { name: "New game" })).toBeVisible();

  await player.tap(/^Rename, export/, "Close");
  await page.goBack();
  await player.expectRound(1);
  await player.tap("Menu");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await player.expectRound(1);
});

test("Back closes a sheet of the Studio too", async ({ page, player }) => {
  await player.draftEnemy("Goblin");
  const address = page.url();
  await player.tap(/^Search/);
  await expect(sheet(page)).toBeVisible();
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  expect(page.url()).toBe(address);
});

test("a refused number is told, however its sheet is left", async ({ page, player }) => {
  await player.start();
  const [health, toast] = [page.getByLabel("Health", { exact: true }), page.locator(".toast")];
  await player.tap(/^A Mutant 1/);
  await health.fill("-5");
  await player.button("Close").tap();
  await expect(sheet(page).locator(toast)).toContainText("Health");
  await player.tap("Close");
  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await player.tap(/^A Mutant 1/);
    await health.fill("many");
    await leave();
    await expect(sheet(page)).toBeHidden();
    await expect(toast).toContainText("Health");
  }
});
