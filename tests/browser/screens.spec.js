import AxeBuilder from "@axe-core/playwright";

import { expect, starter, test } from "./table.js";

/** What is too small to tap, or sticks out of the page at the side. */
function misfits(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const name = (element) => element.ariaLabel ?? element.textContent;
    const small = [...scope.querySelectorAll("button, a, input, select, summary, [role=button]")].filter(
      (element) => {
        const { width, height } = element.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.9;
      },
    );
    const wide = [...scope.querySelectorAll("body, .scroll, .dock, .prompt, .thumb > *, .tabs > *")].filter(
      (element) => element.scrollWidth > element.clientWidth + 1,
    );
    return [...small.map((it) => `small: ${name(it)}`), ...wide.map((it) => `wide: ${it.className}`)];
  });
}

/** Visits every screen and sheet, and has `check` look at each. */
async function tour(player, check) {
  const { page } = player;
  const sheet = async (...taps) => {
    await player.tap(...taps);
    await check(String(taps.at(-1)));
    await player.tap("Close");
  };
  await page.goto(player.url);
  await player.button("Play").waitFor();
  await check("welcome");
  await sheet("How it works");
  await sheet("Install");
  await player.tap("Play");
  await check("forecast");
  await sheet("Mutant 1, slot 1: Cobalt");
  await sheet("Menu");
  await sheet("Menu", "Keys");
  await sheet("Menu", "Settings");
  await sheet("Menu", "Add enemy");
  await player.roll();
  await check("target");
  await player.tap("Resolve all");
  await check("results");
  await sheet(/^A Mutant 1/);
  await player.tab("Party");
  await check("party");
  await sheet(/^Pilot /);
  await sheet("Add hero");
  await player.tab("Decks");
  await check("decks");
  await sheet(/Wind-up/);
  await player.tab("Log");
  await check("log");
  await player.tab("Board");
  await sheet("Enemy hit");
  await sheet("Hero acts");
  await sheet("Hero acts", /^Zap/);
  await sheet("Hero acts", "Skills");
  await player.tap("Hero acts", "Items");
  await page.getByLabel("Add an item").selectOption({ index: 1 });
  await check("items");
  await sheet(/^Lullaby Gas/);
  await sheet("More…", "Encounters");
  await sheet("More…", "Encounters", /^Quick/);
  await sheet("More…", "Encounters", /^Thicket/, "Attempt");
  await sheet("More…", "Tables", /^Locker/, "Roll on it");
  await sheet("More…");
  await sheet("Story and objective");
  await player.tab("Map");
  await check("map off");
  await player.tap("Use the map", /^Mutant 1, health/);
  await check("an enemy in hand");
  await player.tap("Cancel");
  await player.button(/^Section 8/).press("Enter");
  await page.getByRole("switch").click();
  await check("section");
  await player.tap("Close");
  await player.tap("More…", "We won");
  await check("summary");
  await player.tap("Close");
  await check("ended");
  await player.tap("Undo");
  await player.tab("Board");
  await player.toggle("Real die", "Real cards", "Track the heroes");
  await check("real die");
  await player.tap(/^Mutant 1, slot 3/);
  await player.choose(/^Cobalt/);
  await player.roll(3);
  await check("real card");
  await player.tap("Draw for me");
  await check("verdict");
  await player.button("Roll").dispatchEvent("click");
  await check("refusal");
  await player.tap("Dismiss", "Menu", "Games");
  await page.getByRole("heading", { name: "New game" }).waitFor();
  await check("games");
  await sheet(/^Rename, export/);
  await sheet(/^Rename, export/, "Delete");
  await player.import(Buffer.from("{}"));
  await page.getByRole("dialog").waitFor();
  await check("bad file");
  await player.tap("Close");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.tap(/^Free game/);
  await page.getByRole("alert").waitFor();
  await check("empty board and a warning");
  await page.evaluate(() => {
    return navigator.locks
      .query()
      .then(({ held }) => navigator.locks.request(held[0].name, { steal: true }, () => {}));
  });
  await player.button("Play here").waitFor();
  await check("another tab");
  await page.evaluate(async () => (await import("./js/crash.js")).crashed("A test"));
  await check("crash");
}

for (const [colorScheme, width, height] of [
  ["dark", 390, 844],
  ["light", 390, 844],
  ["dark", 1280, 800],
  ["light", 820, 1180],
]) {
  test(`axe finds nothing on any screen: ${colorScheme}, ${width}×${height}`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await tour(player, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      expect.soft([...found, ...(await misfits(page))], screen).toEqual([]);
    });
  });
}

for (const [width, height, text] of [
  [390, 660, 100],
  [320, 568, 100],
  [844, 390, 100],
  [390, 844, 200],
]) {
  test(`every screen fits at ${width}×${height} with ${text}% text`, async ({ context, page, player }) => {
    await page.setViewportSize({ width, height });
    const devtools = await context.newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
    await tour(player, async (screen) => {
      expect.soft(await misfits(page), screen).toEqual([]);
      if (screen !== "target") return;
      await expect(page.locator("html")).toHaveCSS("font-size", `${(16 * text) / 100}px`);
      await expect(page.locator("[aria-current=step] .who")).toBeInViewport({ ratio: 0.99 });
      await expect(player.button("Resolve all")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("seven enemies fit at 390×844 on every face, and the buttons never move", async ({ page, player }) => {
  await player.start();
  const place = await player.button("Roll").boundingBox();
  const expectFit = async () => {
    expect(await page.locator(".pane").evaluate((pane) => pane.scrollHeight - pane.clientHeight)).toBe(0);
    expect(await player.button("Roll").boundingBox()).toEqual(place);
  };
  await expectFit();
  await player.toggle("Real die");
  for (const face of [1, 2, 3, 4]) {
    await player.roll(face);
    await expectFit();
    await player.tap("Resolve all");
    await expectFit();
    await player.tap("Undo", "Undo");
  }
});

test("the largest board, with twelve slots and long names, stays usable", async ({ page, player }) => {
  const pack = { ...starter(), rules: { board_size: 24, slots: 12 } };
  pack.enemies[0].name = pack.heroes[0].name = "W".repeat(60);
  pack.scenes[0] = {
    id: "cargo-deck",
    name: "Crowd",
    enemies: Array(24).fill({ enemy: "mutant", cubes: Array(12).fill("cherry") }),
  };
  await player.startPack(pack);
  await player.roll();
  expect(await misfits(page)).toEqual([]);
  await player.tap("Resolve all");
  await expect(page.locator(".row .badge")).toHaveCount(24);
});
