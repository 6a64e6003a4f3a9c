import { monkey } from "./monkey.js";
import { expect, test } from "./table.js";

const SEED = Number(process.env.SEED ?? 0);
/** They open the system's dialogs, or the other bundle. */
const OFF_THE_TABLE = /^(Export|Import a file|Choose a|Save as|Download|#\/studio)/;
const OUT_OF_THE_DRAFT = /^(Export|Choose a|Share|Copy|Delete this pack|Try|#\/studio$)/;

test.slow();

/** Lets the monkey loose for one stretch, on a phone and a laptop by turns. */
async function stretch(page, number, options) {
  await page.setViewportSize({ width: number % 2 ? 1280 : 390, height: 844 });
  return page.evaluate(monkey, { seed: (SEED * 100 + number + 1) * 7919, ...options });
}

const total = (stretches, kind) => stretches.reduce((sum, did) => sum + did[kind], 0);

test("2,000 random taps, with typing and reloads, break nothing", async ({ page, player }) => {
  await player.start();
  await player.toggle("Use the map");
  const stretches = [];
  for (let number = 0; number < 20; number++) {
    const favoured = ".dock, .tabs, .body";
    if (number % 4 === 3) {
      await page.goto(`${player.url}#/games`);
      await page.getByRole("heading", { name: "New game" }).waitFor();
    }
    stretches.push(await stretch(page, number, { taps: 100, favoured, avoided: OFF_THE_TABLE }));
    // It may have ended anywhere, and with no game left.
    await page.goto(`${player.url}#/games`);
    await page.getByRole("heading", { name: "New game" }).waitFor();
    await page.keyboard.press("Escape");
    await player.tap("Science fiction");
    await page.locator(".listing .choice").first().click();
    await page.setViewportSize({ width: 390, height: 844 });
    const [log, steps] = [await player.log(), await page.locator(".steps").textContent()];
    await page.reload();
    await expect(page.locator(".steps")).toHaveText(steps);
    // The monkey may have unfolded older parts of the log, which a reload folds again.
    const reopened = await player.log();
    expect(reopened).toBe(log.slice(0, reopened.length || 1));
  }
  expect(total(stretches, "steps")).toBeGreaterThan(100);
  expect(total(stretches, "typed")).toBeGreaterThan(10);
});

/** Starts a draft, and gives its address. */
async function startDraft(player, name) {
  await player.page.goto(`${player.url}#/studio`);
  await player.tap(name);
  await player.button("No problems").waitFor();
  return player.page.url();
}

async function exported(player, home) {
  await player.page.goto(home);
  await player.page.keyboard.press("Escape");
  return JSON.parse(await player.download("Export"));
}

test("random taps and typing in the editor break nothing, and all can be undone", async ({
  page,
  player,
}) => {
  const home = await startDraft(player, /^Copy the fantasy/);
  const parts = await page.locator(".parts .part").evaluateAll((links) => links.map((it) => it.href));
  const before = await exported(player, home);
  const stretches = [];
  // The later stretches then have translations to keep with their texts.
  await page.goto(`${home}/translations`);
  await page.getByLabel("Language", { exact: true }).selectOption({ label: "German" });
  await player.tap("Add language");
  const translate = async (number) => {
    await page.goto(`${home}/translations/de`);
    await page.locator(".phrase").first().waitFor();
    const avoided = new RegExp(`${OUT_OF_THE_DRAFT.source}|^(Remove this language|Undo)$`);
    stretches.push(await stretch(page, number, { taps: 60, favoured: ".translating", avoided }));
  };
  await translate(0);
  await translate(1);
  for (const [number, part] of parts.entries()) {
    await page.goto(part.endsWith("settings") ? part : `${part}/0`);
    const options = { taps: 60, favoured: ".thing, .languages", avoided: OUT_OF_THE_DRAFT };
    stretches.push(await stretch(page, number, options));
  }
  expect(total(stretches, "typed")).toBeGreaterThan(50);
  expect(await exported(player, home)).not.toEqual(before);
  await page.evaluate(async () => {
    for (let undo; (undo = document.querySelector(".studio [aria-label=Undo][aria-disabled=false]"));) {
      undo.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  expect(await exported(player, home)).toEqual(before);
});

test("random taps in the editor, Print and the Lab, with reloads, lose no edit", async ({ page, player }) => {
  await page.addInitScript(() => (window.print = () => {}));
  const favoured = ".studio main, .p-controls";
  for (const [round, start] of [/^Small template/, /^Copy The Long Quiet/].entries()) {
    const home = await startDraft(player, start);
    // The editor is last, since Print and the Lab take no draft that has errors.
    for (const [number, part] of ["print", "lab", "lab", "roles/0", "scenes/0", "translations"].entries()) {
      await page.goto(`${home}/${part}`);
      const avoided = new RegExp(`${OUT_OF_THE_DRAFT.source}${number < 3 ? "|^(Back|Search)$" : ""}`);
      await stretch(page, round * 5 + number, { taps: 60, favoured, avoided });
      const draft = await exported(player, home);
      await page.reload();
      expect(await exported(player, home)).toEqual(draft);
    }
  }
});
