import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { faultsOfStudio } from "./audit.js";
import { expect, starter, test } from "./table.js";

const field = (page, name) => page.getByRole("main").getByLabel(name, { exact: true });
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["understudy:own:draft"].split("\n")[1]));

function natively(line) {
  const command = ["run", "--quiet", "--bin", "understudy", "--", ...line.split(" "), "--json"];
  return JSON.parse(execFileSync("cargo", command, { encoding: "utf8" }));
}

async function openLab({ page, url }, pack = starter()) {
  await page.addInitScript(
    (pack) => (localStorage["understudy:own:draft"] ??= `1\n${JSON.stringify(pack)}`),
    pack,
  );
  await page.goto(`${url}#/studio/draft/lab`);
}

async function type(page, name, value) {
  await field(page, name).fill(String(value));
  await page.keyboard.press("Tab");
}

const done = (page) => expect(page.locator(".progress")).toContainText("Done.", { timeout: 120_000 });

async function run(player, trials) {
  await player.page.getByText("More settings").click();
  await type(player.page, "Trials", trials);
  await player.tap("Run");
  await done(player.page);
}

test("an offer of the balancer does what its words say, and is undone", async ({ page, player }) => {
  const pack = starter();
  await openLab(player);
  await player.tap("Balance", "2 heroes", "3 heroes", "Enemy counts", "Rounds", "Cards", "Starting cubes");
  await type(page, "Win rate, in %", 50);
  await player.tap("Find edits");
  await done(page);
  const [first, second] = [1, 2].map((number) => page.getByRole("group", { name: `Edit ${number}` }));
  await first.getByRole("button", { name: "Apply" }).click();
  await expect(first).toContainText("Applied to the draft.");
  const edited = starter();
  for (const change of await first.locator("p").allTextContents()) {
    const [, name, from, to] = change.match(/^Change the (.+)’s health from (\d+) to (\d+)/);
    const enemy = edited.enemies.find((enemy) => enemy.name === name);
    expect(enemy.health).toBe(Number(from));
    enemy.health = Number(to);
  }
  expect(edited).not.toEqual(pack);
  expect(await stored(page)).toEqual(edited);
  await expect(second.getByRole("button")).toBeDisabled();
  await first.getByRole("button", { name: "Undo" }).click();
  await expect(second.getByRole("button")).toBeEnabled();
  expect(await stored(page)).toEqual(pack);
});

test("the grid and a sweep have the command line's figures", async ({ page, player }) => {
  const percent = ({ wins }) => (100 * wins.won) / wins.games;
  await openLab(player);
  await player.tap("Grid");
  await run(player, 20);
  const { cells } = natively("grid starter --trials 20");
  const sign = { easy: "▲", hard: "▼" };
  await expect(page.locator(".rates tbody td")).toHaveText(
    cells.map((cell) => `${percent(cell)}${sign[cell.outlier] ?? ""}`),
  );

  await player.tap("Balance", "Sweep");
  await field(page, "Part of the pack").selectOption("Scenes › The Cargo Deck");
  await type(page, "From", 6);
  await type(page, "To", 9);
  await run(player, 50);
  const { points } = natively("sweep starter scenes.cargo-deck.rounds --from 6 --to 9 --trials 50");
  await expect(page.locator(".findings tbody td:nth-child(2)")).toHaveText(
    points.map((point) => `${percent(point)}%`),
  );
  await expect(page.locator(".plot .band")).toHaveCount(4);
  const download = page.waitForEvent("download");
  await player.tap("Export CSV");
  expect(readFileSync(await (await download).path(), "utf8")).toContain(
    "Wins in The Cargo Deck for 4 heroes,9,Won,",
  );
});

test("a long study shows its progress, goes on behind another tool, and can be stopped", async ({
  page,
  player,
}) => {
  await openLab(player);
  await player.tap("Episode");
  await page.getByText("More settings").click();
  await type(page, "Trials", 1_000_000);
  await player.tap("Run", "Grid", "Episode");
  await expect(page.getByRole("heading", { name: "How The Long Quiet ends" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.tap("Cancel");
  await expect(page.locator(".progress")).toContainText(/Cancelled after [\d,]+ of 1,000,000 games/);
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("lab-worker"))).toEqual([]);
  await expect(page.getByRole("heading", { name: "What the party brings" })).toBeVisible();
});

test("a form that asks for nothing says so", async ({ page, player }) => {
  await openLab(player, { ...starter(), episodes: [] });
  await player.tap("Episode", "Run");
  await expect(page.getByRole("alert")).toHaveText("The pack has no episode with a scene in it.");
  await player.tap("Balance", "Health", "Enemy counts", "Rounds", "Cards", "Starting cubes", "Find edits");
  await expect(page.getByRole("alert")).toHaveText("Allow at least one kind of change.");
  await player.tap("Health");
  await field(page, "Win rate, in %").fill("72.5");
  await player.tap("Find edits");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "takes a whole number from 0 to 100.",
  );
  await expect(page.locator(".progress")).toHaveCount(0);
  await expect(field(page, "Win rate, in %")).toHaveValue("65");
});

for (const [width, colorScheme] of [
  [320, "dark"],
  [1280, "light"],
]) {
  test(`each study fits ${width} px and passes axe in the ${colorScheme} theme`, async ({ page, player }) => {
    const check = async (name) => expect(await faultsOfStudio(page), name).toEqual([]);
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    await openLab(player);
    for (const taps of [["Episode"], ["Grid"], ["Skill"], ["Balance", "Sweep"], ["Streamline"]]) {
      await player.tap(...taps);
      await run(player, taps[0] === "Skill" ? 1 : 20);
      await check(taps.at(-1));
      expect((await page.locator(".progress").boundingBox()).height).toBeLessThan(60);
    }
    await player.tap("Target");
    await page.getByRole("switch", { name: "Every difficulty" }).click();
    await check("Target");
  });
}
