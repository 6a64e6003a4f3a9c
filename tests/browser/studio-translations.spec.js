import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { faultsOfScreen } from "./audit.js";
import { expect, test } from "./table.js";

const NAME = "Enemies › Bandit › Name";
const row = (page, name) => page.getByRole("group", { name, exact: true });
const field = (page, name) => row(page, name).getByRole("textbox");
const progress = (page) => page.locator(".completeness");
const show = (page, index) => page.getByLabel("Show", { exact: true }).selectOption({ index });

/** Starts a draft with German in it, and gives the draft's address. */
async function startGerman(player, start = /^Small template/) {
  const { page } = player;
  await page.goto(`${player.url}#/studio`);
  await player.tap(start);
  await player.button("No problems").waitFor();
  const home = page.url();
  await page.getByRole("link", { name: /^Translations/ }).click();
  await page.getByLabel("Language", { exact: true }).selectOption({ label: "German" });
  await player.tap("Add language");
  await page.getByRole("heading", { name: "German" }).waitFor();
  return home;
}

async function exported(player, home) {
  await player.page.goto(home);
  return JSON.parse(await player.download("Export"));
}

async function chooseFile(player, name, bytes) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Choose a file")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

test.use({ serviceWorkers: "block" });

test("a translation is typed, goes out of date with its original, and is confirmed", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const home = await startGerman(player);
  await show(page, 1);
  await field(page, NAME).pressSequentially("Räuber");
  await expect(progress(page)).toHaveText("1 of 22 translated");
  // It is no longer missing, and stays under the translator's fingers.
  await expect(field(page, NAME)).toBeFocused();

  await page.goto(`${home}/enemies/0`);
  await page.getByLabel("Name", { exact: true }).first().fill("Robber");
  await page.goto(`${home}/translations`);
  await expect(page.getByRole("link", { name: /^German/ })).toContainText("1 out of date");
  expect(await faultsOfScreen(page)).toEqual([]);
  await page.getByRole("link", { name: /^German/ }).click();
  await show(page, 2);
  await expect(page.locator(".phrase")).toHaveText([/Robber.*used to be: Bandit/]);
  expect(await faultsOfScreen(page)).toEqual([]);
  await player.tap("Still right");
  await expect(progress(page)).toHaveText("1 of 22 translated");
  await player.tap("Undo");
  await expect(progress(page)).toHaveText("0 of 22 translated, 1 out of date");
  await player.tap("Redo");

  await player.tap("Remove this language");
  await expect(page.getByRole("link", { name: /^German/ })).toHaveCount(0);
  await player.tap("Undo");
  await page.reload();
  await expect(field(page, "Enemies › Robber › Name")).toHaveValue("Räuber");
  expect((await exported(player, home)).translations).toEqual({
    de: { "enemies.robber.name": { text: "Räuber", from: "Robber" } },
  });
});

test("a warning leads to its row on whatever page, and a long pack is drawn a page at a time", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await startGerman(player, /^Copy The Long Quiet/);
  await expect(page.locator(".phrase")).toHaveCount(30);
  await player.tap("Next");
  await expect(page.locator(".pager")).toContainText("31–60 of");
  await page.getByLabel("Name or text").fill("{self}");
  const last = page.locator(".phrase").last();
  const [original, own] = await Promise.all(["p", "textarea"].map((it) => last.locator(it).boundingBox()));
  expect(own.x).toBeGreaterThan(original.x + original.width);
  await last.getByRole("textbox").fill("Niemand");
  await page.getByLabel("Name or text").fill("no text has this");
  await player.tap("1 warning");
  await player.choose(/^The original has \{self\}/);
  await expect(page.locator(".phrase :focus")).toHaveValue("Niemand");
  await expect(page.locator(".phrase :focus")).toBeInViewport();
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await faultsOfScreen(page)).toEqual([]);
});

test("a sheet goes out and comes back, and one of another language is refused", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await startGerman(player);
  await player.tap("Spreadsheet");
  const sheet = String(await player.download("Export CSV")).replace(",Bandit,,", ",Bandit,Räuber,");
  const book = await player.download("Export workbook");
  const outcome = page.locator(".import-outcome");
  await chooseFile(player, "de.xlsx", book);
  await expect(outcome).toContainText("The column Translation is empty");
  await chooseFile(player, "fr.csv", sheet.replace("(de)", "(fr)"));
  await expect(outcome).toContainText("a translation into fr, and not into de");
  await expect(player.button("Import")).toBeDisabled();
  await chooseFile(player, "de.csv", sheet);
  await expect(outcome).toContainText("Bandit → Räuber");
  expect(await faultsOfScreen(page)).toEqual([]);
  await player.tap("Import");
  await expect(field(page, NAME)).toHaveValue("Räuber");
  await player.tap("Undo");
  await expect(field(page, NAME)).toHaveValue("");
});

test("what a file has wrong in its translations can be mended", async ({ page, player }) => {
  const home = await startGerman(player);
  await page.goto(`${home}/translations`);
  await page.getByLabel("Language", { exact: true }).selectOption({ label: "Another language…" });
  await page.getByLabel("Language code").fill("Welsh");
  await player.tap("Add language");
  await expect(page.locator(".toast")).toContainText("A language is named by its code");
  await page.getByLabel("Language code").fill("CY");
  await player.tap("Add language");
  await expect(page).toHaveURL(`${home}/translations/cy`);

  const pack = await exported(player, home);
  pack.translations = { Dutch: { name: "Bare", "cubes.gone.name": { text: "Weg" } } };
  await player.import(Buffer.from(JSON.stringify({ ...pack, id: "faulty" })));
  await player.choose(/Studio/);
  await page.getByRole("link", { name: /^Translations/ }).click();
  await page.getByLabel("Language code").fill("nl");
  await page.getByLabel("Language code").blur();
  await page.getByRole("link", { name: /^Dutch/ }).click();
  await row(page, "Name").getByRole("button").click();
  await player.button("1 warning").waitFor();
  await show(page, 3);
  await player.tap("Remove");
  await player.button("No problems").waitFor();
});

test("the Studio follows a change of language, and a new draft is in that language", async ({
  page,
  player,
  site,
}) => {
  const language = {
    tag: "nl",
    messages: "studio-template-small = Klein sjabloon\nform-fault-number = geen getal",
    page: {},
    packs: { template: JSON.stringify({ "enemies.bandit.name": { text: "Rover", from: "Bandit" } }) },
  };
  writeFileSync(join(site.folder, "locales", "nl.json"), JSON.stringify(language));
  const file = join(site.folder, "index.html");
  const html = readFileSync(file, "utf8");
  writeFileSync(file, html.replace("</select>", '<option value="nl">Nederlands</option>$&'));

  await page.goto(`${player.url}#/studio`);
  await player.tap(/^Small template/);
  await player.button("No problems").waitFor();
  const home = page.url();
  await page.goto(`${home}/enemies/0`);
  await page.getByLabel("Health", { exact: true }).first().fill("many");
  await player.button("1 error").waitFor();
  await page.goto(`${player.url}#/`);
  await page.locator("#language").selectOption("nl");
  await expect(page.locator("html")).toHaveAttribute("lang", "nl");
  await page.goto(`${home}/enemies/0`);
  await expect(page.locator(".faults .error")).toHaveText("Geen getal.");

  await page.goto(`${player.url}#/studio`);
  await player.tap(/^Klein sjabloon/);
  await player.button("No problems").waitFor();
  const { enemies } = await exported(player, page.url());
  expect(enemies[0]).toMatchObject({ id: "bandit", name: "Rover" });
});
