import { faultsOfStudio } from "./audit.js";
import { exported, open, turnTo } from "./draft.js";
import { expect, Player, starter, test } from "./table.js";

const part = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });

test("a newcomer's enemy acts in a scene in under fifteen taps", async ({ page, player }) => {
  await page.addInitScript(() =>
    addEventListener("pointerdown", () => (window.taps = (window.taps ?? 0) + 1), true),
  );
  await page.goto(player.url);
  await page.getByRole("link", { name: /Studio/ }).click();
  await player.tap(/^Small template/);
  await part(page, "Enemies");
  await player.tap("New enemy");
  await expect(field(page, "Name").first()).toBeFocused();
  await page.keyboard.type("Goblin");
  await field(page, "Role").selectOption("Archer");
  await expect(page.locator(".toast")).toContainText("Jab is now Shot.");
  await player.tap("Add to Ambush", /^Try this scene/);
  await player.roll();
  await expect(player.row("Goblin 1")).toContainText(/Shot|Advance/);
  // Picking from a list is two taps on a phone, and none here.
  expect((await page.evaluate(() => window.taps)) + 2).toBeLessThan(15);
});

test("a pack that is built in the forms is played from its link in another profile", async ({
  browser,
  page,
  player,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(player);
  await part(page, "Cubes");
  await player.tap("New cube");
  await field(page, "Name").fill("Green <b>");
  await part(page, "Enemies");
  await page.keyboard.press("n");
  await field(page, "Name").first().fill("Witch");
  await player.tap("Add an action for Green <b>");
  const action = page.locator('[data-at^="enemies[1].actions.green"]').first();
  await action.getByLabel("Name").fill("Cackle");
  await action.getByLabel("Add an effect").selectOption("Say");
  await action.getByLabel("Text").fill("{self} laughs at you.");
  for (const slot of [1, 2, 3, 4]) await field(page, `Slot ${slot}`).selectOption("Green <b>");
  await expect(page.locator(".beside")).toContainText("Cackle");
  await player.tap("Add to Ambush", "Share");
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();

  const tester = new Player(await browser.newPage({ serviceWorkers: "block" }), player.url);
  const asked = [];
  tester.page.on("request", (request) => asked.push(request.url()));
  await tester.page.goto(link);
  await tester.choose("Play with a board");
  await tester.round();
  await expect(tester.row("Witch 1")).toContainText(/Cackle.*Witch 1 laughs at you\./);
  await expect(tester.button("Witch 1, slot 1: Green <b>")).toBeVisible();
  expect(asked.filter((url) => url.includes("studio"))).toEqual([]);
  await tester.page.close();
});

test("an error blocks play, survives a reload, and jumps to its field", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "roles/0");
  await player.tap(/^Haymaker/);
  await field(page, "Range in links").fill("far");
  await player.button("1 error").waitFor();
  await turnTo(page, "");
  await page.reload();
  await player.tap(/^Try this scene/);
  await player.choose(/whole number.*Brawler › Haymaker › Range in links/);
  await expect(field(page, "Range in links")).toBeFocused();
  await page.keyboard.type("2");
  await player.button("No problems").waitFor();
  await page.keyboard.press("Control+Enter");
  await player.expectRound(1);
});

test("a warning is listed and does not block play", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "cubes");
  await player.tap("New cube", /^\d+ warning/);
  await expect(page.getByRole("dialog")).toContainText("New cube");
  await player.tap("Close", /^Try this scene/);
  await player.expectRound(1);
});

test("a rename keeps references, and a delete lists its uses and is undone whole", async ({
  page,
  player,
}) => {
  await open(player);
  await turnTo(page, "cubes/0");
  await field(page, "Name").fill("Crimson");
  const before = await exported(player);
  expect(before.enemies[0].actions.crimson.name).toBe("Jab");
  await turnTo(page, "cubes/0");
  await player.tap("Delete");
  await expect(page.getByRole("dialog")).toContainText("Enemies › Bandit › Jab");
  await player.tap("Delete them all");
  expect(JSON.stringify(await exported(player))).not.toContain("crimson");
  await page.keyboard.press("Control+z");
  await field(page, "Colour").waitFor();
  expect(await exported(player)).toEqual(before);
});

test("a histogram follows its deck, typed or pasted, and a table its weights", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "roles/1");
  await field(page, "Card 1, Shot").fill("4");
  await page.keyboard.press("Enter");
  await page.keyboard.type("4");
  await expect(page.getByRole("img", { name: "Shot: 4 of 4, 2 of 5" })).toBeVisible();
  await player.tap("Paste or import");
  await field(page, "Cells").fill("Shot\tCopies\n2\t3\nx\t1");
  await expect(player.button("Import")).toBeDisabled();
  await field(page, "Cells").fill("Shot\tCopies\n2\t3\n6\t1");
  await player.tap("Import");
  await expect(page.getByRole("img", { name: "Shot: 3 of 2, 1 of 6" })).toBeVisible();
  expect(String(await player.download("Export CSV"))).toMatch(/Shot,[^]*\n6,/);

  await turnTo(page, "tables");
  await player.tap("New table", "Add row");
  await field(page, "Row 2, weight").fill("3");
  await expect(page.locator(".weight").last()).toContainText("75% 3/4 · 3 times as likely");
});

test("the map editor places, links and colours sections", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "scenes/0");
  await player.tap(/^Map: No map/, "Empty place, column 1, row 1", /^\d+ warning/, "Close");
  await player.tap("Link", /^Section 2/, /^Section 4/, "Sight", "Teal", /^Section 4/);
  await player.button("No problems").waitFor();
  const { map } = (await exported(player)).scenes[0];
  expect(map.sections[3]).toEqual({ number: 4, capacity: 6, at: [1, 1], sight: ["teal"] });
  expect(map.links).toContainEqual([2, 4]);
});

test("a drawn map shows its goal and is on in the trial, to which the editor leads back", async ({
  page,
  player,
}) => {
  await open(player);
  await expect(page.locator(".first-steps")).toContainText("Make an enemy");
  await expect(page.getByRole("link", { name: /^Enemies/ })).toBeInViewport({ ratio: 1 });
  await expect(player.button("Back to the game")).toHaveCount(0);
  await turnTo(page, "scenes/0");
  await player.tap(/^Map: No map/);
  await page.locator('[data-at="scenes[0].win"] select').first().selectOption("Everyone reaches a section");
  await expect(player.button(/^Section 3 goal/)).toBeVisible();
  await expect(page.locator(".beside")).toContainText("Lose: every hero is down.");
  await player.tap(/^Try this scene/);
  await expect(page.locator(".play .title")).toContainText("Win: all the heroes are in section 3");
  await player.tap("Story and objective");
  await expect(page.getByRole("switch", { name: /^Use the map/ })).toBeChecked();
  await player.tap("Close");

  await page.getByRole("link", { name: "Edit in the Studio" }).click();
  await part(page, "Name and settings");
  await field(page, "Name").first().fill("Ours");
  await player.tap("Back to the game", "Restart with my edits", "Story and objective");
  await expect(page.getByRole("switch", { name: /^Use the map/ })).toBeChecked();
});

test("the pencil of any game of a draft has a way back to that game", async ({ page, player }) => {
  await player.startPack({ ...starter(), id: "mine" });
  await player.roll();
  const before = await player.view();
  await page.getByRole("link", { name: "Edit in the Studio" }).click();
  await page.getByRole("link", { name: "Start with the enemies" }).click();
  await player.tap("Back to the game");
  expect(await player.view()).toEqual(before);
});

test("a toast goes with its screen, or by itself", async ({ page, player }) => {
  const toast = page.locator(".toast");
  await open(player);
  await player.tap("Share", "Copy link");
  await expect(toast).toBeVisible();
  await player.tap("Close");
  await player.button("No problems").waitFor();
  await expect(toast).toHaveCount(0, { timeout: 2000 });
  await turnTo(page, "enemies/0");
  await field(page, "Role").selectOption("Archer");
  await expect(toast).toContainText("Jab is now Shot, Haymaker is now Shot.");
  await expect(toast).toHaveCount(0, { timeout: 10_000 });
});

test("a long list has all its rows soon after it opens", async ({ page, player }) => {
  const pack = starter();
  while (pack.enemies.length < 100) pack.enemies.push({ ...pack.enemies[0], id: `e${pack.enemies.length}` });
  await page.goto(player.url);
  await page.evaluate((text) => (localStorage["understudy:own:a"] = `1\n${text}`), JSON.stringify(pack));
  await page.goto(`${player.url}#/studio/a/enemies`);
  await expect(page.locator(".things .part")).toHaveCount(100);
});

test("a large picture is scaled down, and a file that is none is refused", async ({ page, player }) => {
  await open(player);
  await turnTo(page, "enemies/0");
  const choose = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.tap("Choose a picture")]);
    await chooser.setFiles({ name: "picture.png", mimeType: "image/png", buffer });
  };
  await choose(Buffer.from("not a picture"));
  await page.getByText("It is not a picture").waitFor();
  await choose(await page.screenshot());
  await expect(page.getByAltText("Its picture")).toHaveJSProperty("naturalWidth", 192);
  expect((await exported(player)).enemies[0].picture.length).toBeLessThanOrEqual(24_000);
});

test("a draft opens however broken, and keeps what no field can show", async ({ page, player }) => {
  const broken = {
    ...starter(),
    heroes: 7,
    extra: { kept: true },
    enemies: [null, { role: 3, cubes: "x", actions: [], default: { effects: [{ do: "dance" }] } }],
  };
  await page.goto(player.url);
  await page.evaluate((text) => {
    localStorage["understudy:own:a"] = `1\n${text}`;
    localStorage["understudy:own:b"] = `1\n${text.slice(0, 99)}`;
  }, JSON.stringify(broken));
  await page.goto(`${player.url}#/studio/a/enemies/1`);
  await expect(page.getByText("This holds the wrong kind of value.")).toHaveCount(2);
  await turnTo(page, "heroes");
  await page.getByText("This should be a list.").waitFor();
  expect(await exported(player)).toEqual(broken);
  await page.goto(`${player.url}#/studio/b`);
  expect(String(await player.download("Download it"))).toHaveLength(99);
});

test("the Studio is not fetched until it is opened, and then opens offline", async ({
  page,
  player,
  site,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.start();
  await player.offlineIsReady();
  expect(asked.filter((url) => url.includes("studio"))).toEqual([]);
  site.stop();
  await open(player, /^Copy The Long Quiet/);
  await page.keyboard.press("/");
  await page.keyboard.type("overseer");
  await page.keyboard.press("Enter");
  await expect(field(page, "Name").first()).toHaveValue("Overseer");
});

for (const [width, colorScheme] of [
  [390, "dark"],
  [1280, "light"],
]) {
  test(`every part's form fits ${width} px and passes axe in the ${colorScheme} theme`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    await open(player, /^Copy the fantasy/);
    const parts = await page
      .locator(".parts .part")
      .evaluateAll((links) => links.map((it) => it.hash.split("/")[3]));
    for (const rest of ["", "enemies", ...parts.map((it) => (it === "settings" ? it : `${it}/0`))]) {
      await turnTo(page, rest);
      const current = page.locator(".parts [aria-current]");
      if (rest) await expect(current).toHaveAttribute("href", new RegExp(`/${rest.split("/")[0]}$`));
      else await expect(current).toHaveCount(0);
      await page.evaluate(() => document.querySelector(".opener[aria-expanded=false]")?.click());
      expect(await faultsOfStudio(page), rest).toEqual([]);
    }
  });
}
