// The Studio between reloads, tabs, trials and links.

import { expect, Player, starter, test } from "./table.js";

const name = (page) => page.getByLabel("Name", { exact: true }).first();
const sheet = (page) => page.getByRole("dialog");
const games = (player) => player.button(/^Rename, export/);
const linkOf = (page) => sheet(page).getByLabel("Link", { exact: true }).inputValue();
const file = (pack) => Buffer.from(JSON.stringify(pack));

/** Opens a new draft at one of its pages, and gives the draft's own address. */
async function open(player, rest) {
  await player.page.goto(`${player.url}#/studio`);
  await player.tap(/^Small template/);
  await player.button("No problems").waitFor();
  const home = player.page.url();
  await player.page.goto(`${home}/${rest}`);
  return home;
}

/** Waits until IndexedDB holds `text` under a key that starts with `prefix`. */
function isMirrored(page, prefix, text) {
  const read = (prefix) =>
    new Promise((resolve) => {
      indexedDB.open("understudy:mirror").onsuccess = ({ target }) => {
        const pieces = target.result.transaction("pieces").objectStore("pieces");
        pieces.getAll(IDBKeyRange.bound(prefix, `${prefix}~`)).onsuccess = (event) =>
          resolve(event.target.result.join());
      };
    });
  return expect.poll(() => page.evaluate(read, prefix)).toContain(text);
}

test("undo and redo outlive a reload, and take no room in localStorage", async ({ page, player }) => {
  await open(player, "enemies/0");
  await name(page).fill("Goblin");
  await isMirrored(page, "undo:", "Bandit");
  await page.reload();
  await player.tap("Undo");
  await expect(name(page)).toHaveValue("Bandit");
  await isMirrored(page, "undo:", "Goblin");
  await page.reload();
  await player.tap("Redo");
  await expect(name(page)).toHaveValue("Goblin");
  expect(Object.keys(await player.stored()).filter((key) => key.includes("undo"))).toEqual([]);
});

test("with localStorage full, each of two tabs is told of the other's edit", async ({
  context,
  page,
  player,
}) => {
  await open(player, "enemies/0");
  const other = new Player(await context.newPage(), player.url);
  await other.page.goto(page.url());
  await expect(name(other.page)).toHaveValue("Bandit");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await name(page).fill("Goblin of the long name");
  await expect(name(other.page)).toHaveValue("Goblin of the long name");
  await expect(other.page.locator(".toast")).toContainText("changed elsewhere");
  await name(other.page).fill("Hobgoblin of the longer name");
  await expect(name(page)).toHaveValue("Hobgoblin of the longer name");
  await player.tap("Undo");
  await expect(name(other.page)).toHaveValue("Goblin of the long name");
});

test("a renamed scene restarts with its edits", async ({ page, player }) => {
  const home = await open(player, "scenes/0");
  await player.tap(/^Try this scene/);
  await player.expectRound(1);
  await page.goto(`${home}/scenes/0`);
  await name(page).fill("Night raid");
  await player.tap("Back to the game", "Restart with my edits");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Night raid");
});

test("a new trial replaces an idle one, but none that was entered into or exported", async ({
  page,
  player,
}) => {
  const home = await open(player, "");
  const tryAgain = async (count) => {
    await page.goto(home);
    await player.tap(/^Try this scene/);
    await player.expectRound(1);
    await page.goto(`${player.url}#/games`);
    await expect(games(player)).toHaveCount(count);
  };
  await tryAgain(1);
  await tryAgain(1);
  await games(player).click();
  await player.download("Export this game");
  await tryAgain(2);
  await page.goto(`${player.url}#/`);
  await player.toggle("Real die");
  await player.roll(1);
  await tryAgain(3);
});

test("an action's name follows its attack, and warnings are listed beside errors", async ({
  page,
  player,
}) => {
  const home = await open(player, "enemies/0");
  await player.tap(/^Red.*Jab|^Jab/);
  const action = page.locator('[data-at="enemies[0].actions.red"]').first();
  await action.getByRole("button", { name: /^Attack/ }).click();
  await action.getByLabel("Attack", { exact: true }).selectOption("Haymaker");
  await expect(action.getByLabel("Name")).toHaveValue("Haymaker");
  await page.goto(`${home}/roles/0`);
  await player.tap("Add attack");
  await page.getByLabel("Range in links").fill("far");
  await player.tap("1 error");
  await expect(sheet(page)).toContainText(/whole number.*New attack has no effects/);
});

test("a link that is opened again after Keep both adds no pack", async ({ friend, player }) => {
  await player.import(file({ ...starter(), id: "heist", name: "Heist", about: "Theirs" }));
  await player.tap("Add to my packs", "Share");
  const link = await linkOf(player.page);
  await friend.import(file({ ...starter(), id: "heist", name: "Heist" }));
  await friend.tap("Add to my packs");
  for (let time = 0; time < 3; time++) {
    await friend.page.goto(link);
    await expect(friend.button("Keep both")).toHaveCount(time === 0 ? 1 : 0);
    await friend.choose("Play with a board");
    await friend.expectRound(1);
  }
  expect(Object.keys(await friend.stored()).filter((key) => key.includes("own:"))).toHaveLength(2);
});

test.describe("with a base that never arrives", () => {
  test.use({ serviceWorkers: "block" });

  test("Share offers a file and then a longer link, and a link says why it waits in vain", async ({
    page,
    player,
  }) => {
    await page.clock.install();
    await page.goto(`${player.url}#/games`);
    await player.tap("Share");
    const short = await linkOf(page);
    await player.tap("Close");
    await page.route("**/bases/*", () => {});
    await player.tap("Share");
    expect(JSON.parse(await player.download("Save as a file"))).toEqual(starter());
    await expect(sheet(page)).toContainText("Discord");
    await page.goto(short);
    await expect(sheet(page)).toContainText("Opening the link");
    await page.clock.fastForward(15_000);
    await expect(sheet(page)).toContainText("Check your connection");
  });
});

test("a printed page is as wide as its paper, whatever the window", async ({ page, player }) => {
  await open(player, "print");
  await expect(page.getByText("Print with no margins")).toBeVisible();
  await player.tap("A4");
  await page.emulateMedia({ media: "print" });
  const { width } = await page.locator(".p-page").first().boundingBox();
  expect((width * 25.4) / 96).toBeCloseTo(210, 1);
});
