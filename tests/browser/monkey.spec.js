import { readFileSync } from "node:fs";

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
  const did = await page.evaluate(monkey, { seed: (SEED * 100 + number + 1) * 7919, ...options });
  // It may have picked another language, and the tests find their way in English.
  await page.evaluate(async () => {
    const language = await import("./js/language.js");
    if (language.tag() !== "en") await language.pick("en");
  });
  return did;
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

// Chance alone seldom finds the following screens, so the monkey is led to each.

const lighthouse = () => JSON.parse(readFileSync("tests/inputs/lighthouse.json", "utf8"));
const TAPS = 30;

/** Fails unless the monkey spends every tap on `screen`. `exits` are the controls that would end that. */
async function stayOn({ page }, number, screen, exits = /^Close$/) {
  await page.locator(screen).first().waitFor();
  const avoided = new RegExp([exits, OFF_THE_TABLE, OUT_OF_THE_DRAFT].map((it) => it.source).join("|"));
  const did = await stretch(page, number, { taps: TAPS, within: screen, avoided });
  expect(did.taps, screen).toBe(TAPS);
  return did;
}

/** Lets the monkey find its own way out, and on. */
function wanderOff({ page }, number, avoided = OFF_THE_TABLE) {
  return stretch(page, number, { taps: TAPS, favoured: ".dock, .body, .studio main", avoided });
}

async function openDraft({ page, url }, rest) {
  await page.addInitScript(
    (pack) => (localStorage["understudy:own:draft"] ??= `1\n${JSON.stringify(pack)}`),
    lighthouse(),
  );
  await page.goto(`${url}#/studio/draft/${rest}`);
}

async function chooseFile(player, button, name, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap(button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("random taps in passages break nothing", async ({ player }) => {
  const pack = lighthouse();
  // Every open way leads back to the door, so that there is always a passage to read.
  for (const option of pack.passages[0].options.slice(0, 3))
    option.effects = [...(option.effects ?? []), { do: "tell", passage: "door" }];
  pack.scenes[0].lose = [];
  await player.startPack(pack);
  await player.tap("More…");
  await player.choose(/^Knock/);
  expect((await stayOn(player, 0, ".passage")).steps).toBeGreaterThan(10);
  await wanderOff(player, 1);
});

test("random taps without a board break nothing", async ({ page, player }) => {
  await player.startWithoutBoard();
  const stretches = [];
  for (let number = 0; number < 2; number++) {
    const options = { taps: 75, favoured: ".map, .turns, .dock", avoided: /^(Menu|All games|#\/)/ };
    stretches.push(await stretch(page, number, options));
  }
  expect(total(stretches, "steps")).toBeGreaterThan(5);
  await expect(page.locator(".map")).toBeAttached();
});

test("random taps on the result sheet break nothing", async ({ player }) => {
  await player.startPack(lighthouse());
  await player.tap("More…", "We won", "Send the result");
  expect((await stayOn(player, 0, ".share:has(.stars)")).typed).toBeGreaterThan(0);
  await wanderOff(player, 1);
});

test("random taps in Play together and on the big screen break nothing", async ({ page, player, site }) => {
  // With no broker of the site's own, the sheet asks for one.
  site.configure({});
  await player.startPack(lighthouse());
  await player.tap("Menu", "Play together");
  expect((await stayOn(player, 0, ".together:has([inputmode=url])", /^Start$/)).typed).toBe(TAPS);
  await page.getByLabel("Broker’s address").fill(`ws://${new URL(site.url).host}/mqtt`);
  await player.tap("Start");
  await stayOn(player, 1, ".together:has(.members)", /^(Big screen|Leave|Use another)/);
  await player.tap("Big screen");
  await stayOn(player, 2, ".big", /^Leave/);
  await wanderOff(player, 3);
});

test("random changes of language in mid-phase change nothing of the game", async ({ page, player }) => {
  await player.start();
  await player.roll();
  const game = await player.game();
  await player.tap("Menu", "Settings");
  await page.evaluate(() => {
    window.languages = new Set();
    addEventListener("understudy:language", () => window.languages.add(document.documentElement.lang));
  });
  // The first pick of a language waits for its file, and a later pick would overtake it.
  for (let number = 0; number < 8; number++) {
    await stretch(page, number, { taps: 3, within: "dialog select:has([translate=no])", avoided: /^Close$/ });
    await page.waitForTimeout(500);
  }
  await page.getByRole("dialog").getByRole("combobox").selectOption({ label: "English" });
  expect(await page.evaluate(() => window.languages.size)).toBeGreaterThan(2);
  await player.tap("Close");
  expect(await player.game()).toEqual(game);
});

test("random taps in the import dialogs break nothing", async ({ page, player }) => {
  await openDraft(player, "");
  await player.tap("Workbook");
  await chooseFile(player, "Choose a file", "pack.xlsx", await player.download("Export workbook"));
  await stayOn(player, 0, ".import:has(.import-tab)", /^(Import|Put .+ away)$/);
  await page.keyboard.press("Escape");

  await page.goto(`${player.url}#/studio/draft/enemies`);
  await player.tap("Paste or import");
  await page.getByLabel("Cells", { exact: true }).fill("Name,XP,HP,Armour\nToad,50,3,1\nCrab,,x,2");
  await stayOn(player, 1, ".import:has(.import-grid)", /^(Import|Cells)$/);
  await stayOn(player, 2, ".import:has(.cells)", /^Import$/);
  await wanderOff(player, 3, OUT_OF_THE_DRAFT);

  await page.goto(`${player.url}#/games`);
  await player.tap("Paste link");
  await stayOn(player, 4, "dialog form", /^Open/);
  await wanderOff(player, 5);
});

test("random taps in each of the Lab's studies break nothing", async ({ player }) => {
  await openDraft(player, "lab");
  const studies = [
    ["Episode"],
    ["Grid"],
    ["Skill"],
    ["Balance"],
    ["Balance", "Sweep"],
    ["Balance", "Streamline"],
  ];
  for (const [number, taps] of studies.entries()) {
    await player.tap(...taps, /^(Run|Find edits)$/);
    await stayOn(player, number, ".bench:has(.results)");
    // Or its workers would slow the next, and a seed that it mistyped would stop it.
    await player.page.reload();
  }
  await wanderOff(player, 6, OUT_OF_THE_DRAFT);
});

test("random taps in the playtests break nothing", async ({ player }) => {
  await openDraft(player, "lab");
  await player.tap("Playtests");
  await chooseFile(player, "Open files", "result.json", readFileSync("tests/formats/2/result.json"));
  await stayOn(player, 0, ".playtests:has(.played)", /^(Open files|Remove|Step through)/);
  await stayOn(player, 1, ".playtests", /^(Open files|Step through)/);
  await wanderOff(player, 2, /^(Open files|Export|Choose a|Save as|Download)/);
});
