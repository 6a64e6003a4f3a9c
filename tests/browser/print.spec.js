// The Studio's printed pages.

import AxeBuilder from "@axe-core/playwright";

import { measure } from "./pdf.js";
import { expect, starter, test } from "./table.js";

const KEY = "0123456789abcdef";
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };

/**
 * @param {import("./table.js").Player} player
 * @param {object} pack
 */
async function openPrint({ page, url }, pack) {
  const entry = [`understudy:own:${KEY}`, `1\n${JSON.stringify(pack)}`];
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), entry);
  await page.goto(`${url}#/studio/${KEY}/print`);
  await expect(page.locator(".p-page").first()).toContainText(pack.name.slice(0, 8));
}

/**
 * @param {import("./table.js").Player} player
 * @param {string[]} parts
 */
async function keepOnly({ page }, ...parts) {
  for (const part of await page.getByRole("group", { name: "Parts" }).getByRole("button").all()) {
    if (!parts.includes(await part.textContent())) await part.click();
  }
}

/** @param {import("@playwright/test").Page} page */
async function printed(page) {
  const pages = await measure(await page.pdf({ preferCSSPageSize: true }));
  const isCard = ({ width, height }) => Math.abs(width - 63) < 0.05 && Math.abs(height - 88) < 0.05;
  return pages.map((page) => ({ ...page, cards: page.boxes.filter(isCard) }));
}

/** @param {{ cards: { copies?: number }[] }} role */
const deckSize = (role) => role.cards.reduce((sum, card) => sum + (card.copies ?? 1), 0);

/** The lines that are too small, or too near the edge of their card or page. */
async function strayLines(page) {
  await page.emulateMedia({ media: "print" });
  return page.locator(".p-page text").evaluateAll((lines) =>
    lines.flatMap((line) => {
      const [card, box] = [line.closest(".p-card, .p-marker"), line.getBoundingClientRect()];
      const frame = (card?.querySelector(".p-stock") ?? line.closest(".p-paper")).getBoundingClientRect();
      const gaps = [
        box.left - frame.left,
        frame.right - box.right,
        box.top - frame.top,
        frame.bottom - box.bottom,
      ];
      // In millimetres. A card keeps 3 clear, and the browser may round the box of a line out by 1.
      const needed = card ? (card.matches(".p-card") ? 2 : 0.5) : 5;
      const fits = Math.min(...gaps) * (25.4 / 96) > needed - 0.01;
      return fits && Number(line.getAttribute("font-size")) >= 2.29 ? [] : [line.textContent];
    }),
  );
}

/** Every name and text at its limit, in wide letters, with the most cubes, slots and attacks. */
function longest() {
  const name = (start) => start.padEnd(60, start.length % 2 ? "W" : " Wm");
  const text = (start) =>
    `${start} `.padEnd(1995, `Mighty <b>words</b> ${"W".repeat(45)} wander. `) + " END.";
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const named = (id) => ({ id, name: name(id) });
  const told = (id) => ({ ...named(id), about: text(id) });
  const say = (start) => [{ do: "say", text: text(start) }];
  const defences = Object.fromEntries(many(12, (n) => [`d${n}`, 9999]));
  const numbers = many(6, () => -9999);
  return {
    format: 2,
    ...told("longest"),
    rules: { slots: 12, board_size: 24 },
    cubes: many(12, (n) => ({ ...named(`c${n}`), colour: `#${(n * 21).toString(16).padStart(2, "0")}66aa` })),
    defences: many(12, (n) => named(`d${n}`)),
    species: [told("kind")],
    abilities: [{ ...told("power"), effects: say("Power") }],
    items: [{ ...told("item"), charges: 30, abilities: [{ ability: "power" }] }],
    roles: [
      {
        ...told("role"),
        attacks: many(6, (n) => ({ ...named(`a${n}`), against: "d0", hit: say(`Hit${n}`) })),
        cards: [
          { numbers, name: name("card"), reshuffle: true, instead: [{ attack: "a0", hit: say("Instead") }] },
          { numbers, copies: 2 },
        ],
      },
    ],
    enemies: [
      {
        ...told("enemy"),
        species: "kind",
        role: "role",
        health: 9999,
        defences,
        picture:
          "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
        default: { name: name("default"), effects: say("Default") },
        actions: Object.fromEntries(
          many(12, (n) => [`c${n}`, { name: name(`act${n}`), effects: say(`Act${n}`) }]),
        ),
        cues: [{ ...named("cue"), when: "hit", effects: say("Cue") }],
      },
    ],
    counters: [{ ...told("counter"), start: 9999 }],
    passages: [
      {
        ...named("passage"),
        text: text("Passage"),
        speaker: "enemy",
        options: many(6, (n) => ({ ...named(`o${n}`), hint: text(`Hint${n}`), effects: say(`Outcome${n}`) })),
      },
    ],
    heroes: [{ ...told("hero"), species: "kind", defences, abilities: ["power"] }],
    scenes: [
      {
        ...named("scene"),
        story: text("Story"),
        won: text("Won"),
        enemies: [{ enemy: "enemy", section: 2 }],
        map: {
          sections: many(30, (n) => ({
            number: n + 1,
            name: name(`s${n}`),
            capacity: 1 + (n % 12),
            at: [n % 6, Math.floor(n / 6)],
          })),
          links: many(29, (n) => [n + 1, n + 2]),
          start: [1],
        },
      },
    ],
  };
}

for (const [paper, [width, height]] of Object.entries(PAPERS)) {
  test(`on ${paper}, the PDF has the pages that are promised, and every card is 63 by 88 mm`, async ({
    player,
    page,
  }) => {
    const pack = starter();
    await openPrint(player, pack);
    await player.tap(paper);
    const pages = await printed(page);
    await expect(page.locator(".p-go [role=status]")).toHaveText(`${pages.length} pages`);
    expect(pages.flatMap((it) => it.cards)).toHaveLength(await page.locator(".p-card").count());
    for (const sheet of pages) {
      expect(sheet.width).toBeCloseTo(width, 0);
      expect(sheet.height).toBeCloseTo(height, 0);
      for (const { x, y } of sheet.cards)
        expect(Math.min(x, y, width - x - 63, height - y - 88)).toBeGreaterThan(7);
    }

    await keepOnly(player, "Decks", "Deck backs");
    const decks = await printed(page);
    const rows = (pack.tables ?? []).filter((table) => table.draw === "deck").flatMap((table) => table.rows);
    const copies = [...pack.roles.map(deckSize), ...rows.map((row) => row.weight)];
    const faces = copies.reduce((sum, count) => sum + count, 0);
    expect(decks.flatMap((it) => it.cards)).toHaveLength(2 * faces);
  });
}

test("each back lies behind a face of its own deck when the sheet is flipped on its long edge", async ({
  player,
  page,
}) => {
  const pack = starter();
  pack.roles[0].cards.push({ numbers: [1, 1, 1] });
  await openPrint(player, pack);
  await keepOnly(player, "Decks", "Deck backs");
  const pages = await printed(page);
  const owners = pack.roles.flatMap((role) => Array(deckSize(role)).fill(role.name));
  for (const [index, owner] of owners.entries()) {
    const [front, place] = [2 * Math.floor(index / 9), index % 9];
    const [face, back] = [pages[front].cards[place], pages[front + 1].cards[place]];
    expect(back.x).toBeCloseTo(210 - 63 - face.x, 1);
    expect(back.y).toBeCloseTo(face.y, 1);
    for (const side of [front, front + 1]) {
      await expect(page.locator(".p-page").nth(side).locator(".p-card").nth(place)).toContainText(owner);
    }
  }
});

test("the longest texts are all there, as text, inside their cards and pages, at 6.5 points or more", async ({
  player,
  page,
}) => {
  const pack = longest();
  await openPrint(player, pack);
  expect(await strayLines(page)).toEqual([]);

  const squeezed = (text) => text.replace(/\s/g, "");
  const words = squeezed((await page.locator(".p-page tspan").allTextContents()).join(""));
  const [enemy, role] = [pack.enemies[0], pack.roles[0]];
  const scripts = [
    ...[enemy.default, ...Object.values(enemy.actions), enemy.cues[0], pack.abilities[0]].map(
      (it) => it.effects,
    ),
    ...[...role.attacks, role.cards[0].instead[0]].map((it) => it.hit),
  ];
  const abouts = [pack, enemy, role, pack.items[0], pack.heroes[0]].map((it) => it.about);
  const texts = [...scripts.map(([say]) => say.text), ...abouts, pack.scenes[0].story, pack.scenes[0].won];
  const [passage] = pack.passages;
  texts.push(passage.text, ...passage.options.flatMap((option) => [option.hint, option.effects[0].text]));
  expect(texts.filter((text) => !words.includes(squeezed(text)))).toEqual([]);
});

test("a large map is cut into pages with each section once, and seats that a marker fits", async ({
  player,
  page,
}) => {
  await openPrint(player, longest());
  await keepOnly(player, "Maps");
  expect(await page.locator(".p-page").count()).toBeGreaterThan(1);
  await expect(page.locator(".p-floor")).toHaveCount(30);
  expect(2 * Number(await page.locator(".p-seat").first().getAttribute("r"))).toBeGreaterThan(14);
});

test("the board has the rows and slots that the settings say", async ({ player, page }) => {
  await openPrint(player, longest());
  await keepOnly(player, "Enemy board");
  await expect(page.locator("rect.p-slot")).toHaveCount(24 * 12);
});

test("a scene that is left out has no pages, and low ink has no solid bands", async ({ player, page }) => {
  await openPrint(player, starter());
  const [map, band] = [page.getByRole("img", { name: "The Cargo Deck" }), page.locator(".p-band").first()];
  await expect(map).toHaveCount(2);
  await player.tap("The Cargo Deck");
  await expect(map).toHaveCount(0);
  await expect(band).not.toHaveCSS("fill", "rgb(255, 255, 255)");
  await page.getByRole("switch", { name: "Low ink" }).click();
  await expect(band).toHaveCSS("fill", "rgb(255, 255, 255)");
});

test("Print opens the dialog, and nothing else in the page is printed", async ({ player, page }) => {
  await openPrint(player, starter());
  const { violations } = await new AxeBuilder({ page }).include(".p-controls").analyze();
  expect(violations).toEqual([]);
  await page.evaluate(() => {
    window.print = () =>
      document.body.prepend(Object.assign(document.createElement("p"), { textContent: "Asked" }));
  });
  await player.tap("Print");
  await expect(page.getByText("Asked", { exact: true })).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Asked", { exact: true })).toBeHidden();
  await expect(page.locator(".p-controls")).toBeHidden();
});

test("an empty pack has a board, markers and a reference, and no cards", async ({ player, page }) => {
  await openPrint(player, { format: 1, id: "empty", name: "Empty" });
  expect((await printed(page)).map((it) => it.cards.length)).toEqual([0, 0, 0]);
  await keepOnly(player);
  await expect(player.button("Print")).toBeDisabled();
});

test("a long print-out comes in batches of 100 pages", async ({ player, page }) => {
  const pack = starter();
  pack.roles[0].cards = [{ numbers: [1, 2, 3], copies: 500 }];
  await openPrint(player, pack);
  await expect(page.locator(".p-page")).toHaveCount(100);
  await page.getByRole("combobox", { name: "Print in batches" }).selectOption({ index: 1 });
  await expect(page.locator(".p-page svg").first()).toHaveAccessibleName("Page 101: Decks");
});

for (const locale of ["de", "ja"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the bundled packs are printed whole, inside their cards and pages", async ({ page, player }) => {
      for (const pack of ["starter", "fantasy"]) {
        await page.emulateMedia({ media: "screen" });
        await page.goto(`${player.url}#/studio/copy/${pack}`);
        await page.locator(".parts .part").first().waitFor();
        await page.goto(`${page.url()}/print`);
        await expect(page.locator(".p-page").first()).toContainText(/[äöüß]|\p{Script=Han}/u);
        expect(await strayLines(page)).toEqual([]);
        expect(await page.locator(".p-marker text", { hasText: /…$/ }).allTextContents()).toEqual([]);
      }
    });
  });
}
