import { faultsOfScreen, misfits } from "./audit.js";
import { expect, starter, test } from "./table.js";
import { tour } from "./tour.js";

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
      expect.soft(await faultsOfScreen(page), screen).toEqual([]);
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
