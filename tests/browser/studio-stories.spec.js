import AxeBuilder from "@axe-core/playwright";

import { exported, open, turnTo } from "./draft.js";
import { expect, test } from "./table.js";

const part = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
const field = (within, name) => within.getByLabel(name, { exact: true });
const at = (page, path) => page.locator(`[data-at="${path}"]`).first();

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

/** Types into the field that the Studio has just given the focus. */
async function typeIn(input, text) {
  await expect(input).toBeFocused();
  await input.page().keyboard.type(text);
}

test("a newcomer writes a passage with two options, one of which leads to another scene, and plays both", async ({
  page,
  player,
}) => {
  await open(player);
  await part(page, "Passages");
  await player.tap("New passage");
  await typeIn(field(page, "Name"), "The fork");
  await field(page, "Text").fill("Bandits bar the road.\n\nA tunnel opens to the left.");
  await field(page, "Tell it in a scene").selectOption("Ambush");
  await player.tap("Add option");
  await typeIn(field(at(page, "passages[0].options[0]"), "Name"), "Stand and fight");
  await player.tap("Add option");
  const flight = at(page, "passages[0].options[1]");
  await typeIn(field(flight, "Name"), "Take the tunnel");
  await field(flight, "Leads to").selectOption("New scene…");
  await typeIn(field(flight, "Name of the new one"), "Underground");
  await expect(field(flight, "Leads to").locator(":checked")).toHaveText("Underground");
  await expectAccessible(page);

  await player.tap(/^Try this scene/);
  await expect(page.getByText("A tunnel opens to the left.", { exact: true })).toBeVisible();
  await player.tap(/^Stand and fight/);
  await expect(player.row("Bandit 1")).toBeVisible();
  await expect(player.button("Roll")).toBeEnabled();

  await player.tap("Undo");
  await player.tap(/^Take the tunnel/);
  await player.choose(/^Next scene/);
  await expect(page.getByText("Underground").first()).toBeVisible();
  await expect(player.row("Bandit 1")).toHaveCount(0);
});

test("provisos and amounts are built from pickers, and read back as sentences", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "enemies/0");
  await field(page, "Health: what it follows").selectOption("Plus a counter");
  await field(page, "Health: multiplied by").fill("2");
  await field(page, "Health: the counter").selectOption("New counter…");
  await typeIn(field(page, "Name of the new one"), "Alarm");
  await expect(at(page, "enemies[0].health")).toContainText("It comes to 3 + 2 × Alarm.");

  await turnTo(page, "scenes/0");
  await player.tap("Add way to lose");
  const lose = at(page, "scenes[0].lose[0]");
  await field(lose, "Counter").selectOption("Alarm");
  await field(lose, "From").fill("3");
  await expect(lose).toContainText("This holds if Alarm is 3 or more.");
  await field(lose, "way to lose 1").selectOption("All of these…");
  await player.tap("Add proviso");
  await field(lose, "proviso 2").selectOption("Somebody is in play");
  await field(lose, "proviso 2").selectOption("Not…");
  await expect(lose.getByText(/^This holds if/)).toHaveText(/Alarm is 3 or more and no enemy/);
  await expectAccessible(page);

  const pack = await exported(player);
  expect(pack.format).toBe(2);
  expect(pack.enemies[0].health).toEqual({ base: 3, times: 2, of: { counter: "alarm" } });
  expect(pack.scenes[0].lose).toEqual([
    { all: [{ counter: { id: "alarm", from: 3 } }, { not: { in_play: "enemies" } }] },
  ]);
});

test("a tap on an empty cell of the grid makes an enemy that plays at once", async ({ page, player }) => {
  await open(player);
  await part(page, "Species");
  await player.tap("New species");
  await typeIn(field(page, "Name"), "Robot");
  await field(page, "Added to health").fill("2");
  await turnTo(page, "enemies");
  await player.tap("Species × role", "Make an enemy: Robot, Archer");
  await expect(player.button("Robot Archer")).toBeFocused();
  await expectAccessible(page);
  await player.choose("Robot Archer");
  await expect(page.getByText("+2 from Robot")).toBeVisible();
  await player.tap(/^Try this enemy/);
  await player.roll();
  await expect(player.row("Robot Archer 1")).toContainText(/Shot|Advance/);
});

test("an enemy's page tries a scene that it is in, and overfills none", async ({ page, player }) => {
  await page.goto(`${player.url}#/studio/copy/starter`);
  await player.button("No problems").waitFor();
  await turnTo(page, "enemies");
  await part(page, "Heartwood");
  await expect(page.getByText("may arrive in play")).toHaveCount(1);
  await expect(player.button(/^Try this scene/)).toContainText("The Heart of the Ship");
  await player.tap("Add to The Cargo Deck");
  await expect(page.locator(".toast")).toContainText("Not added to The Cargo Deck: 8 enemies do not fit");
  await expect(player.button("Undo")).toBeDisabled();
});

test("an inherited value says where it is from, and is overridden and restored", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "enemies/0");
  await player.tap("Make a variant");
  await expect(at(page, "enemies[1].health")).toContainText(/3\s*From Bandit/);
  await player.tap("Override Health");
  await expect(field(page, "Health")).toBeFocused();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8");
  await player.tap("Override Guard", "Guard: Restore from Bandit");
  await expectAccessible(page);
  await at(page, "enemies[1].actions.red").getByRole("button", { name: "From Bandit" }).click();
  await expect(page.getByRole("heading", { name: "Bandit", exact: true })).toBeVisible();
  expect((await exported(player)).enemies[1]).toEqual({
    id: "bandit-variant",
    name: "Bandit variant",
    based_on: "bandit",
    health: 8,
  });
});
