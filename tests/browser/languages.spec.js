import { expectOneGame, test as shared } from "./company.js";
import { brokenWords, cutOff, misfits } from "./audit.js";
import { expect, starter, test } from "./table.js";
import { speaking, wordsIn } from "./words.js";

const language = (page) => expect(page.locator("html"));
const anywhere = (tag, english) => new RegExp(wordsIn(tag)(english, { ending: "" }).source.slice(1));

/** The languages that the page asks the host for. */
function downloads(page) {
  const tags = [];
  page.on("request", (request) => tags.push(...(request.url().match(/(?<=locales\/)\w+/) ?? [])));
  return tags;
}

async function changeLanguage(player, name) {
  await player.tap("Menu", "Settings");
  await player.page.getByRole("dialog").getByRole("combobox").selectOption({ label: name });
}

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("German alone is downloaded, and it works offline", async ({ page, player, site }) => {
    const [asked, german] = [downloads(page), speaking(player, "de")];
    await page.goto(player.url);
    await expect(page.locator("#welcome .translated")).toBeVisible();
    await german.tap("Play with a board");
    await expect(page.locator(".board")).toContainText(anywhere("de", "Warden"));
    await player.offlineIsReady();
    site.stop();
    await page.reload();
    await german.tap("Roll", "Resolve all");
    await language(page).toHaveAttribute("lang", "de");
    expect(asked).toEqual(["de"]);
  });

  test("a choice on the welcome comes before the browser's, and lasts", async ({ page, player }) => {
    await page.goto(player.url);
    await language(page).toHaveAttribute("lang", "de");
    await page.locator("#language").selectOption({ label: "English" });
    await expect(player.button("Play with a board")).toBeVisible();
    await page.reload();
    await player.tap("Play with a board");
    await player.expectRound(1);
  });
});

test("a change in mid-phase reaches the old log, and leaves the game as it was", async ({ page, player }) => {
  const asked = downloads(page);
  await player.start();
  await player.round();
  await player.roll();
  const before = await player.game();
  expect(asked).toEqual([]);

  const japanese = speaking(player, "ja");
  await changeLanguage(player, "日本語");
  await japanese.tap("Close");
  await japanese.tab("Log");
  await expect(page.getByRole("log")).toContainText(anywhere("ja", "Mutant"));
  expect(await page.getByRole("log").innerText()).not.toMatch(/[A-Za-z]{4}/);
  await japanese.tab("Board");

  await changeLanguage(japanese, "English");
  await player.tap("Close");
  expect(await player.game()).toEqual(before);
});

test.describe("when the host's languages are faulty", () => {
  // A route does not see what the service worker fetches.
  test.use({ serviceWorkers: "block" });

  test("a language that cannot be downloaded says so, and changes nothing", async ({
    faults,
    page,
    player,
  }) => {
    await page.route("**/locales/**", (route) => route.abort());
    await player.start();
    await changeLanguage(player, "Polski");
    await expect(page.getByRole("dialog")).toContainText("That language could not be downloaded.");
    await expect(page.getByRole("dialog").locator("option:checked")).toHaveText("English");
    expect(faults.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
  });

  test.describe("in a German browser", () => {
    test.use({ locale: "de" });

    test("a missing message is in English", async ({ page, player }) => {
      await page.route("**/locales/de.json*", async (route) => {
        const json = await (await route.fetch()).json();
        await route.fulfill({ json: { ...json, messages: json.messages.replace(/^ui-close =.*$/m, "") } });
      });
      await page.goto(player.url);
      await speaking(player, "de").tap("Play with a board", "Menu");
      await expect(player.button("Close")).toBeVisible();
    });
  });
});

test("a bundled scene that is sent in one language arrives in the reader's", async ({ friend, player }) => {
  await player.start();
  await changeLanguage(player, "Deutsch");
  await speaking(player, "de").tap("Close", "Menu", "Games", /Frachtdeck. teilen$/);
  const link = await player.page.getByRole("dialog").getByRole("textbox").inputValue();
  await friend.page.goto(link);
  await expect(friend.page.getByRole("dialog")).toContainText("The Cargo Deck");
  await expect(friend.page.getByRole("dialog")).not.toContainText(anywhere("de", "The Cargo Deck"));
  await player.page.goto(link);
  await speaking(player, "de").choose("Play with a board");
  await expect(player.page.locator(".board")).toContainText(anywhere("de", "Warden"));
});

test.describe("in a Taiwanese browser", () => {
  test.use({ locale: "zh-TW" });

  test("a pack's translation is found by its script", async ({ player }) => {
    const named = (text) => ({ "enemies.mutant.name": { text } });
    const translations = { "zh-Hans": named("变种人"), "zh-Hant": named("變種人") };
    await player.startPack({ ...starter(), translations });
    await expect(player.row("變種人 1")).toBeVisible();
  });
});

test.describe("in a Dutch browser", () => {
  test.use({ locale: "nl" });

  test("a pack speaks a language that the app lacks", async ({ page, player }) => {
    const translations = { nl: { "enemies.mutant.name": { text: "Gedrocht", from: "Mutant" } } };
    await player.startPack({ ...starter(), translations });
    await expect(player.row("Gedrocht 1")).toBeVisible();
    await language(page).toHaveAttribute("lang", "en");
  });
});

shared("each phone at a table has its own language", async ({ trio: { host, red, blue } }) => {
  const polish = speaking(red, "pl");
  await changeLanguage(red, "Polski");
  await polish.tap("Close", "Roll");
  await host.expectRound(2);
  await expect(red.page.locator(".board")).toContainText(anywhere("pl", "Warden"));
  await expect(host.row("Warden 1")).toBeVisible();
  await changeLanguage(polish, "English");
  await red.tap("Close");
  await expectOneGame(host, red, blue);
});

for (const tag of ["de", "es", "fr", "ja", "pl"]) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test("nothing is cut off at 320 px", async ({ page, player: english }, { outputDir }) => {
      const player = speaking(english, tag);
      const starts = (name) => player.say(name, { ending: "" });
      let count = 0;
      const check = async (screen) => {
        const faults = await Promise.all([misfits, cutOff, brokenWords].map((find) => find(page)));
        expect.soft(faults.flat(), screen).toEqual([]);
        await page.screenshot({ path: `${outputDir}/${String(++count).padStart(2, "0")}.png` });
      };
      const sheet = async (...taps) => {
        await player.tap(...taps);
        await check(String(taps.at(-1)));
        await player.tap("Close");
      };
      await page.goto(player.url);
      await page.locator("#welcome:not([data-loading])").waitFor();
      await check("welcome");
      await sheet("How it works");
      await player.tap("Play with a board");
      await check("forecast");
      await sheet("Menu");
      await sheet("Menu", "Settings");
      await player.tap("Roll");
      await check("target");
      await player.tap("Resolve all");
      await check("results");
      await sheet(/^A /);
      for (const tab of ["Party", "Decks", "Log", "Board"]) {
        await player.tab(tab);
        await check(tab);
      }
      await sheet("Hero hits enemy");
      await sheet("Hero acts");
      await sheet("More…", "Encounters", starts("Thicket"));
      await sheet("More…", "Tables", starts("Locker"));
      await player.tap("More…", "We won");
      await check("summary");
      await sheet("Send the result");
      await sheet("Menu", "Play together");
      await player.tap("Menu", "Games");
      await player.tap("Without a board");
      await check("games");
      await page
        .getByRole("button", { name: anywhere(tag, "The Cargo Deck") })
        .filter({ has: page.locator("small") })
        .last()
        .click();
      await check("story");
      await player.tap("Begin");
      await page.locator(".pill.danger").first().waitFor();
      await check("a hero's turn");
      await player.tap("Roll", "Pause");
      while (!(await page.locator(".blow").count())) await player.tap("Next");
      await check("an enemy attacks");

      await page.goto(`${player.url}#/studio`);
      await page.locator(".studio h1, .studio h2").first().waitFor();
      await check("studio");
      await page.goto(`${player.url}#/studio/copy/starter`);
      await page.locator(".parts .part").first().waitFor();
      await check("draft");
      const home = page.url();
      for (const part of ["enemies/0", "scenes/0", "lab", "print"]) {
        await page.goto(`${home}/${part}`);
        await page
          .locator({ lab: ".lab", print: ".p-page" }[part] ?? ".thing input")
          .first()
          .waitFor();
        await check(part);
      }
    });
  });
}
