// A walk through every play screen and sheet.

/** Visits every screen and sheet, and has `check` look at each. */
export async function tour(player, check) {
  const { page } = player;
  const sheet = async (...taps) => {
    await player.tap(...taps);
    await check(String(taps.at(-1)));
    await player.tap("Close");
  };
  await page.goto(player.url);
  await page.locator("#welcome:not([data-loading])").waitFor();
  await check("welcome");
  await sheet("How it works");
  await sheet("Install");
  await player.tap("Play with a board");
  await check("forecast");
  await sheet("Mutant 1, slot 1: Cobalt");
  await sheet("Menu");
  await sheet("Menu", "Keys");
  await sheet("Menu", "Credits");
  await sheet("Menu", "Settings");
  await sheet("Menu", "Add enemy");
  await player.roll();
  await check("target");
  await player.tap("Resolve all");
  await check("results");
  await sheet(/^A Mutant 1/);
  await player.tab("Party");
  await check("party");
  await sheet(/^Pilot /);
  await sheet("Add hero");
  await player.tab("Decks");
  await check("decks");
  await sheet(/Wind-up/);
  await player.tab("Log");
  await check("log");
  await sheet("Journal");
  await player.tab("Board");
  await sheet("Hero hits enemy");
  await sheet("Hero acts");
  await sheet("Hero acts", /^Zap/);
  await sheet("Hero acts", "Skills");
  await player.tap("Hero acts", "Items");
  await page.getByLabel("Add an item").selectOption({ index: 1 });
  await check("items");
  await sheet(/^Lullaby Gas/);
  await sheet("More…", "Encounters");
  await sheet("More…", "Encounters", /^Quick/);
  await sheet("More…", "Encounters", /^Thicket/, "Attempt");
  await sheet("More…", "Tables", /^Locker/, "Roll on it");
  await sheet("More…");
  await sheet("Story and objective");
  await player.tab("Map");
  await check("map off");
  await player.tap("Use the map", /^Mutant 1, health/);
  await check("an enemy in hand");
  await player.tap("Cancel");
  await player.button(/^Section 8/).press("Enter");
  await page.getByRole("switch").click();
  await check("section");
  await player.tap("Close");
  await player.tap("More…", "We won");
  await check("summary");
  await sheet("Send the result");
  await check("ended");
  await player.tap("Undo");
  await player.tab("Board");
  await player.toggle("Real die", "Real cards", "Track the heroes");
  await check("real die");
  await player.tap(/^Mutant 1, slot 3/);
  await player.choose(/^Cobalt/);
  await player.roll(3);
  await check("real card");
  await player.tap("Draw for me");
  await check("verdict");
  await player.button("Roll").dispatchEvent("click");
  await check("refusal");
  await player.tap("Dismiss", "Menu", "Games", "Without a board", /^Start The Cargo Deck/);
  await check("story");
  await player.tap("Begin");
  await page.locator(".pill.danger").first().waitFor();
  await check("a hero's turn");
  await sheet("Key");
  await player.tapSection(2);
  await player
    .button(/^If the die shows 3/)
    .first()
    .click();
  await page.locator(".arrow").first().waitFor();
  await check("a future");
  await player.tapSection(8);
  await check("a refused move");
  await sheet("Overrule");
  await player.marker("Warden 1").click();
  await check("an enemy out of range");
  await player.tap("Close", "Roll", "Pause");
  await check("the die lands");
  while (!(await page.locator(".blow").count())) await player.tap("Next");
  await check("an enemy attacks");
  await player.tap("Skip");
  await check("after the phase");
  await sheet("Roll");
  await player.tap("Menu", "Play together");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.getByRole("switch", { name: "Medic" }).click();
  await check("play together");
  await player.tap("Close");
  await check("a shared game");
  await player.tap("Menu", "Big screen");
  await page.locator(".big").click();
  await check("big screen");
  await player.tap("Leave the big screen", "Menu", "Play together", "Leave the table");
  await player.tap("Menu", "Play together");
  await player.button(/^Join again/).waitFor();
  await check("after leaving");
  await page.goto(link);
  await player.button("Join").waitFor();
  await check("invitation");
  await player.tap("Close", "Menu", "Games", "With a board");
  await page.getByRole("heading", { name: "New game" }).waitFor();
  await check("games");
  await sheet(/^Rename, export.*Quiet$/);
  await sheet(/^Rename, export.*Quiet$/, "Delete");
  await player.import(Buffer.from("{}"));
  await page.getByRole("dialog").waitFor();
  await check("bad file");
  await player.tap("Close");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.tap(/^Free game/);
  await page.getByRole("alert").waitFor();
  await check("empty board and a warning");
  await page.evaluate(() => {
    return navigator.locks
      .query()
      .then(({ held }) => navigator.locks.request(held[0].name, { steal: true }, () => {}));
  });
  await player.button("Play here").waitFor();
  await check("another tab");
  await page.evaluate(async () => (await import("./js/crash.js")).crashed("A test"));
  await check("crash");
}
