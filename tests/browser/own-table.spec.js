import { expect, starter, test } from "./table.js";

test("a hero of your own is entered whole, and outlasts a restart", async ({ page, player }) => {
  await player.startPack(starter());
  await player.tab("Party");
  await player.tap("Add hero");
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText("at 0 every check fails");
  await sheet.getByLabel("Name").fill("Ada");
  await sheet.getByLabel("Start from").selectOption("Medic");
  await expect(player.button("Leave out Flask of Tea")).toBeVisible();
  await player.tap(/^Raise Health/, "Add to the party");
  await expect(player.button(/^Ada/)).toBeVisible();

  await player.toggle("Real die");
  await player.round(2);
  await player.tap("More…", "Restart scene", "Begin");
  await player.tab("Party");
  await player.tap(/^Ada/, "Items");
  await expect(player.button(/^Flask of Tea/)).toBeVisible();
});

test("an enemy that was removed by mistake comes back", async ({ player }) => {
  await player.startPack(starter());
  await player.tap(/^A Mutant 1/, "Raise Attack bonus", "Remove from play");
  await expect(player.row("Mutant 1")).toBeHidden();
  await player.tap("Add enemy");
  await player.page.getByText("Bring one back").click();
  await player.tap(/^Bring back Mutant 1/);
  await expect(player.row("Mutant 1")).toBeVisible();
});

test("with real cards, the dock says to put a card back in mid-phase", async ({ page, player }) => {
  await player.start();
  await player.toggle("Real die", "Real cards", "Track the heroes");
  await player.roll(1);
  await player.tap("Draw for me", "No target");
  await expect(page.locator(".prompt")).toContainText(/Put that card back.*Which card/);
});

test("with the map off, the last round is never outrun", async ({ page, player }) => {
  await player.start();
  await player.toggle("One tap a phase");
  for (let round = 0; round < 8; round++) await player.roll();
  await expect(page.locator(".round")).toHaveText("Round 8/8");
});

test("a deck can be corrected while an attack waits for its real card", async ({ page, player }) => {
  await player.start();
  await player.toggle("Real die", "Real cards");
  await player.roll(1);
  await player.tap(/^Pilot \d/);
  await player.tab("Decks");
  await page
    .getByRole("tabpanel")
    .getByRole("button", { name: /Stumble/ })
    .click();
  await player.choose(/^Discard/);
  await page
    .locator(".prompt")
    .getByRole("button", { name: /Wind-up/ })
    .click();
  expect(await player.log()).toMatch(/vs Pilot/);
});
