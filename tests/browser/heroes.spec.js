import { readFileSync } from "node:fs";

import { expect, starter, test } from "./table.js";

const reference = () => JSON.parse(readFileSync("tests/reference/pack.json", "utf8"));

/** Attempts the open encounter with these percentile dice. */
async function attempt(player, rolls) {
  for (const [index, roll] of rolls.entries())
    await player.page.getByLabel(`Roll ${index + 1}`).fill(String(roll));
  await player.choose("Attempt");
}

test("a cube seals a door, a species leads, failure angers, and the loot takes a cube away", async ({
  page,
  player,
}) => {
  const pack = starter();
  // The first row alone, so that the test knows what is found.
  pack.tables.find(({ id }) => id === "locker").rows.splice(1);
  await player.startPack(pack);
  await player.toggle("Real die");
  await player.round(2);
  await expect(player.row("Warden 1")).toContainText("Seal the Door");

  const sheet = page.getByRole("dialog");
  await player.tap("Sealed Door");
  await expect(player.button(/^Engineer Leads/i)).toContainText("Android +");
  await expect(sheet).toContainText(/[\d.]+% to master it/);
  await attempt(player, [99, 99, 99, 99, 99]);
  await expect(sheet).toContainText(/Failed\..*0 of 5 passed[^]*Mutant 2.*\+1 Rosebud Cherry/);
  await expect(sheet.getByRole("list", { name: "Checks" }).getByRole("listitem")).toHaveCount(5);

  await player.choose("Try again");
  await expect(player.button(/^Engineer/)).toContainText("tiredness −");
  await player.choose("Rest instead");
  await attempt(player, [0, 0, 0, 0, 0]);
  await expect(sheet).toContainText(/Mastered[^]*\+4 Experience[^]*Engineer gains Lullaby Gas/);
  await player.choose("Done");
  await page.reload();
  await expect(player.button("Sealed Door")).toBeHidden();

  const anger = page.getByRole("button", { name: /^Mutant 1, slot \d: Rosebud Cherry/ });
  await expect(anger).toHaveCount(3);
  await player.tap("Hero acts");
  for (const name of ["Engineer, has acted", /^Lullaby Gas/, /Mutant 1/]) await player.choose(name);
  await expect(anger).toHaveCount(2);
  await player.tap("Undo");
  await expect(anger).toHaveCount(3);
});

test("a hero's attack is an ability, and its hit fires the enemy's cue", async ({ page, player }) => {
  await player.start();
  await player.toggle("Real die");
  await player.tap("Hero acts");
  for (const name of [/^Zap/, "My die shows 6", /Mutant 1/]) await player.choose(name);
  await expect(page.locator(".prompt")).toContainText(/Die 6.*a hit.*Enraged/);
  await expect(page.locator(".slot.new")).toHaveAccessibleName("Mutant 1, slot 4: Rosebud Cherry");
});

test("a table reads as a fraction, a percentage and a comparison, and a pattern is in the forecast", async ({
  page,
  player,
}) => {
  await player.startPack(reference());
  await expect(player.row("Sentry 1")).toContainText("Scan 38% Double Tap 25% Pot Shot 25% Aimed Shot 13%");
  await player.tap("More…", "Tables", "Patrol");
  await expect(page.getByRole("list", { name: "Rows" }).getByRole("listitem").first()).toHaveText(
    "A10/55 18.2%twice as likely as D",
  );
  await player.choose("Roll on it");
  await expect(page.getByRole("dialog").locator(".news")).toHaveText(/Patrol: [A-D] \(\d+ chances? in 55\)/);
});

test("an encounter shows its exact chance, and refuses an empty party and a bad die", async ({
  page,
  player,
}) => {
  await player.startPack(reference());
  await player.toggle("Real die");
  await player.tap("More…", "Encounters", /^Trap/);
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText(/21\.2% to master it.*339\/1600/);
  await attempt(player, [100]);
  await expect(sheet).toContainText("Roll 1: That must be a whole number from 0 to 99");
  await player.tap(/^Scout/, /^Guard/);
  await expect(sheet).toContainText("Choose at least one hero");
  await player.tap("Close");
  await expect(player.button("Undo")).toBeDisabled();
});

test("a quick encounter earns experience, which trains all but what the species bars", async ({
  page,
  player,
}) => {
  await player.startPack(reference());
  await player.toggle("Real die");
  await player.tap("More…", "Encounters", /^Quick encounter/, "Difficulty 2, easy");
  await attempt(player, [0, 0]);
  await player.tap("Done", "Hero acts", "Skills", /^Train .*Archery$/);
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText(
    /3 experience[^]*Archery62[^]*Mining is forbidden to Scout’s species, Elf/,
  );
  await player.choose("Guard");
  await expect(sheet).toContainText("Stealth is restricted to 50");
});

test("in the fantasy pack an item is traded, used up and dropped", async ({ page, player }) => {
  await page.goto(`${player.url}#/games`);
  await player.tap("Fantasy");
  await expect(player.button("Fantasy")).toHaveAttribute("aria-pressed", "true");
  await player
    .button(/^Start /)
    .first()
    .click();
  await player.tap("Hero acts", "Items");
  await page.getByLabel("Add an item").selectOption("Potion of Healing");
  await player
    .button(/^Potion of Healing/)
    .last()
    .click();
  await player.choose("Use");
  await page.getByRole("dialog").locator(".pick").first().click();
  await player.tap("Hero acts");
  await page.getByRole("group", { name: "Hero" }).getByRole("button").first().click();
  await expect(player.button(/^Potion of Healing empty/)).toContainText("Potion of Healing is empty.");
  await player.tap("Items", /^Potion of Healing empty/);
  await player
    .button(/^Trade for/)
    .first()
    .click();
  await page.getByRole("dialog").locator(".choice").last().click();
  await player.tap("Drop", "Close");
  expect(await player.log()).toMatch(
    /0 charges left[^]*gives Potion of Healing to[^]*gives .* to[^]* drops /,
  );
});

test("a target shows the tracks that would change, and who has acted is ticked until the roll", async ({
  page,
  player,
}) => {
  await player.start();
  await player.toggle("One tap a phase");
  const tabs = page.getByRole("group", { name: "Hero" });
  const ticked = tabs.getByRole("button", { name: /has acted$/ });
  await player.tap("Hero acts");
  await expect(ticked).toHaveCount(0);
  for (const name of ["Medic", /^Flask of Tea/]) await player.choose(name);
  await player.choose(/^Pilot.*Energy \d+ of \d+.*Nerve \d+ of \d+/);
  await player.tap("Hero acts");
  await expect(ticked).toHaveText(["Medic"]);
  await player.choose("Medic, has acted");
  for (const name of [/^Zap/, /Mutant 1/]) await player.choose(name);
  await player.roll();
  await player.tap("Hero acts");
  await expect(tabs).toBeVisible();
  await expect(ticked).toHaveCount(0);
});
