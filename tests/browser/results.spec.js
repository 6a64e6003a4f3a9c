// Results can be read, whatever the pack's names and however small the phone.

import { readFileSync } from "node:fs";

import { expect, test } from "./table.js";

const input = (name) => JSON.parse(readFileSync(`tests/inputs/packs/${name}.json`, "utf8"));

test("each attack's result is in view, and never behind the dock", async ({ page, player }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await player.start();
  await player.toggle("Real die");
  for (const face of [1, 2, 3, 4]) {
    await player.roll(face);
    let steps = 1;
    for (; await player.button("Resolve all").isEnabled(); steps++) await player.tap(/^Pilot \d/);
    await expect(page.locator(".row .attack").last()).toBeInViewport({ ratio: 0.99 });
    await player.tap(...Array(steps).fill("Undo"));
  }
  await player.round(4);
  await expect(page.locator(".row .attack").last()).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".beyond.above .icon")).toBeVisible();
  await page.locator(".pane").evaluate((pane) => pane.scrollTo(0, 0));
  await expect(page.locator(".beyond.above .icon")).toBeHidden();
  await expect(page.locator(".beyond.below .icon")).toBeVisible();
});

test("a badge stays with its own attack", async ({ page, player }) => {
  const pack = input("long-role-name");
  pack.enemies[0].default.effects = Array(3).fill({ do: "attack", attack: "bite" });
  await player.startPack(pack);
  await player.round();
  for (let width = 320; width < 440; width += 12) {
    await page.setViewportSize({ width, height: 844 });
    const lines = await page
      .locator(".attack")
      .evaluateAll((all) => all.map((one) => one.getClientRects().length));
    expect(lines).toEqual(Array(6).fill(1));
  }
});

test("a long speech keeps its paragraphs, on the board and from a button", async ({ page, player }) => {
  const paragraphs = ["The reeds part. ".repeat(12).trim(), "Something very old looks up at you."];
  const effects = [{ do: "say", text: paragraphs.join("\n\n") }];
  const pack = {
    ...input("long-role-name"),
    cues: [{ id: "listen", name: "Listen", when: "button", effects }],
  };
  pack.enemies[0].default.effects = effects;
  await player.startPack(pack);
  await player.round();
  expect(await page.locator(".detail").first().innerText()).toContain(paragraphs.join("\n\n"));
  await player.tap("More…");
  await player.choose(/^Listen/);
  await player.tap("Read it all");
  await expect(page.getByRole("dialog").getByText(paragraphs[1], { exact: true })).toBeInViewport();
});

test("a long role's name leaves the question its room", async ({ page, player }) => {
  await player.startPack(input("long-role-name"));
  await player.roll();
  expect((await page.locator(".prompt h2").boundingBox()).width).toBeGreaterThan(150);
});

test("a long title leaves the targets their room, at 320 px and 200% text", async ({
  context,
  page,
  player,
}) => {
  await player.startPack(input("long-sheet-title"));
  await page.setViewportSize({ width: 320, height: 568 });
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await player.tap("Hero acts", /^Stab/);
  expect((await page.locator(".sheet .body").boundingBox()).height).toBeGreaterThan(300);
});

test("a right-to-left name does not turn a number round", async ({ page, player }) => {
  const pack = input("names");
  pack.heroes = [{ ...pack.heroes[3], defences: { d: 0 } }];
  await player.startPack(pack);
  await player.round();
  const orders = await page.locator(".board").evaluate((board) => {
    const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const left = (at) => {
        const range = new Range();
        range.setStart(texts.currentNode, at);
        range.setEnd(texts.currentNode, at + 1);
        return range.getBoundingClientRect().left;
      };
      for (const { index } of texts.currentNode.data.matchAll(/−1/g))
        found.push(left(index) < left(index + 1));
    }
    return found;
  });
  expect(orders).toEqual(Array(7).fill(true));
});

test("the play screen names its game", async ({ page, player }) => {
  await player.start();
  await player.tap("Menu", "Games", /^Start The Cargo Deck/);
  await expect(page.getByRole("banner").getByText("The Long Quiet 2")).toBeInViewport({ ratio: 1 });
});
