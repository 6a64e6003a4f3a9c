import { expect, releasedStarter, starter, test } from "./table.js";

test("Play, then three rounds, each in the log and announced", async ({ page, player }) => {
  await player.start();
  await expect(player.row("Mutant 1")).toContainText("Throw 50%");
  for (const round of [1, 2, 3]) {
    await player.roll();
    await expect(page.locator(".row .action")).toHaveCount(7);
    await expect(page.getByRole("status")).toContainText("The die shows");
    if (await player.button("Resolve all").isEnabled()) await player.tap("Resolve all");
    await player.expectRound(round + 1);
  }
  const log = await player.log();
  expect(log.match(/The die shows \d/g)).toHaveLength(3);
  expect(log.match(/^\w+ \d has /gm)).toHaveLength(21);
  await player.tap("Next odds");
  await expect(player.row("Warden 1")).toContainText("%");
});

test("a reload while an attack waits carries on from the same card", async ({ page, player }) => {
  await player.start();
  await player.roll();
  const waiting = await player.view();
  await player.tap("Resolve all");
  const resolved = await player.log();
  await player.tap("Undo", "Undo");
  await player.roll();
  await page.reload();
  expect(await player.view()).toEqual(waiting);
  await player.tap("Resolve all");
  expect(await player.log()).toEqual(resolved);
});

test("undo and redo cross a reshuffle and a reload", async ({ page, player }) => {
  await player.start();
  await player.toggle("One tap a phase", "Real die");
  const decks = async () => {
    await player.tab("Decks");
    const cards = await page.locator(".decks").ariaSnapshot();
    await player.tab("Board");
    return cards;
  };
  let before;
  // Slot 3 draws two Mover cards a round, so the deck of twelve cannot last eight.
  for (let round = 0; round < 8 && !/reshuffled/.test(await player.log()); round++) {
    before = await decks();
    await player.roll(3);
  }
  const [after, log] = [await decks(), await player.log()];
  expect(log).toMatch(/reshuffled/);
  await player.tap("Undo");
  await page.reload();
  expect(await decks()).toEqual(before);
  await expect(player.button("Redo")).toHaveAccessibleDescription(/^Redo: Roll for round/);
  await player.tap("Redo");
  expect(await decks()).toEqual(after);
  await player.tap("Undo");
  await player.roll(3);
  expect(await player.log()).toEqual(log);
});

test("the last results can be brought back after a change", async ({ page, player }) => {
  await player.start();
  await player.round();
  await player.tap(/^Warden 1, slot 1/, /^Amber/);
  await expect(page.locator(".row .action")).toHaveCount(0);
  await player.tap("Last results");
  await expect(page.locator(".row .action")).toHaveCount(7);
});

test("a whole round is played by keyboard, and ? lists the keys", async ({ page, player }) => {
  await player.start();
  await page.keyboard.press("r");
  await expect(page.getByRole("status")).toContainText("waits for a target");
  await page.keyboard.press("3");
  await expect(page.getByRole("status")).toContainText("vs Engineer’s");
  await page.keyboard.press("a");
  await player.expectRound(2);
  await page.keyboard.press("Control+z");
  await player.expectRound(1);
  await page.keyboard.press("y");
  await page.keyboard.press("l");
  await expect(page.getByRole("log")).toContainText("vs Engineer’s");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "Decks", selected: true })).toBeFocused();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Resolve all");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a real die and real cards can be entered", async ({ player }) => {
  await player.start();
  await player.toggle("Real die", "Real cards");
  await player.roll(2);
  await player.tap(/^Pilot/, "Card 4/4/6");
  await expect(player.row("Mutant 1")).toContainText("Throw 4 vs");
  expect(await player.log()).toMatch(
    /Your die shows 2[^]*Rosebud Cherry: Throw[^]*You draw Mover card 4\/4\/6/,
  );
});

test("a setting hides every chance", async ({ page, player }) => {
  await player.start();
  await player.toggle("Hide the odds");
  await expect(page.locator(".play")).not.toContainText("%");
  await player.roll();
  for (const tab of ["Board", "Party", "Decks"]) {
    await player.tab(tab);
    await expect(page.locator(".play")).not.toContainText("%");
  }
});

test("the table overrules enemies, and each overruling is logged and undone", async ({ page, player }) => {
  await player.start();
  const [before] = await player.view();
  await player.tap(/^Warden 1, slot 4/, /^Amber/);
  await expect(player.button("Warden 1, slot 4: Amber")).toBeFocused();
  await player.tap(/^C Warden 1/, "Lower Health", "Raise Dodge", "Earlier", "Skip");
  await page.getByRole("textbox", { name: "Health", exact: true }).fill("99");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("a whole number from 0 to 3");
  await player.tap("Close", /^G Brute 1/, "Remove from play", "Add enemy", /^Puffball/, "Close");
  const log = await player.log();
  for (const sentence of [
    "Warden 1’s slot 4 is set to Amber.",
    "Warden 1’s Health falls from 3 to 2.",
    "Warden 1’s Dodge rises from 2 to 3.",
    "Warden 1 moves to place 2 on the board.",
    "Warden 1 will skip its next action.",
    "Brute 1 is removed.",
    "Puffball 1 arrives in section 8, with marker G.",
  ]) {
    expect(log).toContain(sentence);
    await player.tap("Undo");
  }
  expect((await player.view())[0]).toEqual(before);
});

test("a card put on top is the next drawn", async ({ page, player }) => {
  await player.start();
  await player.toggle("Real die");
  await player.tab("Decks");
  await page.getByRole("region", { name: "Mover deck" }).getByRole("button", { name: "Card 5/6/7" }).click();
  await player.tap("Put on top");
  await player.roll(2);
  await player.tap(/^Marine 100% to hit/);
  await expect(player.row("Mutant 1")).toContainText(/Hit.*Marine’s Fortitude 5\. Push Marine back 1/);
});

test("a free game plays with no heroes entered, and with one of the players' own", async ({
  page,
  player,
}) => {
  await player.startPack({
    ...releasedStarter(),
    heroes: [],
    episodes: [],
    scenes: [{ id: "bare", name: "Bare" }],
  });
  await player.tap("Menu", "Games", /^Free game/);
  await expect(player.button("Roll")).toBeDisabled();
  await player.tap("Add enemy", /^Mutant Mutant/, "Close");
  await player.toggle("Real die");
  await player.roll(1);
  await expect(page.locator(".prompt")).toContainText("Hit: Push the target back");
  await player.tap("Hit");
  await player.tab("Party");
  await player.tap("Add hero");
  await page.getByLabel("Name").fill("<b>Cook</b>");
  await player.tap("Raise Fortitude", "Add to the party");
  await player.roll(1);
  await player.tap(/^<b>Cook<\/b> 100%/);
  await expect(player.row("Mutant 1")).toContainText("<b>Cook</b>’s Fortitude 1");
});

test("an area attack takes the targets that the players leave in", async ({ player }) => {
  await player.startPack({
    ...starter(),
    episodes: [],
    scenes: [{ id: "one", name: "One", enemies: [{ enemy: "warden", cubes: Array(4).fill("amber") }] }],
  });
  await player.roll();
  await player.tap(/^Medic/, /^Marine/, "Attack these 2");
  expect((await player.log()).match(/Drawn|vs \w+/g)).toEqual(["Drawn", "vs Pilot", "vs Engineer"]);
});

test("a refusal is timed from its last tap, and in a sheet it stays", async ({ page, player }) => {
  const toast = page.locator(".toast");
  await page.clock.install();
  await player.start();
  await page.clock.pauseAt(Date.now() + 600_000);
  for (let taps = 0; taps < 2; taps++) {
    await player.button("Resolve all").click({ force: true });
    await page.clock.runFor(7000);
    await expect(toast).toBeVisible();
  }
  await page.clock.runFor(2000);
  await expect(toast).toHaveCount(0);

  await player.tap("Menu", "Games", /^Rename, export/);
  await page.getByRole("textbox", { name: "Name" }).fill("");
  await player.tap("Rename");
  await page.clock.runFor(20_000);
  await expect(toast).toBeVisible();
  await player.tap("Delete");
  await expect(page.getByRole("dialog")).toContainText("The Long Quiet will be gone");
});
