import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./table.js";

const RESULT = readFileSync("tests/formats/2/result.json");
const LINK = readFileSync("tests/formats/2/result-link.txt", "utf8").trim();
const NOTE = '=1+1 <img src=x onerror="alert(1)"> & <b>bold</b>';

const lighthouse = () => JSON.parse(readFileSync("tests/inputs/lighthouse.json", "utf8"));
const sheet = ({ page }) => page.getByRole("dialog");
const linkOf = (player) => sheet(player).getByLabel("Link", { exact: true }).inputValue();
const fact = (within, term) => within.locator(".facts div").filter({ hasText: term }).locator("dd");
const news = ({ page }) => page.locator(".opened");
const games = ({ page }) => page.locator(".played > li");

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

/** Puts `pack` on the shelf under the key "draft". */
function shelve({ page }, pack) {
  return page.addInitScript(
    (pack) => (localStorage["understudy:own:draft"] ??= `1\n${JSON.stringify(pack)}`),
    pack,
  );
}

async function openTab(player) {
  await player.page.goto(`${player.url}#/studio/draft/lab`);
  await player.tap("Playtests");
}

async function openFiles(player, files) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Open files")]);
  await chooser.setFiles(
    Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "application/json", buffer })),
  );
}

/** The stored result as that of another game. */
function another(number, changes = {}) {
  const game = String(number).padStart(16, "0");
  return Buffer.from(JSON.stringify({ ...JSON.parse(RESULT), game, history: "", ...changes }));
}

test("a scene goes out, is played and sent back, and is compared and stepped through", async ({
  friend: tester,
  player: designer,
}) => {
  await shelve(designer, lighthouse());
  await designer.page.goto(`${designer.url}#/share/draft/shore`);
  const clock = (time) => tester.page.clock.setFixedTime(`2027-03-0${time}:00Z`);
  await clock("1T19:00");
  await tester.page.goto(await linkOf(designer));
  await tester.choose("Play with a board");
  await tester.toggle("Real die");
  await clock("1T19:12");
  await tester.roll(4);
  // The game is left open overnight.
  await clock("2T08:00");
  await tester.page.reload();
  await tester.roll(4);
  await clock("2T08:05");
  await tester.tap("More…", "We won");

  const requests = [];
  tester.page.on(
    "request",
    (request) => /^http.*(studio|result)/.test(request.url()) && requests.push(request.url()),
  );
  await tester.tap("Send the result");
  await expect(fact(sheet(tester), "Outcome")).toHaveText("Won in round 3: the players said so");
  await expect(fact(sheet(tester), "Minutes")).toHaveText("17, not counting a break of over 20 minutes");
  await expect(fact(sheet(tester), "Party")).toHaveText("Knight, Scout");
  const filledStars = sheet(tester).locator('.stars [href="#i-star"]');
  await expect(filledStars).toHaveCount(0);
  await tester.choose("4 of 5");
  await expect(filledStars).toHaveCount(4);
  await sheet(tester).getByLabel("A note").fill("A first thought");
  const link = await linkOf(tester);
  expect(link.length).toBeLessThan(650);
  await expectAccessible(tester);

  await clock("2T08:06");
  await tester.tap("Close", "Summary", "Send the result");
  await expect(sheet(tester).getByLabel("A note")).toHaveValue("A first thought");
  await sheet(tester).getByLabel("A note").fill(NOTE);
  const file = await tester.download("Save as a file");
  expect(requests).toEqual([]);

  const { page } = designer;
  await page.goto(link);
  await expect(page.getByRole("main")).toContainText(
    /Won in round 3.*A first thought.*Lab of The Lighthouse/,
  );
  expect(JSON.stringify(await designer.stored())).not.toContain("result");
  await expectAccessible(designer);
  await designer.tap("Add to my playtests");
  await expect(page).toHaveURL(/#\/studio\/draft\/lab$/);
  await expect(news(designer)).toHaveText("1 new game.");
  await expect(designer.button("Step through")).toHaveCount(0);

  await openFiles(designer, { "result.json": file });
  await expect(news(designer)).toContainText("1 result was of a game that is here already.");
  await expect(games(designer)).toHaveCount(1);
  await expect(games(designer).locator("blockquote")).toHaveText(NOTE);
  await expect(games(designer).locator("blockquote *")).toHaveCount(0);
  await expect(page.locator(".version")).toContainText("1 game of the draft as it is now");
  await expect(page.locator(".comparison")).toContainText("Simulated 2,000 games.", { timeout: 60_000 });
  await expect(page.locator(".against")).toContainText(/2 heroes, Fair.*1 of 1 \(2.5% to 100%\)Simulated\d/);
  await expectAccessible(designer);
  expect(String(await designer.download("Export CSV"))).toContain(`,4,"'=1+1 <img`);

  await designer.tap("Step through");
  await designer.expectRound(1);
  await designer.tap("Next round");
  await designer.expectRound(2);
  await designer.tap("To the end", "Summary");
  await expect(sheet(designer)).toContainText("Rounds3");
  await expect(designer.button("Send the result")).toHaveCount(0);
  await designer.tap("Close");
  await page.getByRole("link", { name: "Back to the Lab" }).click();
  await expect(games(designer)).toBeInViewport();
});

test("many open at once, a bad one is named, and they are kept until they are removed", async ({
  page,
  player,
}) => {
  await shelve(player, lighthouse());
  await openTab(player);
  await openFiles(player, {
    "a.json": RESULT,
    "cut.json": RESULT.subarray(0, 200),
    "old.json": another(1, { version: "a".repeat(16), outcome: "lost" }),
    "other.json": another(2, { version: "b".repeat(16), pack: { id: "heist", name: "Heist" } }),
  });
  await expect(news(player)).toContainText(/3 new games\.\s*cut\.json: line/);
  const [current, old] = [0, 1].map((at) => page.locator(".version").nth(at));
  await expect(current).toContainText("1 game of the draft as it is now");
  await expect(old).toContainText("cannot be simulated, because the pack no longer plays this scene");
  await expect(old.locator(".simulated")).toHaveCount(0);

  await page.getByLabel("paste links").fill(`Zoë: here ${player.url}${LINK}!\nBo: ${LINK.slice(0, 90)}`);
  await player.tap("Open the links");
  await expect(news(player)).toContainText(
    /No new game\..*here already.*Link 2, in the line ".+": It was cut short/,
  );

  await current.getByRole("button", { name: "Remove this version" }).click();
  await expect(games(player)).toHaveCount(1);
  await player.tap("Put back");
  await expect(player.button("Step through")).toBeVisible();
  await old.getByText("Details").click();
  await player.tap("Remove this game");

  await page.reload();
  await player.tap("Playtests");
  await expect(games(player)).toHaveCount(1);
  await expect(player.button("Step through")).toBeVisible();
  await page.getByRole("link", { name: "1 game of another pack" }).click();
  await expect(page.locator(".version")).toHaveCount(2);
  await expectAccessible(player);
});

test("the simulation can be cancelled and started again", async ({ page, player }) => {
  await shelve(player, lighthouse());
  await openTab(player);
  // The simulator arrives only when the test lets it.
  await page.evaluate(() => {
    const { compile } = WebAssembly;
    const allowed = new Promise((allow) => Object.assign(window, { allow }));
    WebAssembly.compile = (bytes) => allowed.then(() => compile(bytes));
  });
  await openFiles(player, { "a.json": RESULT });
  await expect(page.getByRole("progressbar", { name: "Games simulated" })).toBeVisible();
  await player.tap("Cancel");
  await expect(page.locator(".comparison")).toContainText("Cancelled after 0 of 2,000 games.");
  await page.evaluate(() => window.allow());
  await player.tap("Simulate again");
  await expect(page.locator(".comparison")).toContainText("Simulated 2,000 games.", { timeout: 60_000 });
});

test("with no draft, a result comes in by the play screens and can be stepped through", async ({
  page,
  player,
}) => {
  await page.goto(player.url + LINK.slice(0, -5));
  await expect(page.getByRole("main")).toContainText(/cannot be opened.*cut short/);
  await page.goto(`${player.url}#/import`);
  await page.getByLabel("Paste the link here").fill(LINK);
  await player.tap("Open link");
  await expect(page.getByRole("main")).toContainText("Its pack is not on this device.");

  await player.import(RESULT);
  await player.tap("Add to my playtests");
  await expect(page.locator(".version")).toContainText("Nothing is simulated without the pack.");
  await player.tap("Step through", "Next round");
  await player.expectRound(2);
  await page.getByRole("link", { name: "Back to the Lab" }).click();
  await expect(games(player)).toHaveCount(1);
  await page.getByRole("link", { name: "Back to the Studio" }).click();
  await expect(page.getByRole("link", { name: /^Playtests/ })).toContainText("1 game on this device");
});
