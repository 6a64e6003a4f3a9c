import { expect, starter, test } from "./table.js";

const HEROES = ["Pilot", "Medic", "Engineer", "Marine"];

/** Records heavy hits until no enemy is left, a passage is told, or the scene ends. */
async function clearBoard(player) {
  const interruption = player.page.getByRole("dialog").or(player.page.getByRole("article"));
  while (!(await interruption.isVisible())) {
    await player.tap("Hero hits enemy");
    await player.page.getByRole("dialog").waitFor();
    const hit = player.button(/^3 damage/).first();
    if (!(await hit.isVisible())) return player.tap("Close");
    await hit.click();
  }
}

test("the episode is won on the map, with a reload in the middle", async ({ page, player }) => {
  await player.start();
  await player.toggle("Use the map", "One tap a phase");
  await player.tab("Map");
  await player.move(["Pilot", "Medic"], 2);
  await player.roll();
  await expect(page.getByRole("list", { name: "The last enemy phase" })).toContainText(/nearest hero: \w+/);
  await clearBoard(player);
  // A door that was sealed in round 1 opens at the end of round 3.
  await player.roll();
  await player.roll();
  await player.move(HEROES, 8);
  await expect(page.getByRole("dialog", { name: "Scene won" })).toContainText(/Enemies defeated\s*7/);

  await player.choose("Next scene");
  await expect(page.getByRole("dialog")).toContainText("Overseer 1 (A) in section 6");
  await player.tap("Begin");
  await player.roll();
  const view = await player.view();
  await page.reload();
  expect(await player.view()).toEqual(view);
  await clearBoard(player);

  await player.choose("Next scene");
  await player.tap("Begin");
  const choices = { 2: /^Give the antidote/, 4: /^Hand her the microphone/, 5: /^Take the armour/ };
  for (let round = 1; round <= 6; round++) {
    if (choices[round]) await player.tap(choices[round], "Close");
    await player.expectRound(round);
    await clearBoard(player);
    await player.roll();
  }
  await expect(page.getByRole("dialog", { name: "Scene won" })).toContainText("has lasted 6 rounds");

  await player.choose("Next scene");
  await player.tap("Begin");
  await clearBoard(player);
  // The boss's second phase begins, and the Marine's and the Medic's choices come back.
  for (const passage of ["The Husk", "An Old Score", "A House Call"]) {
    await expect(page.getByRole("article")).toContainText(passage);
    await player.tap("Continue");
  }
  await clearBoard(player);
  await player.tap(/^Give the gardeners the chair/);

  await player.choose("Next scene");
  await player.tap("Begin");
  await clearBoard(player);
  await expect(page.getByRole("dialog", { name: "Episode complete" })).toContainText("Everybody is crew");
});

test("a scene is lost when its rounds run out, across a reload, and restarts", async ({ page, player }) => {
  await player.start();
  await player.toggle("Use the map", "One tap a phase");
  const [board] = await player.view();
  for (let round = 1; round <= 8; round++) {
    await player.expectRound(round);
    await player.roll();
    if (round === 3) await page.reload();
  }
  await expect(page.getByRole("dialog", { name: "Scene lost" })).toContainText("The last round is over.");
  await page.reload();
  await expect(player.button("Roll")).toBeDisabled();
  await player.tap("Try again", "Begin");
  expect((await player.view())[0]).toEqual(board);
});

test("Play starts with the map off: moves are instructions, and the table declares the ending", async ({
  page,
  player,
}) => {
  await player.start();
  await player.toggle("Real die");
  await player.round(1);
  await expect(player.row("Brute 1")).toContainText("Move toward the nearest hero");
  await player.tap("More…", "We won");
  await expect(page.getByRole("dialog", { name: "Scene won" })).toBeVisible();
  await player.choose("Next scene");
  await player.tap("Begin");
  await page.goto(`${player.url}#/games`);
  await expect(player.button(/^The Long Quiet/)).toContainText("The Sealed Doors · Round 1");
});

test("with the map off the prompt leaves range to the table, in one row", async ({ page, player }) => {
  await player.start();
  await player.toggle("Real die");
  for (const face of [1, 2, 3, 4]) {
    await player.roll(face);
    const [first, last] = [player.button(/^Pilot/), player.button("No one out of range")];
    expect((await last.boundingBox()).y).toBe((await first.boundingBox()).y);
    await player.tap("Undo");
  }
  await player.tap("Menu", "How it works");
  await expect(page.getByRole("dialog")).toContainText("With the map off, the table checks range");
});

test("a result tells a move before the attack that follows it", async ({ player }) => {
  const pack = starter();
  const { effects } = pack.roles.find(({ name }) => name === "Mover").actions.cherry;
  effects.unshift({ do: "move", toward: "hero" });
  await player.startPack(pack);
  await player.toggle("Real die");
  await player.round(2);
  await expect(player.row("Mutant 1").locator(".detail")).toHaveText(
    /^Move toward the nearest hero\. (Hit|Miss)/,
  );
});

test("on a short phone the whole map is in view, and the results are one tap away", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await player.start();
  await player.toggle("Use the map", "One tap a phase");
  await player.tab("Map");
  await player.roll();
  await expect(page.locator(".map")).toBeInViewport({ ratio: 0.99 });
  await player.tap("Last results");
  await expect(page.locator(".board h2")).toContainText("Roll 1");
  await player.tap("Next odds");
  await player.tab("Map");
  await player.tap("Last results");
  await expect(page.locator(".board h2")).toContainText("Roll 1");
});

test("an open encounter is highlighted only while a hero is there", async ({ player }) => {
  const pack = starter();
  pack.scenes[0].encounters = [{ encounter: "thicket", section: 8 }];
  await player.startPack(pack);
  await player.toggle("Use the map", "One tap a phase", "Real die");
  await player.tab("Map");
  await player.roll(3);
  await expect(player.button("Thicket")).not.toHaveClass(/suggested/);
  await player.move(["Pilot"], 8);
  await expect(player.button("Thicket")).toHaveClass(/suggested/);
});

test("a hit takes two taps, and its cube arrives with its cause", async ({ page, player }) => {
  await player.start();
  await player.tap("Hero hits enemy");
  await player.choose(/^A Mutant 1/);
  await expect(page.locator(".slot.new")).toHaveAccessibleName("Mutant 1, slot 4: Rosebud Cherry");
  await expect(page.locator(".prompt")).toContainText("Enraged");
  expect(await player.log()).toMatch(
    /Mutant 1 is hit[^]*Cue for Mutant 1: Enraged[^]*gains Rosebud Cherry in slot 4/,
  );
});

test("the scene scales to the party, and a condition counts down on it", async ({ page, player }) => {
  await player.start();
  await player.tab("Party");
  await player.tap(/^Marine/, "Remove from play", /^Pilot/);
  await page.getByRole("switch", { name: "Winded" }).click();
  await player.tap("Close");
  await expect(player.button(/^Pilot/)).toContainText(/Fortitude 2.*Winded · 2 rounds/);
  await player.tab("Board");
  await expect(page.locator(".row")).toHaveCount(6);
  await player.toggle("Real die");
  await player.round(3);
  await player.tab("Party");
  await expect(player.button(/^Pilot/)).toContainText("Winded · 1 round");
});

test("a closed way is explained, and can be overruled", async ({ page, player }) => {
  await player.start();
  await player.tab("Map");
  await player.tap("Use the map");
  await player.button(/^Section 8/).press("Enter");
  await page.getByRole("switch", { name: "Block link 7–8" }).click();
  await player.tap("Close");
  await player.move(["Pilot"], 8);
  await expect(page.locator(".prompt")).toContainText("There is no open way: link 7–8 is blocked.");
  await player.tap("Put there anyway");
  await expect(player.button(/^Section 8/)).toHaveAccessibleName(/Holds 6: Pilot\. Blocked from section 7/);
  await player.tap(/^Medic, in/, "Open card");
  await page.getByRole("textbox", { name: "Section" }).fill("8");
  await page.keyboard.press("Enter");
  await player.tap("Close");
  await expect(player.button(/^Section 8/)).toHaveAccessibleName(/Pilot, Medic/);
});

test("a map of thirty sections is crossed by keyboard on a phone", async ({ page, player }) => {
  const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
  const map = {
    sections: numbers.map((number) => ({
      number,
      capacity: 4,
      at: [(number - 1) % 5, Math.floor((number - 1) / 5)],
    })),
    links: numbers.flatMap((it) => [...(it % 5 ? [[it, it + 1]] : []), ...(it <= 25 ? [[it, it + 5]] : [])]),
    start: [1],
  };
  await player.startPack({ ...starter(), episodes: [], scenes: [{ id: "maze", name: "Maze", map }] });
  await page.keyboard.press("m");
  await player.button("Use the map").press("Enter");
  await player.tap("Whole map");
  for (const section of [1, 30])
    await expect(player.button(new RegExp(`^Section ${section}\\.`))).toBeInViewport({ ratio: 0.99 });
  await player.tap("Whole map");
  await player.button(/^Pilot, in/).press("Enter");
  await player.button(/^Move to section 1\./).focus();
  for (const key of [...Array(4).fill("ArrowRight"), ...Array(5).fill("ArrowDown")])
    await page.keyboard.press(key);
  await expect(
    player.button(/^Move to section 30\. Holds 4, empty\. Leads to sections 25 and 29/),
  ).toBeFocused();
  await expect(page.locator(":focus")).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Pilot moves 1" })).toContainText("30");
  expect((await player.button(/^Pilot, .*has moved/).boundingBox()).width).toBeGreaterThanOrEqual(39);
});

test("heroes with like names get markers that differ", async ({ page, player }) => {
  await player.start();
  await player.tab("Party");
  for (const name of ["Mark", "Maria"]) {
    await player.tap("Add hero");
    await page.getByLabel("Name").fill(name);
    await player.tap("Add to the party");
  }
  await player.tab("Map");
  await expect(page.locator(".friend .art-icon text")).toHaveText(["Mr", "Mi"]);
});
