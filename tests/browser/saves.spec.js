import { expect, Player, starter, test } from "./table.js";

/** Leaves the app for a page of the same origin, changes what is stored, and comes back. */
async function tamper(player, { local, keepMirror = false }) {
  const { page, url } = player;
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/elsewhere", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(new URL("/elsewhere", url).href);
  for (const [key, text] of Object.entries(await player.stored())) {
    await page.evaluate(
      ([key, text]) => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)),
      [key, local(key, text)],
    );
  }
  if (!keepMirror) {
    await page.evaluate(
      () => new Promise((resolve) => (indexedDB.deleteDatabase("understudy:mirror").onsuccess = resolve)),
    );
  }
  const stored = await player.stored();
  await page.goto(url);
  return stored;
}

test("starting a game never replaces another, and a visit opens the last", async ({ page, player }) => {
  await player.start();
  await player.round();
  await player.tap("Menu", "Games", /^Start The Cargo Deck/);
  await player.expectRound(1);
  await player.tap("Menu", "Games", "Rename, export or delete The Long Quiet");
  await page.getByLabel("Name", { exact: true }).fill("Friday");
  await player.tap("Rename", /^Friday/);
  await player.expectRound(2);
  await page.reload();
  await player.expectRound(2);
  await player.tap("Menu", "Games", "Rename, export or delete Friday", "Delete", "Delete for good");
  await page.reload();
  await expect(page.locator(".listing:not(.scene)")).toHaveText([/The Long Quiet 2/]);
});

test("a game, or everything, moves to another device as a file", async ({ browser, player, site }) => {
  await player.start();
  await player.round();
  await player.roll();
  const view = await player.view();
  await player.tap("Menu");
  const one = await player.download("Export this game");
  await player.tap("Games", /^Free game/, "Menu", "Games");
  const all = await player.download("Export everything");

  const other = new Player(await browser.newPage(), site.url);
  await other.import(one);
  await other.tap("Close", /^The Long Quiet/);
  expect(await other.view()).toEqual(view);
  await other.import(Buffer.from(`\ufeff${all}`, "utf16le"));
  await expect(other.page.getByRole("dialog")).toContainText(
    /Added Free game.*1 game already on this device/,
  );
  await other.page.close();
});

test("a bad file is refused with its place and cause, and changes nothing", async ({ page, player }) => {
  await player.start();
  await player.tap("Menu");
  const backup = await player.download("Export this game");
  const stored = await player.stored();
  const pack = starter();
  pack.enemies[2].role = "snipper";
  for (const [file, message] of [
    [backup.subarray(0, 500), /line \d+ column \d+: the text ends too soon/],
    [JSON.stringify(pack), 'enemies[2].role: there is no role "snipper"; the nearest is "sniper"'],
    [[0x89, 0x50, 0x4e, 0x47, 0xff], "not valid JSON"],
  ]) {
    await player.import(Buffer.from(file));
    await expect(page.getByRole("dialog")).toContainText(message);
    await player.tap("Close");
  }
  expect(await player.stored()).toEqual(stored);
});

for (const [what, local, message] of [
  ["damaged", (key, text) => (key.includes(":steps:") ? text.slice(0, 99) : text), "cut short or changed"],
  [
    "newer",
    (key, text) => (key.includes(":game:") ? text.replace('"format":1', '"format":2') : text),
    "newer",
  ],
]) {
  test(`a ${what} save gets a message and a download, and is not overwritten`, async ({ page, player }) => {
    await player.start();
    await player.round();
    const stored = await tamper(player, { local });
    await expect(page.getByRole("alert")).toContainText(message);
    const [pieces] = JSON.parse(await player.download("Download the save")).copies;
    await page.getByRole("link", { name: "All games" }).click();
    await player.tap(/^Start The Cargo/);
    await player.round();
    const now = await player.stored();
    expect(Object.keys(pieces)).toHaveLength(3);
    for (const [key, text] of Object.entries(pieces)) {
      expect([stored[`understudy:${key}`], now[`understudy:${key}`]]).toEqual([text, text]);
    }
  });
}

test("the mirror brings back a game that localStorage lost or spoilt", async ({ page, player }) => {
  await player.start();
  await player.roll();
  const view = await player.view();
  await tamper(player, { local: (_, text) => text.slice(0, 30), keepMirror: true });
  await expect(page.getByRole("alert")).toContainText("spare copy");
  expect(await player.view()).toEqual(view);
  await tamper(player, { local: () => null, keepMirror: true });
  expect(await player.view()).toEqual(view);
});

test("with full storage the game goes on, says so, and loses nothing", async ({ page, player }) => {
  await player.start();
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`other-${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.round();
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(String(await player.download("Download"))).toContain("die_rolled");
  await page.reload();
  await player.expectRound(2);
  await page.evaluate(() => localStorage.removeItem("other-0"));
  await player.round();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("with blocked storage the game plays from memory and can be downloaded", async ({ page, player }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await player.start();
  await player.round();
  await expect(page.getByRole("alert")).toContainText("Storage is blocked");
  const file = await player.download("Download");
  await page.reload();
  await player.import(file);
  await player.tap("Close", /^The Long Quiet/);
  await player.expectRound(2);
});

test("one tab plays a game, and another offers Play here", async ({ context, player }) => {
  await player.start();
  await player.round();
  const second = new Player(await context.newPage(), player.url);
  await second.page.goto(player.url);
  await second.tap("Play here");
  await expect(player.button("Play here")).toBeVisible();
  await second.round();
  await player.tap("Play here");
  await player.expectRound(3);
});

test("on plain http, with no locks, a tab still gives way to a later one", async ({ context, player }) => {
  player.url = player.url.replace("127.0.0.1", "table.test");
  await player.start();
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  const second = new Player(await context.newPage(), player.url);
  await second.page.goto(player.url);
  await second.round();
  await player.tap("Play here");
  await player.expectRound(2);
});

test("after a crash the saves can be downloaded and the app started without them", async ({
  browser,
  faults,
  page,
  player,
}) => {
  await player.start();
  await player.round();
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  const file = await player.download("Download my saves");
  await player.tap("Start without the last game");
  await expect(page.getByRole("heading", { name: "Games" })).toBeVisible();
  expect(faults.splice(0)).toEqual(["unreachable"]);

  const other = new Player(await browser.newPage(), player.url);
  await other.import(file);
  await other.tap("Close", /^The Long Quiet/);
  await other.expectRound(2);
  await other.page.close();
});
