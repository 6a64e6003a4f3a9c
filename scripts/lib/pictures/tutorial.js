// docs/designers/tutorial.md, step by step, with a function for each of its parts.
// It fails where the app no longer does what that page says.

import { expect as expectSoon } from "@playwright/test";

import { button, field, follow, formAt, tap } from "./reader.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(moment: string, page: Page) => Promise<void>} Look is called where there is something to show */

/** The Lab may have to share its cores. */
const expect = expectSoon.configure({ timeout: 90_000 });

const TEXT =
  "Wolves are waiting across the river. You can wade in now, or go round by the mill, where more of them are howling.";

/** @param {Page} page */
async function startPack(page) {
  await follow(page, "Studio");
  await tap(page, /^Small template/);
  await follow(page, "Name and settings");
  await field(page, "Name").fill("The Winter Road");
}

/** @type {(page: Page, look: Look) => Promise<void>} */
async function makeEnemy(page, look) {
  await follow(page, "Enemies");
  await tap(page, "New enemy");
  await field(page, "Name").first().fill("Wolf");
  await tap(page, /^Icon/, "wolf-head");
  await field(page, "Guard").fill("3");
  await tap(page, "Add an action for Blue");
  await expect(page.getByText("Haymaker can never happen")).toBeVisible();
  await tap(page, "Add cue");
  const cue = formAt(page, "enemies[1].cues[0]");
  await field(cue, "Name").fill("Vengeful");
  await field(cue, "When").selectOption("An ally is defeated");
  await field(cue, "Add an effect").selectOption("Add a cube");
  await field(cue, "Cube").selectOption("Blue");
  await expect(button(page, "No problems")).toBeVisible();
  await page.getByRole("heading", { name: "Wolf", exact: true }).scrollIntoViewIfNeeded();
  await look("enemy", page);
}

/** @param {Page} page */
async function setScene(page) {
  await follow(page, "Scenes");
  await tap(page, "New scene");
  await field(page, "Name").fill("The Ford");
  await field(page, "Last round").fill("8");
  await page.getByText("Draw a map").click();
  for (const [index, name] of ["Near bank", "River", "Far bank"].entries()) {
    await tap(page, new RegExp(`^Section ${index + 1}`));
    await field(formAt(page, "scenes[1].map"), "Name").fill(name);
  }
  await tap(page, "Add enemy");
  const enemies = formAt(page, "scenes[1].enemies");
  await field(enemies, "Enemy").selectOption("Wolf");
  await field(enemies, "Section").selectOption("3 Far bank");
  await tap(enemies, "Duplicate");
}

/** @param {Page} page */
async function addChoice(page) {
  await follow(page, "Passages");
  await tap(page, "New passage");
  await field(page, "Name").fill("Cold water");
  await tap(page, /^Icon/);
  await page.getByRole("searchbox").fill("river");
  await tap(page, "river");
  await field(page, "Text").fill(TEXT);
  await field(page, "Tell it in a scene").selectOption("The Ford");

  await tap(page, "Add option");
  const wade = formAt(page, "passages[0].options[0]");
  await field(wade, "Name").fill("Wade in");
  await field(wade, "Hint").fill("The cold will hurt.");
  await field(wade, "Add an effect").selectOption("Change a number");
  await expect(button(wade, "Change a number Health · By -1 · Every hero")).toBeVisible();

  await tap(page, "Add option");
  const mill = formAt(page, "passages[0].options[1]");
  await field(mill, "Name").fill("Go round");
  await field(mill, "Hint").fill("Another wolf will find you.");
  await field(mill, "Add an effect").selectOption("Bring in an enemy");
  await field(mill, "Enemy").selectOption("Wolf");
  await expect(button(page, "No problems")).toBeVisible();
}

/** @param {Page} page */
async function tryIt(page) {
  const wolves = page.getByRole("list", { name: "Enemies" }).getByRole("listitem");
  await tap(page, /^Try this scene/, /^Go round/);
  await expect(wolves).toHaveCount(3);
  await tap(page, "Undo", /^Wade in/, "Roll");
  await expect(wolves).toHaveText([/Advance/, /Advance/]);
  await follow(page, "Edit in the Studio");
}

/**
 * Runs the scene, and holds the tutorial's win rates to within a point or two.
 * @param {Page} page
 * @param {Record<string, number>} rates in percent, by the words that their row starts with
 */
async function simulate(page, rates) {
  await tap(page, "Simulate", "Run");
  await expect(page.getByText("The draft has changed since this run.")).toBeHidden();
  await expect(page.getByText(/^Played 10,000 games/)).toBeVisible();
  for (const [name, rate] of Object.entries(rates)) {
    const text = await page.getByRole("row", { name }).first().innerText();
    const shown = Number(text.match(/([\d.]+)%/)?.[1]);
    expect(Math.abs(shown - rate), text).toBeLessThan(2);
  }
}

/** @param {Page} page */
async function weighChoice(page) {
  const warning = page.getByText("One option is much worse");
  await follow(page, "Lab");
  await field(page, "Scene").selectOption("The Ford");
  await tap(page, "1 hero");
  await simulate(page, { "Wade in": 97, "Go round": 78 });
  await expect(warning).toBeVisible();

  for (const name of ["Back", "Passages", "Cold water"]) await follow(page, name);
  // The trial has reloaded nothing, so the option is still unfolded.
  await field(page, "By").fill("-2");
  await follow(page, "Lab");
  await simulate(page, { "Wade in": 78, "Go round": 78 });
  await expect(warning).toBeHidden();
}

/** @type {(page: Page, look: Look) => Promise<void>} */
async function balance(page, look) {
  await tap(page, "Balance");
  await expect(field(page, "Win rate, in %")).toHaveValue("65");
  await tap(page, "Find edits");
  const offer = page.getByRole("group", { name: "Edit 1" });
  await expect(offer).toContainText(/Start the Wolf .* with Blue/);
  await look("balance", page);
  await tap(offer, "Apply");
  await simulate(page, { Won: 66 });
  await expect(page.getByText("One option is much worse")).toBeHidden();
}

/** @type {(page: Page, look: Look) => Promise<void>} */
async function print(page, look) {
  await follow(page, "Back");
  await follow(page, "Print");
  await tap(page, "Ambush");
  await expect(page.getByRole("img", { name: /Story outcomes/ })).toContainText("Every hero loses 2 health.");
  await expect(page.getByRole("img", { name: /The Ford: map/ })).toContainText("Far bank");
  await look("print", page);
  // The browser's own dialog is out of a script's reach.
  await page.evaluate(() => void (window.print = () => document.body.setAttribute("data-printed", "")));
  await tap(page, "Print");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
}

/** @type {(page: Page, friend: Page, look: Look) => Promise<void>} */
async function share(page, friend, look) {
  for (const name of ["Back", "Scenes", "The Ford"]) await follow(page, name);
  await tap(page, "Share this scene");
  await friend.goto(await field(page, "Link").inputValue());
  const preview = friend.getByRole("dialog", { name: "A scene to play" });
  await expect(preview).toContainText("The Ford");
  await look("preview", friend);
  await tap(preview, "Play without a board");
  await tap(friend, "Begin");
  await expect(friend.getByText(TEXT, { exact: true })).toBeVisible();
  await look("choice", friend);
  await tap(friend, /^Wade in/);
  await expect(button(friend, /^Knight, health 2/).first()).toBeVisible();
  await look("map", friend);
}

/**
 * @param {Page} page the designer's, at the welcome
 * @param {Page} friend another device
 * @param {Look} [look]
 */
export async function followTutorial(page, friend, look = async () => {}) {
  await startPack(page);
  await makeEnemy(page, look);
  await setScene(page);
  await addChoice(page);
  await tryIt(page);
  await weighChoice(page);
  await balance(page, look);
  await print(page, look);
  await share(page, friend, look);
}
