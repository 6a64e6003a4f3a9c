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
  await player.tap("Menu", "Games", /^Rename, export/);
  const one = await player.download("Export this game");
  await player.tap("Close", /^Free game/, "Menu", "Games");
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
  await player.tap("Menu", "Games", /^Rename, export/);
  const backup = await player.download("Export this game");
  await player.tap("Close");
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

/** Each changes one piece of a game. */
const SPOILT = {
  "cut short": (key, text) => (key.includes(":steps:") ? text.slice(0, text.length >> 1) : text),
  edited: (key, text) => (key.includes(":steps:") ? text.replace(/\d/, (digit) => (digit % 8) + 1) : text),
};
const newer = (key, text) => (key.includes(":game:") ? text.replace(/"format":\d+/, '"format":99') : text);

for (const [what, local] of Object.entries(SPOILT)) {
  test(`a save that is ${what} is recovered from its spare copy, with a notice`, async ({ page, player }) => {
    await player.start();
    await player.round();
    await player.roll();
    const game = await player.game();
    await tamper(player, { local, keepMirror: true });
    await expect(page.getByRole("alert")).toContainText("spare copy");
    expect(await player.game()).toEqual(game);
    await player.tap("Resolve all");
    await page.reload();
    await player.expectRound(3);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

for (const [what, change, message] of [
  ["cut short with no spare", { local: SPOILT["cut short"] }, "cut short or changed"],
  ["edited with no spare", { local: SPOILT.edited }, "cut short or changed"],
  ["from a newer version", { local: newer, keepMirror: true }, "Update the app"],
]) {
  test(`a save that is ${what} gets a message and a download, and is kept`, async ({ page, player }) => {
    await player.start();
    await player.round();
    const [game, whole] = [await player.game(), await player.stored()];
    const stored = await tamper(player, change);
    await expect(page.getByRole("alert")).toContainText(message);
    const [pieces] = JSON.parse(await player.download("Download the save")).copies;
    await page.getByRole("link", { name: "All games" }).click();
    await player.tap(/^Start The Cargo/);
    await player.round();
    const now = await player.stored();
    expect(Object.keys(pieces).length).toBeGreaterThan(1);
    for (const [key, text] of Object.entries(pieces)) {
      expect([stored[`understudy:${key}`], now[`understudy:${key}`]]).toEqual([text, text]);
    }
    // Nothing else was lost: with the change taken back, it opens.
    await tamper(player, { local: (key, text) => whole[key] ?? text });
    expect(await player.game()).toEqual(game);
  });
}

test("the mirror brings back a game that localStorage lost or spoilt", async ({ page, player }) => {
  await player.start();
  await player.roll();
  const game = await player.game();
  await tamper(player, { local: (_, text) => text.slice(0, 30), keepMirror: true });
  await expect(page.getByRole("alert")).toContainText("spare copy");
  expect(await player.game()).toEqual(game);
  await tamper(player, { local: () => null, keepMirror: true });
  expect(await player.game()).toEqual(game);
});

function fillLocalStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`other-${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test("with localStorage full the game goes on, says so, and loses nothing", async ({ page, player }) => {
  await player.start();
  await page.evaluate(fillLocalStorage);
  await player.round();
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  const game = await player.game();
  await page.reload();
  expect(await player.game()).toEqual(game);
  await page.evaluate(() => localStorage.removeItem("other-0"));
  await player.round();
  await expect(page.getByRole("alert")).toBeHidden();
});

test.describe("with no room for the offline cache", () => {
  test.use({ serviceWorkers: "block" });

  test("or in either store, the download has every step", async ({ context, friend, page, player }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(player.url).origin,
      quotaSize: 1,
    });
    await player.start();
    const saved = await player.game();
    await page.evaluate(fillLocalStorage);
    await player.round();
    await expect(page.getByRole("alert")).toContainText("Storage is full");
    const game = await player.game();
    expect(await friend.restore(await player.download("Download"))).toEqual(game);
    await page.reload();
    expect(await player.game()).toEqual(saved);
  });
});

test("with blocked storage the game plays from memory and can be downloaded", async ({ page, player }) => {
  // As Chromium behaves when cookies are blocked.
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    navigator.locks.request = navigator.serviceWorker.register = async () => get();
  });
  await player.start();
  await player.round();
  await expect(page.getByRole("alert")).toContainText("Storage is blocked");
  const game = await player.game();
  const file = await player.download("Download");
  await page.reload();
  await expect(player.button("Play with a board")).toBeVisible();
  expect(await player.restore(file)).toEqual(game);
});

test("one tab plays a game, and another offers Play here", async ({ context, page, player }) => {
  await player.start();
  await player.roll();
  const waiting = await player.game();
  const second = new Player(await context.newPage(), player.url);
  await second.page.goto(player.url);
  await second.tap("Play here");
  // A list waits for the other headings to go, where a string would fail at once.
  await expect(page.getByRole("heading")).toHaveText(["This game is open in another tab"]);
  expect(await second.game()).toEqual(waiting);
  await second.tap("Resolve all");
  const resolved = await second.game();
  await player.tap("Play here");
  expect(await player.game()).toEqual(resolved);
  await expect(second.button("Play here")).toBeVisible();
});

test("on plain http, with no locks, a tab still gives way to a later one", async ({ context, player }) => {
  player.url = player.url.replace("127.0.0.1", "table.test");
  await player.start();
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  const second = new Player(await context.newPage(), player.url);
  await second.page.goto(player.url);
  await second.round();
  const game = await second.game();
  await player.tap("Play here");
  expect(await player.game()).toEqual(game);
});
