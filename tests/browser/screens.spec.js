import AxeBuilder from "@axe-core/playwright";

import { expect, starter, test } from "./table.js";
import { tour } from "./tour.js";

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
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
        .setLegacyMode()
        .analyze();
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
