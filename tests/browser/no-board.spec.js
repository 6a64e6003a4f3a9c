// Play without a board: the heroes' turns, the futures, and the enemy phase as a scene.

import { readFileSync } from "node:fs";

import { expect, starter, test } from "./table.js";

/** How many links each section of the first scene is from the lift. */
const TO_LIFT = { 1: 4, 2: 3, 3: 3, 4: 2, 5: 3, 6: 2, 7: 1, 8: 0 };

const strip = (player) => player.page.getByRole("group", { name: "Party" });
const hero = (player, name) => strip(player).getByRole("button", { name: new RegExp(`^${name},`) });
const inTurn = (player) => strip(player).getByRole("button", { pressed: true });
const caption = (player) => player.page.locator(".caption");
const labels = (player, selector) => player.page.locator(`${selector} > title`).allTextContents();
const sectionIn = (label) => Number(label.match(/section (\d+)/)[1]);

/** Counts the taps that reach the page from now on. */
async function countTaps({ page }) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}

async function startWithoutBoard(player, pack) {
  await player.import(Buffer.from(JSON.stringify(pack)));
  await player.choose("Play without a board");
  await player.tap("Begin");
}

/** Takes the first option of each passage that is up. */
async function readOn(player) {
  const option = player.page.locator(".passage .ways [aria-disabled=false]").first();
  const outcome = player.page.getByRole("dialog", { name: /^(?!Scene (won|lost))/ });
  while (await option.isVisible()) {
    await option.click();
    if (await outcome.isVisible()) await player.tap("Close");
  }
}

/** Makes for the lift, and attacks whoever is in the way. It taps only what is lit or framed. */
async function takeTurn(player, name) {
  const { page } = player;
  const isOver = () => page.getByRole("dialog").isVisible();
  const tapFor = async (control) => {
    await control.click();
    await readOn(player);
  };
  const pick = async () => {
    if ((await hero(player, name).getAttribute("aria-pressed")) === "false") await hero(player, name).click();
  };
  const advance = async () => {
    await pick();
    const here = sectionIn(await player.marker(name).locator("> title").textContent());
    const next = (await labels(player, ".floor.lit"))
      .map(sectionIn)
      .find((to) => TO_LIFT[to] < TO_LIFT[here]);
    if (next) await player.tapSection(next);
    await readOn(player);
    return next;
  };
  const hasMoved = await advance();
  if (await isOver()) return;
  await pick();
  const door = player.button(/^Sealed Door/);
  const targets = (await labels(player, ".token.target")).sort(
    (one, other) => sectionIn(other) - sectionIn(one),
  );
  const canAct = (await hero(player, name).getAttribute("aria-label")).includes("1 action left");
  if (!hasMoved && canAct && (await door.isVisible())) {
    await door.click();
    await player.tap("Attempt", "Close");
  } else if (targets.length) {
    await tapFor(player.marker(targets[0].split(",")[0]));
  }
  if (!hasMoved && !(await isOver())) await advance();
}

/** Plays the scene to its end, and gives the number of rounds. */
async function playScene(player) {
  const isOver = () => player.page.getByRole("dialog").isVisible();
  for (let round = 1; ; round++) {
    const waiting = (await labels(player, ".token:has(.friend)")).filter((label) => sectionIn(label) !== 8);
    waiting.sort((one, other) => TO_LIFT[sectionIn(one)] - TO_LIFT[sectionIn(other)]);
    for (const label of waiting) {
      await takeTurn(player, label.split(",")[0]);
      if (await isOver()) return round;
    }
    await player.roll();
    if (await player.button("Roll anyway").isVisible()) await player.tap("Roll anyway");
    await player.tap("Skip");
    await readOn(player);
    if (await isOver()) return round;
  }
}

test("the first scene is won by legal moves, in few taps", async ({ page, player }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await player.startWithoutBoard();
  const taps = await countTaps(player);
  let [before, rounds] = [0, await playScene(player)];
  // It is a race that can be lost, and these heroes are not clever.
  while (await page.getByRole("dialog", { name: "Scene lost" }).isVisible()) {
    await player.tap("Restart scene", "Begin");
    [before, rounds] = [await taps(), await playScene(player)];
  }
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Scene won");
  const count = (await taps()) - before;
  console.log(`The first scene was won in ${rounds} rounds and ${count} taps.`);
  expect(count / rounds).toBeLessThanOrEqual(14);
  await player.tap("Close");
  await player.tab("Log");
  for (const more of await player.button("Show earlier rounds").all()) await more.click();
  await expect(page.getByRole("log")).toContainText("Pilot moves 1");
  await expect(page.getByRole("log")).not.toContainText(/overrule/i);
});

test("a round in which four heroes each move and attack takes nine taps", async ({ page, player }) => {
  const pack = starter();
  pack.scenes[0].map.sections[1].capacity = 6;
  await page.clock.install();
  await startWithoutBoard(player, pack);
  const taps = await countTaps(player);
  for (const name of ["Pilot", "Medic", "Engineer", "Marine"]) {
    await expect(inTurn(player)).toHaveAccessibleName(new RegExp(`^${name}, 1 move and 1 action left`));
    await player.tapSection(2);
    await expect(player.marker("Brute 1")).toHaveAccessibleName(/\d+% with Zap/);
    await player.marker("Brute 1").click();
    await expect(caption(player)).toContainText(`${name} uses Zap`);
  }
  await expect(inTurn(player)).toHaveCount(0);
  await player.roll();
  await expect(async () => {
    await page.clock.fastForward(3000);
    await expect(player.button("Replay")).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await player.expectRound(2);
  expect(await taps()).toBe(9);
});

test("the five-tap win is refused with its reason, and an overrule is logged", async ({ page, player }) => {
  await player.startWithoutBoard();
  for (const name of ["Medic", "Engineer", "Marine", "Pilot"]) await player.marker(name).click();
  await player.tapSection(8);
  await expect(caption(player)).toContainText("Section 8 is 4 moves away, and Pilot has 1 move left.");
  await expect(player.button(/^Section 8/)).toHaveAccessibleName(/Holds 6, empty/);

  await player.tap("Overrule", "Do it anyway");
  await expect(player.marker("Pilot")).toHaveAccessibleName(/in section 8/);
  await player.tab("Log");
  await expect(page.getByRole("log")).toContainText("Overruled: Section 8 is 4 moves away");
});

test("every bundled map fits a short phone, and nothing moves or covers it", async ({ page, player }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await player.startWithoutBoard();
  await player.tap("No more hints");
  for (const name of ["starter", "fantasy"]) {
    const pack = JSON.parse(readFileSync(`public/packs/${name}.json`, "utf8"));
    for (const scene of pack.scenes) {
      await page.goto(`${player.url}#/games`);
      if (name === "fantasy") await player.tap("Fantasy");
      await player.button(`Share ${pack.scenes[0].name}`).waitFor();
      for (const folded of await page.locator("details:not([open]) > summary").all()) await folded.click();
      await player.tap(new RegExp(`^Start ${scene.name}`), "Begin");
      await readOn(player);
      const place = await page.locator(".map").boundingBox();
      expect(place.y + place.height, scene.name).toBeLessThanOrEqual(
        (await page.locator(".dock").boundingBox()).y,
      );
      expect(await page.locator(".drawing").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
      expect((await page.locator(".token .reach").first().boundingBox()).width).toBeGreaterThanOrEqual(34);
      await player.roll();
      expect(await page.locator(".map").boundingBox(), scene.name).toEqual(place);
    }
  }
});

test("a face shows the same future on the markers, the map and the board", async ({ page, player }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.startWithoutBoard();
  const danger = player.marker("Pilot").locator(".pill");
  const atTheAirlock = parseInt(await danger.textContent());
  await player.tapSection(2);
  await expect
    .poll(async () => parseInt((await danger.textContent()).replace("≈", "")))
    .toBeGreaterThan(atTheAirlock);

  await player.tap(/^If the die shows 2 /);
  await expect(player.row("Mutant 1")).toContainText(/Throw.*Attacks .*Pilot/);
  await expect(page.locator(".row", { hasText: "Attacks" })).toHaveCount(1);
  // Its targets stand in two sections.
  await expect(page.locator(".arrow.attacks")).toHaveCount(2);
  await expect(caption(player)).toContainText(`Pilot ${await danger.textContent()}`);
  await expect(player.marker("Mutant 1").locator(".picked")).toHaveCount(1);

  await player.toggle("Hide the odds");
  await expect(page.locator(".play")).not.toContainText("%");
  await expect(page.locator(".arrow")).toHaveCount(0);
});

test("the phase is saved before it is shown, and can be paused, stepped, skipped and replayed", async ({
  page,
  player,
}) => {
  await player.startWithoutBoard();
  await player.tapSection(2);
  await player.tap("Roll", "Pause");
  const spotlight = page.locator(".spotlight");
  while (!(await page.locator(".blow").count())) await player.tap("Next");
  await expect(spotlight).toContainText(/ is (angry|focused|afraid|loyal).*(Hit|Miss).* vs /);
  await expect(page.locator(".drawn.turned")).toBeVisible();
  await player.expectRound(1);

  await page.reload();
  await player.expectRound(2);
  await player.tap("Replay");
  await expect(spotlight).toContainText("1 of 7");
  await player.tap("Skip");
  await expect(inTurn(player)).toBeVisible();
  await player.tap("Undo");
  await expect(hero(player, "Pilot")).toHaveAccessibleName(/no move and 1 action left/);
});

test("a thumb that keeps tapping Next does not roll again", async ({ page, player }) => {
  await player.startWithoutBoard();
  const { x, y, width, height } = await player.button("Roll").boundingBox();
  for (let tap = 0; tap < 24; tap++) await page.mouse.click(x + width / 2, y + height / 2);
  await player.expectRound(2);
  await expect(page.locator("#undo")).toContainText("Roll for round 1");
});

test("the next scene has its own map, and a choice shows its outcome", async ({ page, player }) => {
  await player.startWithoutBoard();
  await player.tap("Overrule", "We won");
  await player.choose("Next scene");
  await player.tap("Begin");
  await expect(page.locator(".floor .place").first()).toHaveText("1 Lift");
  await player.tap("Overrule", "We won");
  await player.choose("Next scene");
  await player.tap("Begin", "Roll", "Skip", /^Give the antidote/);
  await expect(page.getByRole("dialog", { name: "Give the antidote" })).toContainText("Sprout");
  await player.tap("Close");
  await player.tab("Log");
  await player.tap("Journal");
  await expect(page.getByRole("dialog")).toContainText("her name is Sprout");
});

test("the hints come one at a time, and can be dismissed for good", async ({ page, player }) => {
  await player.startWithoutBoard();
  const hint = page.locator(".coach b");
  await expect(hint).toHaveText("Move.");
  await player.tapSection(2);
  await expect(hint).toHaveText("Act.");
  await player.marker("Brute 1").click();
  await expect(hint).toHaveText("Read the cubes.");
  await player.tap(/^If the die shows 1/);
  await expect(hint).toHaveText("Roll.");
  await player.tap("No more hints", "Menu", "Games", /^Start The Cargo Deck/, "Begin");
  await expect(inTurn(player)).toBeVisible();
  await expect(hint).toHaveCount(0);
});

test("a round is played by keyboard, and each step is announced", async ({ page, player }) => {
  await player.startWithoutBoard();
  const said = page.locator("body > .announcer");
  await page.keyboard.press("2");
  await expect(said).toContainText("Medic has 1 move and 1 action left");
  await player.button(/^Section 1\./).focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(said).toContainText("Medic moves 1");
  await player.marker("Brute 1").press("Space");
  await expect(said).toContainText("Medic uses Zap");
  await page.keyboard.press("r");
  await expect(said).toContainText("Warden 1");
  await page.keyboard.press("a");
  await player.expectRound(2);
});

test("a game changes from one way to the other", async ({ page, player }) => {
  await player.start();
  await player.round();
  await player.toggle("Play without a board");
  await expect(inTurn(player)).toHaveAccessibleName(/^Pilot/);
  await expect(page.locator(".token")).toHaveCount(11);
  await player.toggle("Play without a board");
  await expect(player.button("Hero hits enemy")).toBeVisible();
  await player.expectRound(2);
});

test("a scene without a map lines its figures up", async ({ page, player }) => {
  const scenes = [{ id: "brawl", name: "Brawl", enemies: [{ enemy: "brute" }, { enemy: "slinger" }] }];
  await startWithoutBoard(player, { ...starter(), episodes: [], scenes });
  await player.marker("Slinger 1").click();
  await expect(caption(player)).toContainText("Pilot uses Zap");
  await expect(inTurn(player)).toHaveAccessibleName(/^Medic/);
  await expect(page.locator(".floor")).toHaveCount(0);
});

test("sounds and vibration are off until they are asked for", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("vibration") > 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.felt.push("sound");
  });
  const felt = () => page.evaluate(() => [...new Set(window.felt.splice(0))]);
  await player.startWithoutBoard();
  await player.tap("Roll", "Skip");
  expect(await felt()).toEqual([]);
  await player.toggle("Sounds", "Vibration");
  await felt();
  await player.tap("Roll", "Roll anyway");
  await expect.poll(felt).toEqual(["sound", "vibration"]);
});

test("a game fetches only its own icons, and has them offline", async ({
  context,
  faults,
  page,
  player,
  site,
}) => {
  const pack = JSON.parse(
    readFileSync("public/packs/template.json", "utf8").replace(/"icon": "[\w-]+"/g, '"icon": "acorn"'),
  );
  pack.enemies[0].icon = "zigzag-leaf";
  const fetched = new Set();
  page.on("request", (request) => fetched.add(request.url().match(/art\/(.*)\.txt/)?.[1]));
  await startWithoutBoard(player, pack);
  await expect(page.locator(".foe .art-icon path").first()).toBeVisible();
  await player.offlineIsReady();
  expect([...fetched].filter(Boolean).sort()).toEqual(["acorn", "zigzag-leaf"]);

  site.stop();
  await context.setOffline(true);
  await page.reload();
  await expect(page.locator(".foe .art-icon path").first()).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.includes("net::ERR"))).toEqual([]);
});
