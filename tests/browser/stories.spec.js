// Passages, clocks, difficulties, branches, the journal and the record, with a small pack of their own.

import { readFileSync } from "node:fs";

import { faultsOfScreen } from "./audit.js";
import { expect, test } from "./table.js";

const lighthouse = () => JSON.parse(readFileSync("tests/inputs/lighthouse.json", "utf8"));

const passage = (page) => page.getByRole("article");
const option = (page, name) => passage(page).getByRole("button", { name });
const sheet = (page) => page.getByRole("dialog");
const record = (page) => page.getByRole("region", { name: "Your record" });

async function openGames(player) {
  await player.page.goto(`${player.url}#/games`);
  await player.tap("The Lighthouse");
}

/** A browser whose voices are these, and which notes what it is asked to say. */
function withVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    let queue = [];
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => (window.areVoicesListed ? voices : []),
      speak(utterance) {
        queue.push(utterance);
        window.said.push(`${utterance.voice.name}: ${utterance.text}`);
      },
      cancel() {
        queue.forEach((utterance) => utterance.onerror());
        queue = [];
      },
    });
    Object.defineProperty(synthesis, "speaking", { get: () => queue.length > 0 });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
  }, voices);
}

function listVoices(page) {
  return page.evaluate(() => {
    window.areVoicesListed = true;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
}

test("a passage waits across a reload, can be put aside, and Undo takes a choice back", async ({
  page,
  player,
}) => {
  await player.startPack(lighthouse());
  const undo = await player.button("Undo").boundingBox();
  await player.tap("More…");
  await player.choose(/^Knock/);
  await expect(passage(page).getByRole("heading")).toBeFocused();
  await expect(passage(page)).toContainText("Scout knows that tune.");
  await expect(option(page, "Sound the shell Needs the Old Shell")).toBeDisabled();
  await expect(option(page, /Remind|Continue/)).toHaveCount(0);
  expect(await player.button("Undo").boundingBox()).toEqual(undo);

  const before = await passage(page).ariaSnapshot();
  await page.reload();
  expect(await passage(page).ariaSnapshot()).toEqual(before);

  await player.tap("Look at the table");
  await expect(player.row("Crab 1")).toBeVisible();
  await expect(player.button("Roll")).toBeDisabled();
  await player.tap("Back to the story", /^Answer the song/);
  await expect(passage(page)).toContainText("Tide goes from 0 to 1");
  await expect(player.button("Tide 1 of 4")).toBeVisible();
  await player.tap("Undo");
  expect(await passage(page).ariaSnapshot()).toEqual(before);
  await expect(player.button("Tide 0 of 4")).toBeVisible();
});

test("keys answer a passage and a question in mid-phase", async ({ page, player }) => {
  await player.startPack(lighthouse());
  await player.toggle("Real die");
  await page.keyboard.press("3");
  await expect(page.getByRole("status")).toContainText("A voice behind the door waits for your choice.");
  await page.keyboard.press("s");
  await expect(player.row("Crab 1")).toHaveAttribute("aria-current", "step");
  await player.tap("Back to the story");
  await expect(passage(page)).toBeVisible();
  await page.keyboard.press("1");
  await expect(option(page, "Continue")).toBeVisible();
  await page.keyboard.press("c");
  await player.expectRound(2);

  await player.roll(2);
  await expect(page.getByRole("group", { name: /Crab 1.*\?$/ })).toBeVisible();
  await page.keyboard.press("1");
  await expect(page.locator(".prompt")).toContainText("Prefers the nearest");
  await player.tap("Undo");
  await expect(player.button("No")).toBeVisible();
  await page.keyboard.press("n");
  await player.expectRound(3);
});

test("a double tap on an option does not turn the next page", async ({ page, player }) => {
  const pack = lighthouse();
  pack.passages[0].options = [pack.passages[0].options[0]];
  await player.startPack(pack);
  await player.tap("More…");
  await player.choose(/^Knock/);
  const { x, y, height } = await option(page, "Answer the song").boundingBox();
  await page.mouse.click(x + 50, y + height - 10);
  await expect(option(page, "Continue")).toBeVisible();
  await page.evaluate(() => (window.tapGap = 100));
  await page.mouse.click(x + 50, y + height - 10);
  await expect(page.locator("#undo")).toContainText("Answer the song");
  await page.evaluate(() => (window.tapGap = 1000));
  await page.mouse.click(x + 50, y + height - 10);
  await expect(passage(page)).toHaveCount(0);
});

test("a local voice reads the page, and stops when it is turned", async ({ page, player }) => {
  await withVoices(page, [
    { name: "Remote", lang: "en-GB", localService: false, default: true },
    { name: "German", lang: "de-DE", localService: true, default: false },
    { name: "English", lang: "en-US", localService: true, default: false },
  ]);
  await player.startPack(lighthouse());
  await player.tap("More…");
  await player.choose(/^Knock/);
  await expect(passage(page)).toBeVisible();
  await expect(player.button("Read aloud")).toHaveCount(0);
  await listVoices(page);
  await player.tap("Read aloud");
  const said = await page.evaluate(() => window.said);
  expect([said[0], said.at(-1)]).toEqual(["English: A voice behind the door", "English: Walk on"]);
  await player.tap("Stop", "Read aloud");
  await expect(player.button("Stop")).toBeVisible();
  await player.tap("Walk on");
  await expect.poll(() => page.evaluate(() => speechSynthesis.speaking)).toBe(false);
});

test("a clock is corrected by hand, says why it moved, and gives way to its passage", async ({
  page,
  player,
}) => {
  await player.startPack(lighthouse());
  await player.toggle("Real die");
  await player.roll(4);
  await player.tap("Tide 1 of 4", "Raise Tide");
  await expect(sheet(page).getByRole("listitem")).toHaveText([
    "The table sets Tide from 1 to 2.",
    "Tide goes from 0 to 1: Crab 1, Dig.",
  ]);
  await expect(sheet(page).getByText("Promise")).toBeHidden();
  await player.tap("Raise Tide");
  await expect(sheet(page)).toBeHidden();
  await expect(passage(page).getByRole("heading")).toHaveText("The water rises");
  await expect(passage(page).getByRole("heading")).toBeFocused();
});

test("the difficulty is chosen on the Games screen, before the first roll and after a loss", async ({
  page,
  player,
}) => {
  await player.startPack(lighthouse());
  await openGames(player);
  await expect(player.button("Fair")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Storm", /^Start The Shore/);
  await expect(page.locator(".round")).toHaveText("Round 1/5");
  await expect(player.button("Tide 1 of 4")).toBeVisible();
  await player.tap("Difficulty: Storm", /^Calm/);
  await expect(page.locator(".round")).toHaveText("Round 1/8");
  await player.tap("Story and set-up", "Fair");
  await expect(sheet(page)).toContainText("round 6");
  await player.tap("Begin");
  await player.toggle("Real die");
  await player.roll(4);
  await expect(player.button(/^Difficulty/)).toHaveCount(0);
  await player.tap("More…", "We lost", "Calm", "Restart scene", "Begin");
  await expect(page.locator(".round")).toHaveText("Round 1/8");
});

test("a loss leads on, an answer ends the episode, and the journal tells it all", async ({
  page,
  player,
}) => {
  await player.startPack(lighthouse());
  await player.tap("More…");
  await player.choose(/^Knock/);
  await player.tap("Walk on", "More…", "We lost");
  await expect(sheet(page)).toContainText("The story goes on from this defeat.");
  await player.choose("Next scene");
  await expect(sheet(page).getByRole("heading", { name: "The Cellar" })).toBeVisible();
  await expect(page.locator(".passage")).toHaveCount(0);
  await player.tap("Begin", "Continue", "More…", "We won");
  await player.choose("Next scene");
  await expect(sheet(page)).toBeHidden();
  await player.tap("No");
  await expect(sheet(page).getByRole("heading", { name: "Episode complete" })).toBeVisible();
  await player.choose("Journal");
  await expect(page.locator(".chapter")).toHaveText([
    /three nights.*wet rope.*You chose: Walk on.*The sea takes you/s,
    /The Cellar.*Cold water.*The hatch gives/s,
  ]);
});

test("the record outlives its game, follows Undo and names no other ending", async ({ page, player }) => {
  await player.startPack(lighthouse());
  await player.tap("More…", "We lost", "Close", "Undo", "More…", "We won");
  await player.choose("Next scene");
  await player.tap("Begin", /^More/);
  await player.choose(/^Reach the lamp/);
  await player.tap("Light it", "Close", "Undo", "Leave it dark");
  await expect(sheet(page)).toContainText("Episode complete");
  await openGames(player);
  await player.tap(/^Rename, export/, "Delete", "Delete for good");
  await page.reload();
  await player.tap("The Lighthouse");
  await expect(record(page).getByRole("listitem")).toHaveText([
    "The Shore Won · Fair",
    "The Lamp Room Won · Fair",
    "The Lamp Room: Leave it dark Won · Fair",
  ]);
});

test("a simulated game leaves no record", async ({ page, player }) => {
  await player.startPack(lighthouse());
  await player.tap("More…", "We won", "Close", "Undo");
  // As the Lab hands a trial over.
  await page.evaluate(() => {
    const draft = Object.keys(localStorage).find((key) => key.startsWith("understudy:own:"));
    localStorage["understudy:lab"] = `${localStorage["understudy:last"]} ${draft.split(":")[2]} Trial`;
  });
  await page.reload();
  await player.tap("Next step");
  await expect(page.locator(".prompt")).toContainText("The scene is won.");
  await openGames(player);
  await expect(player.button(/^Start The Shore/)).toBeVisible();
  await expect(record(page)).toHaveCount(0);
});

for (const [colorScheme, width, height, clocks] of [
  ["dark", 390, 844, 1],
  ["light", 320, 568, 5],
  ["light", 1280, 800, 3],
]) {
  test(`the story's screens pass axe and fit: ${colorScheme}, ${width}×${height}`, async ({
    page,
    player,
  }) => {
    const check = async (screen) => {
      expect.soft(await faultsOfScreen(page), screen).toEqual([]);
    };
    const pack = lighthouse();
    for (let clock = 1; clock < clocks; clock++) {
      pack.counters.push({
        id: `c${clock}`,
        name: `Lamp oil ${clock}`,
        start: 7,
        max: 10 ** clock - 1,
        shown: true,
      });
    }
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await withVoices(page, [{ name: "English", lang: "en", localService: true }]);
    await player.startPack(pack);
    await listVoices(page);
    await check("board");
    await player.tap("Difficulty: Fair");
    await check("difficulty");
    await player.tap("Close", "Story and set-up");
    await check("scene");
    await player.tap("Close");
    await player.toggle("Real die");
    await player.roll(2);
    await check("question");
    await player.tap("No");
    await player.roll(3);
    await check("passage");
    await player.tap("Look at the table");
    await check("aside");
    await player.tap("Back to the story", /^Answer the song/);
    await check("continue");
    await player.tap("Continue", "Tide 1 of 4");
    await check("counters");
    await player.tap("Close", "More…", "We lost");
    await check("summary");
    await player.choose("Journal");
    await check("journal");
    await openGames(player);
    await record(page).scrollIntoViewIfNeeded();
    await check("record");
  });
}
