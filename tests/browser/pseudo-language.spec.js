// Finds text that bypasses the message catalogue. The pseudo-language is English with an invisible mark
// after every letter. Playwright ignores that mark, so the usual steps still find their buttons.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { parse, serialize, Visitor } from "@fluent/syntax";

import { catalogue, pageWords } from "../../scripts/lib/languages.js";
import { expect, test } from "./table.js";
import { tour } from "./tour.js";

const [TAG, MARK] = ["en-XA", "\u200b"];
/** What the browser itself writes in the reader's language. */
const DATE = /\w{3} \d+, \d{4}/g;
/** The start of a hash, by which a playtest and a version are known. */
const CODE = /\b[0-9a-f]{6}\b/g;

test.use({ locale: TAG, serviceWorkers: "block" });

class Marker extends Visitor {
  visitTextElement(text) {
    text.value = text.value.replace(/\p{L}/gu, `$&${MARK}`);
  }
}

/** Adds the language to the site just as the build adds a real one. */
test.beforeEach(({ site }) => {
  const messages = parse(catalogue("en"), {});
  new Marker().visit(messages);
  mkdirSync(join(site.folder, "locales"), { recursive: true });
  const text = serialize(messages, {});
  const language = { tag: TAG, messages: text, page: pageWords(TAG, text), packs: {} };
  writeFileSync(join(site.folder, "locales", `${TAG}.json`), JSON.stringify(language));
  const page = join(site.folder, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace("</select>", `<option value="${TAG}">Pseudo</option>$&`),
  );
});

/** Runs in the page: every text that is shown or read out, but for those marked as not to be translated. */
function shownTexts() {
  const shown = [...document.body.querySelectorAll("*")].filter(
    (element) => !element.closest("[hidden], [translate=no], script, style, noscript, textarea"),
  );
  return shown.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
  ]);
}

/** Runs of words, between digits and punctuation. */
const phrases = (text) => text.match(/\p{L}+(?: \p{L}+)*/gu) ?? [];

/** The phrases on the page that come neither from the catalogue nor from this pack. */
async function strays(page, pack) {
  // A fault in the tour names this field of the file.
  const own = ["format"];
  const read = JSON.parse(readFileSync(`public/packs/${pack}.json`, "utf8"), (key, value) => {
    if (typeof value === "string" && key !== "do") own.push(...phrases(value));
    return value;
  });
  const packText = ` ${own.join(" | ")} `;
  const texts = await page.evaluate(shownTexts);
  const unmarked = texts.map((text) =>
    text
      .replace(DATE, "")
      .replace(CODE, "")
      .replace(new RegExp(`\\p{L}${MARK}`, "gu"), "|"),
  );
  const heroes = new RegExp(` ?(?:${read.heroes.map(({ name }) => name).join("|")}) ?`);
  const isExpected = (phrase) =>
    // A name that is cut short ends within a word, and a story has a hero's name in place of {self}.
    phrase.split(heroes).every((part) => packText.includes(` ${part}`)) ||
    // Names may stand side by side, and one or two letters are a marker or a key.
    phrase.split(" ").every((word) => word.length <= 2 || own.includes(word));
  return [...new Set(unmarked.flatMap(phrases).filter((phrase) => !isExpected(phrase)))];
}

/** The file of a result of this pack's first scene, which has no words but the pack's. */
function resultOf(pack) {
  const named = ({ id, name }) => ({ id, name });
  const result = JSON.parse(readFileSync("tests/formats/2/result.json", "utf8"));
  for (const field of ["difficulty", "choices", "note", "history"]) delete result[field];
  const own = { pack: named(pack), scene: named(pack.scenes[0]), party: [named(pack.heroes[0])] };
  return Buffer.from(JSON.stringify({ ...result, ...own }));
}

test("text that bypasses the catalogue is found", async ({ page, player }) => {
  await player.start();
  await expect(page.locator("html")).toHaveAttribute("lang", TAG);
  await page.locator(".round").evaluate((round) => round.append("Forgotten words"));
  expect(await strays(page, "starter")).toEqual(["Forgotten words"]);
});

test("every word of the play screens comes from the catalogue or the pack", async ({ page, player }) => {
  await tour(player, async (screen) => expect.soft(await strays(page, "starter"), screen).toEqual([]));
});

for (const [pack, start] of [
  ["starter", /^Copy The Long Quiet/],
  ["fantasy", /^Copy the fantasy/],
]) {
  test(`so does every word of the Studio, the printout and the Lab, with the ${pack} pack`, async ({
    page,
    player,
  }) => {
    const check = async (screen) => expect.soft(await strays(page, pack), screen).toEqual([]);
    await page.goto(`${player.url}#/studio`);
    await player.tap(start);
    await page.locator(".parts .part").first().waitFor();
    await check("overview");
    const home = page.url();

    for (const part of await page.locator(".parts .part").evaluateAll((links) => links.map((a) => a.href))) {
      await page.goto(part.endsWith("settings") ? part : `${part}/0`);
      await page
        .locator(`.parts .part[href="${new URL(part).hash}"][aria-current]`)
        .waitFor({ state: "attached" });
      await page.evaluate(async () => {
        for (let opener; (opener = document.querySelector(".thing [aria-expanded=false]"));) {
          opener.click();
          await new Promise(requestAnimationFrame);
        }
      });
      await check(part);
    }

    await page.goto(home);
    const draft = JSON.parse(await player.download("Export"));
    await page.goto(`${home}/enemies`);
    await player.tap("Paste or import");
    await page
      .getByLabel("Cells", { exact: true })
      .fill(`Name,XP,Health,Role\n${draft.heroes[0].name},50,3,${draft.roles[0].name}`);
    await page.locator(".import-assumed").waitFor();
    await check("import");
    await player.tap("Close");
    await page.goto(home);
    await player.tap("Workbook");
    await player.button("Export workbook").waitFor();
    await check("workbook");
    await player.tap("Close");

    await page.goto(`${home}/translations`);
    await page.getByLabel("Language", { exact: true }).selectOption({ label: "German" });
    await player.tap("Add language");
    await page.locator(".phrase input").first().fill(draft.heroes[0].name);
    await page.goto(`${home}/settings`);
    await page.getByLabel("Name", { exact: true }).first().fill(draft.heroes[0].name);
    await page.goto(`${home}/translations/de`);
    await player.button("Still right").waitFor();
    await check("translation");
    await player.tap("Spreadsheet");
    await player.button("Export CSV").waitFor();
    await check("translation's spreadsheet");
    await player.tap("Close", "Undo");

    await page.goto(`${home}/print`);
    await page.locator(".p-page").first().waitFor();
    await check("print");
    await page.goto(`${home}/lab`);
    await page.getByLabel("Trials", { exact: true }).fill("20");
    await player.tap("Run");
    await expect(page.locator(".progress")).toContainText("Played", { timeout: 90_000 });
    await check("lab");
    for (const taps of [["Episode"], ["Grid"], ["Balance", "Sweep"], ["Streamline"]]) {
      await player.tap(...taps);
      await page.getByText("More settings").click();
      await page.getByLabel("Trials", { exact: true }).fill("10");
      await player.tap("Run");
      await expect(page.locator(".progress")).toContainText("Done", { timeout: 90_000 });
      await check(taps.at(-1));
    }
    await player.tap("Target");
    await check("Target");

    await player.tap("Playtests");
    await player.button("Open files").waitFor();
    await check("no playtests");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.tap("Open files")]);
    await chooser.setFiles({ name: "1", mimeType: "application/json", buffer: resultOf(draft) });
    await page.locator(".played > li").waitFor();
    await check("playtests");
  });
}
