import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { faultsOfStudio } from "./audit.js";
import { expect, releasedStarter, starter, test } from "./table.js";

const reference = (name) => JSON.parse(readFileSync(`tests/reference/${name}.json`, "utf8"));
const field = (page, name) => page.getByRole("main").getByLabel(name, { exact: true });
const panel = (page, name) =>
  page.locator(".finding").filter({ has: page.getByRole("heading", { name, exact: true }) });
const turnTo = (page, rest) => page.evaluate((rest) => (location.hash = `#/studio/draft/${rest}`), rest);

/** The text of each cell of a table's body, by row. */
const cells = (table) =>
  table
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

function simulateNatively(...options) {
  const command = ["run", "--quiet", "--bin", "understudy", "--", "simulate", "starter", "--json"];
  return JSON.parse(execFileSync("cargo", [...command, ...options], { encoding: "utf8" }));
}

/** Puts `pack` on the shelf under the key "draft", with any `others`, and opens its Lab. */
async function openLab({ page, url }, pack = starter(), others = {}) {
  await page.addInitScript(
    (packs) => {
      for (const [key, pack] of Object.entries(packs))
        localStorage[`understudy:own:${key}`] ??= `1\n${JSON.stringify(pack)}`;
    },
    { draft: pack, ...others },
  );
  await page.goto(`${url}#/studio/draft`);
  await page.getByRole("link", { name: "Lab", exact: true }).click();
}

async function run(player, trials) {
  await field(player.page, "Trials").fill(String(trials));
  await player.tap("Run");
  await expect(player.page.locator(".progress")).toContainText("Played", { timeout: 90_000 });
}

/** The starter, whose first scene is won at once if `isEasy`, and else lost. */
function rigged(isEasy) {
  const pack = starter();
  const [id, name] = isEasy ? ["easy", "Easy"] : ["hard", "Hard"];
  const cues = [
    {
      id: "rig",
      name: "Rig",
      when: { round: 1 },
      effects: [{ do: "end_scene", outcome: isEasy ? "won" : "lost" }],
    },
  ];
  Object.assign(pack.scenes[0], { cues });
  return { ...pack, id, name };
}

test("the reference pack's odds show fraction for fraction", async ({ page, player }) => {
  const [pack, odds] = [reference("pack"), reference("odds")];
  const column = async (name, at) => (await cells(panel(page, name))).map((row) => row[at]);
  await openLab(player, pack);
  await player.tap("Exact odds");
  for (const role of pack.roles) {
    await expect(panel(page, role.name).locator(".plot .curve")).toHaveCount(role.attacks.length);
    const shown = await cells(panel(page, role.name).locator("table").first());
    expect(shown.map((row) => row.slice(1).map((cell) => cell.split(" ")[1]))).toEqual(
      pack.heroes.map((hero) => role.attacks.map(({ id }) => odds.attacks[role.id][id][hero.id])),
    );
  }
  await player.tap("Tables");
  // A row shows its own weight over the total, as it does in play.
  const value = (fraction) => fraction.split("/").reduce((top, bottom) => top / bottom);
  await expect
    .poll(async () => (await column("Patrol", 2)).map(value))
    .toEqual(odds.tables.patrol.map(value));
  await player.tap("Encounters");
  await player.button("Export CSV").waitFor();
  for (const { id, name, difficulty } of pack.encounters)
    expect((await column(name, 2))[difficulty - 1]).toBe(odds.encounters[id]);
  await player.tap("Scout");
  await expect(panel(page, "Trap")).toContainText(`first check ${odds.capability.trap.guard}%`);
  await player.tap("Scout", "First phase");
  await player.button("Export CSV").waitFor();
  expect(await column("Hits in the first enemy phase of Ambush", 2)).toEqual(odds.scenes.ambush.hits);
});

for (const cores of [1, 3]) {
  test(`a run on ${cores} of the browser's workers equals the command line's`, async ({ page, player }) => {
    const native = simulateNatively("--trials", "450", "--seed", "47", "--policy", "fight");
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    let workers = 0;
    page.on("worker", () => workers++);
    await openLab(player);
    await field(page, "Seed").fill("47");
    await field(page, "Policy").selectOption("fight");
    await run(player, 450);
    expect(workers).toBe(cores);
    await expect(page.locator(".wins .rate")).toHaveCount(native.parties.length);
    for (const [at, party] of native.parties.entries()) {
      await page.locator(".wins .rate").nth(at).click();
      const counts = async (name) =>
        (await cells(panel(page, name))).map((row) => Number(row[2].replaceAll(",", "")));
      const occurring = (counts) => Object.values(counts).filter(Boolean);
      await expect(panel(page, "Actions")).toContainText(`Policy: fight. A party of ${party.heroes},`);
      expect(await counts("How the games ended")).toEqual(
        occurring([party.won, ...Object.values(party.lost), party.over, party.unfinished]),
      );
      expect(await counts("Length in rounds")).toEqual(occurring(party.rounds.games));
      expect(await counts("Actions")).toEqual(occurring(party.actions));
      const stays = Object.values(party.sections).reduce((sum, { heroes }) => sum + heroes, 0);
      const heat = await page.locator(".heat .warmth").allTextContents();
      for (const [index, { number }] of starter().scenes[0].map.sections.entries())
        expect(Math.abs(parseInt(heat[index]) - (party.sections[number].heroes / stays) * 100)).toBeLessThan(
          1,
        );
    }
  });
}

test("a long run fills in, leaves the page usable, and stops when cancelled", async ({ page, player }) => {
  await openLab(player);
  await field(page, "Trials").fill("1,000,000");
  await player.tap("Run");
  const played = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect(page.locator(".wins")).toContainText("Policy: objective");
  const early = await played();
  await player.tap("Exact odds");
  await expect(page.locator(".plot").first()).toBeVisible();
  await player.tap("Simulate");
  await expect.poll(played).toBeGreaterThan(early);
  await player.tap("Cancel");
  await expect(page.locator(".progress")).toContainText(/Cancelled after [1-9]/);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator(".wins")).toBeVisible();
});

test("a run that makes no sense is refused, and a draft with errors has no Lab", async ({ page, player }) => {
  await openLab(player, starter(), { broken: { ...starter(), cubes: [] } });
  for (const typed of ["0", "2,5"]) {
    await field(page, "Trials").fill(typed);
    await player.tap("Run");
    await expect(page.getByRole("alert")).toContainText("from 1 to 1,000,000");
  }
  await page.goto(`${player.url}#/studio/broken/lab`);
  await expect(page.getByRole("main")).toContainText("Mend the pack’s errors first");
});

test("a comparison tells a real change from noise", async ({ page, player }) => {
  const alone = {
    ...releasedStarter(),
    id: "alone",
    name: "Alone",
    heroes: releasedStarter().heroes.slice(0, 1),
  };
  await openLab(player, rigged(true), { alone, hard: rigged(false), other: reference("pack") });
  await field(page, "Policy").selectOption("idle");
  await field(page, "Compare with").selectOption("Hard");
  await run(player, 50);
  await expect(page.locator(".changes .rate").last()).toContainText("0% → 100%Easier: more than noise");

  await turnTo(page, "settings");
  await field(page, "Name").first().fill("Renamed");
  await turnTo(page, "lab");
  await expect(page.locator(".stale")).toContainText("The draft has changed");
  await field(page, "Compare with").selectOption("The previous version run");
  await run(player, 50);
  await expect(page.locator(".stale")).toHaveCount(0);
  await expect(page.locator(".changes .rate").last()).toContainText("100% → 100%Within noise");

  await expect(field(page, "Compare with")).not.toContainText("Reference pack");
  await field(page, "Compare with").selectOption("Alone");
  await run(player, 50);
  await expect(page.locator(".changes .rate").nth(1)).toContainText("0% → 100%Easier");
  await expect(page.locator(".changes .rate").last()).toContainText(
    "– → 100%Not compared: the other version has too few heroes",
  );
});

test("comparing outlasts a new name for the scene, and the result names what was never used", async ({
  page,
  player,
}) => {
  await openLab(player);
  await field(page, "Always choose").selectOption("Topple the crates: left alone");
  await run(player, 20);
  await expect(panel(page, "What the heroes never used")).toContainText("Button");
  await turnTo(page, "scenes/0");
  await field(page, "Name").first().fill("The Hold");
  await turnTo(page, "lab");
  await field(page, "Compare with").selectOption("The previous version run");
  await run(player, 20);
  await expect(page.locator(".changes")).toContainText(
    "In the other version, this scene is “The Cargo Deck”.",
  );
  await expect(page.locator(".changes .rate").last()).toContainText("Within noise");
});

test("the exact odds count their answers as they come", async ({ page, player }) => {
  const pack = releasedStarter();
  pack.scenes.push(...Array.from({ length: 5 }, (_, copy) => ({ ...pack.scenes[0], id: `copy-${copy}` })));
  await openLab(player, pack);
  await player.tap("Exact odds");
  await player.tap("First phase");
  await expect(page.locator(".progress")).toContainText(/[1-7] of 8/, { timeout: 90_000 });
  await expect(page.getByRole("progressbar", { name: "Answers found" })).toHaveAttribute("max", "8");
});

test("a trial steps to the ending that the Lab named, and takes the last one's place", async ({
  page,
  player,
}) => {
  await openLab(player);
  await run(player, 200);
  const results = await page.locator(".results").innerText();
  for (const name of [/^The quickest loss/, /^A typical win/]) {
    const [, trial, ending, round] = (await player.button(name).innerText()).match(
      /Trial (\d+), (\w+) in round (\d+)/,
    );
    await player.tap(name);
    await expect(page.locator(".notice")).toContainText(`Trial ${trial}: 4 heroes, objective policy`);
    await player.expectRound(1);
    await player.tap("Next step");
    await expect(player.button("Undo")).toBeEnabled();
    await player.tap("Next round");
    await player.expectRound(2);
    await player.tap("To the end");
    await expect(player.button("Next step")).toBeDisabled();
    await expect(page.locator(".dock")).toContainText(`The scene is ${ending}.`);
    await player.expectRound(round);
    await page.getByRole("link", { name: "Back to the Lab" }).click();
    await expect(page.locator(".results")).toHaveText(results, { useInnerText: true });
    await expect(player.button(name)).toBeInViewport();
  }
  await page.getByLabel(/^Any trial/).fill("200");
  await player.tap("Open");
  await expect(page.locator(".toast")).toContainText("from 0 to 199");
  await page.getByLabel(/^Any trial/).fill("199");
  await player.tap("Open");
  await expect(page.locator(".notice")).toContainText("Trial 199:");
  await page.goto(`${player.url}#/games`);
  await expect(page.getByRole("main").getByText(/^Trial \d+:/)).toHaveText([/^Trial 199:/]);
});

test("a trial takes no step of the players' until they take it over", async ({ page, player }) => {
  await openLab(player);
  await run(player, 10);
  await player.tap(/^A typical win/, "Hero hits enemy");
  await page
    .getByRole("button", { name: /Mutant 1/ })
    .last()
    .click();
  await expect(page.locator(".toast")).toContainText("Tap Take over");
  await page.reload();
  await expect(player.button("Next step")).toBeEnabled();
  await player.tap("Take over");
  await player.roll();
  await page.reload();
  await expect(page.locator(".steps")).toContainText("Undo: Roll");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the CSV has the results on the screen, with their policy", async ({ page, player }) => {
  await openLab(player);
  await run(player, 100);
  const csv = String(await player.download("Export CSV"));
  const rates = await page.locator(".wins .rate > b").allTextContents();
  expect(rates).toHaveLength(4);
  for (const [at, rate] of rates.entries())
    expect(csv).toContain(
      `,objective,1,${at + 1},Wins in The Cargo Deck,${at + 1},Won,${parseInt(rate) / 100},`,
    );
  expect(csv).toContain(",objective,1,1,How the games ended,Won,Games,");
});

test("the simulator runs offline", async ({ page, player, site }) => {
  await openLab(player);
  await player.offlineIsReady();
  site.stop();
  await page.reload();
  await run(player, 10);
});

test.describe("with no precache", () => {
  test.use({ serviceWorkers: "block" });

  test("the simulator is fetched only when it is needed", async ({ player, site }) => {
    const asked = [];
    site.server.on("request", ({ url }) => asked.push(url));
    await openLab(player);
    await player.button("Run").waitFor();
    expect(asked.join()).not.toContain("simulator");
    await run(player, 10);
    expect(asked.join()).toContain("simulator");
  });

  for (const missing of ["simulator_bg.wasm", "js/lab-worker.js"]) {
    test(`a missing ${missing} is explained, and the next run works`, async ({
      faults,
      page,
      player,
      site,
    }) => {
      const file = join(site.folder, missing);
      renameSync(file, `${file}.kept`);
      await openLab(player);
      await player.tap("Run");
      await expect(page.getByRole("alert")).toContainText("The simulator could not be downloaded");
      renameSync(`${file}.kept`, file);
      await run(player, 10);
      expect(faults.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
    });
  }

  test("a worker that throws is explained, and the odds can be asked for again", async ({
    page,
    player,
    site,
  }) => {
    const file = join(site.folder, "js/lab-worker.js");
    const script = readFileSync(file);
    writeFileSync(file, `onmessage = () => { throw new Error("out of memory"); };`);
    await openLab(player, reference("pack"));
    await player.tap("Exact odds", "Encounters");
    await expect(page.getByRole("alert")).toContainText(/or has stopped.*out of memory/);
    writeFileSync(file, script);
    await player.tap("Try again");
    await expect(panel(page, "Trap")).toContainText("The chance that a rested party of 2 masters it.");
    await expect.poll(() => page.workers().length).toBe(0);
  });
});

test("the tuner starts from the deck, shows what it achieves, and is undone in one step", async ({
  page,
  player,
}) => {
  await openLab(player, reference("pack"));
  await turnTo(page, "roles/0");
  const deck = () => page.locator(".grid input").evaluateAll((all) => all.map((input) => input.value));
  await player.button("Tune the deck").waitFor();
  const before = await deck();
  await player.tap("Tune the deck");
  const wish = page.getByRole("dialog").getByRole("group", { name: "Throw", exact: true });
  await expect(wish).toContainText("Achieves 20% (1 of 5). Now 20%.");
  for (const [within, name, value] of [
    [page.getByRole("dialog"), "Cards", "12"],
    [wish, "Against Fortitude", "4"],
    [wish, "Hits, %", "30%"],
  ]) {
    await within.getByLabel(name, { exact: true }).fill(value);
    await page.keyboard.press("Tab");
  }
  await expect(wish).toContainText("Achieves 33.3% (4 of 12).");
  const proposed = await wish.getByRole("img").getAttribute("aria-label");
  await player.choose("Apply");
  await expect(page.getByRole("main").getByRole("img", { name: proposed, exact: true })).toBeVisible();
  expect(await deck()).not.toEqual(before);
  await player.tap("Undo");
  await expect.poll(deck).toEqual(before);
  await expect(player.button("Undo")).toBeDisabled();
});

for (const [width, colorScheme] of [
  [390, "dark"],
  [1280, "light"],
]) {
  test(`the Lab fits ${width} px and passes axe in the ${colorScheme} theme`, async ({ page, player }) => {
    const check = async (name) => expect(await faultsOfStudio(page), name).toEqual([]);
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    await openLab(player);
    await field(page, "Compare with").selectOption({ index: 1 });
    await run(player, 50);
    await check("results");
    await player.tap("Exact odds");
    for (const topic of ["Attacks", "Tables", "Encounters"]) {
      await player.tap(topic);
      await player.button("Export CSV").waitFor();
      await check(topic);
    }
    await turnTo(page, "roles/0");
    await player.tap("Tune the deck");
    await check("tuner");
  });
}

test("the difficulty and the choices hold for trials, a watched trial and the odds", async ({
  page,
  player,
}) => {
  await openLab(player, JSON.parse(readFileSync("tests/inputs/packs/toll-gate.json", "utf8")));
  await expect(field(page, "Difficulty").locator("option:checked")).toHaveText("Normal");
  await field(page, "Difficulty").selectOption("Hard");
  await field(page, "Always choose").selectOption("The gate: Fight");
  await run(player, 30);
  await expect(page.locator(".wins")).toContainText(
    "Difficulty: Hard. In “The gate” the players choose “Fight”.",
  );
  expect(await cells(panel(page, "Choices"))).toEqual([
    ["The gate: Pay", "0", "–"],
    ["The gate: Fight", "30", "0%"],
    ["The gate: Leave", "0", "–"],
  ]);
  expect(await faultsOfStudio(page)).toEqual([]);

  await player.tap("Exact odds", "First phase");
  const fractions = async () =>
    (await cells(panel(page, "Hits in the first enemy phase of The road"))).map((row) => row[2]);
  await expect.poll(fractions).toEqual(["1/4", "3/4"]);
  await player.tap("Stop choosing The gate: Fight");
  await expect.poll(fractions).toEqual(["3/4", "1/4"]);

  await player.tap("Simulate");
  await page.getByRole("button", { name: /^The quickest loss/ }).click();
  await player.tap("To the end");
  await expect(page.locator(".dock")).toContainText("The scene is lost.");
  await player.expectRound(3);
});
