import { randomBytes } from "node:crypto";

import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";

import { expect, Player, starter, test } from "./table.js";

const file = (pack) => Buffer.from(JSON.stringify(pack));
const sheet = (player) => player.page.getByRole("dialog");
const linkOf = (player) => sheet(player).getByLabel("Link", { exact: true }).inputValue();
const packNames = (player) => player.page.getByRole("group", { name: "Packs" }).getByRole("button");

function heist(enemy = "Night Porter") {
  const pack = { ...starter(), id: "heist", name: "Heist" };
  pack.enemies.find(({ id }) => id === pack.scenes[0].enemies[0].enemy).name = enemy;
  return pack;
}

/** What a camera would read from the screen. The decoder miscounts a dense code at some distances. */
async function scan(player) {
  const picture = await player.page.getByRole("img", { name: "QR code" }).screenshot();
  for (const zoom of [1, 0.9, 1.1, 1.2, 1.3]) {
    const { pixels, side } = await player.page.evaluate(
      async ([base64, zoom]) => {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const bitmap = await createImageBitmap(new Blob([bytes]));
        const side = Math.round(bitmap.width * zoom);
        const canvas = new OffscreenCanvas(side, side).getContext("2d");
        canvas.drawImage(bitmap, 0, 0, side, side);
        return { pixels: canvas.getImageData(0, 0, side, side).data, side };
      },
      [picture.toString("base64"), zoom],
    );
    const code = jsQR(Uint8ClampedArray.from(pixels), side, side);
    if (code) return code.data;
  }
}

async function expectAccessible(player) {
  expect((await new AxeBuilder({ page: player.page }).analyze()).violations).toEqual([]);
}

test.use({ deviceScaleFactor: 2 });

test("a pack goes by QR code to another profile, and plays there without the Studio", async ({
  friend,
  player,
}) => {
  await player.import(file(heist()));
  await player.tap("Add to my packs", "Share");
  const link = await scan(player);
  expect(link).toBe(await linkOf(player));
  await expectAccessible(player);

  await friend.page.goto(link);
  await expect(sheet(friend)).toContainText(/Heist.*The Cargo Deck/);
  expect(await friend.stored()).toEqual({});
  await expectAccessible(friend);
  await friend.choose("Play with a board");
  await expect(friend.page.locator(".board")).toContainText("Night Porter");
  await friend.round();
  const asked = await friend.page.evaluate(() =>
    performance.getEntriesByType("resource").map((it) => it.name),
  );
  expect(asked.filter((url) => url.includes("studio"))).toEqual([]);
  await friend.page.reload();
  await friend.expectRound(2);
  await expect(sheet(friend)).toBeHidden();
});

test("a scene's link opens in a live tab, and replaces no game", async ({ friend, page, player }) => {
  await page.goto(`${player.url}#/games`);
  await player.tap("Share The Sealed Doors");
  await friend.start();
  await friend.page.goto(await linkOf(player));
  await friend.choose("Play with a board");
  await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText("The Sealed Doors");
  await friend.round();
  await friend.tap("Menu", "Games");
  await expect(friend.button(/^Rename, export/)).toHaveCount(2);
});

test("a game is handed over in mid-phase, and goes on with the same luck", async ({ friend, player }) => {
  await player.start();
  await player.round();
  await player.roll();
  const board = async (who) => (await who.view())[0];
  const position = await board(player);
  await player.tap("Menu", "Share this game");
  await friend.page.goto(await scan(player));
  await expect(sheet(friend)).toContainText("waits for a target");
  await friend.choose("Play");
  expect(await board(friend)).toEqual(position);

  await player.tap("Close");
  for (const who of [player, friend]) {
    await who.tap("Resolve all");
    await who.roll();
  }
  await friend.page.reload();
  expect(await board(friend)).toEqual(await board(player));
  await friend.tap(/^Undo/, /^Undo/);
  expect(await board(friend)).toEqual(position);
  await expect(friend.button(/^Undo/)).toBeDisabled();
});

test("a link that is cut anywhere says so, and leaves the game alone", async ({ friend, page, player }) => {
  await page.goto(`${player.url}#/games`);
  await player.tap("Share");
  const link = await linkOf(player);
  await friend.start();
  await friend.roll();
  const [game, stored] = [await friend.game(), await friend.stored()];
  const payload = link.length - link.lastIndexOf("/") - 1;
  for (const lost of [1, 9, payload >> 1, payload - 2]) {
    await friend.page.goto("about:blank");
    await friend.page.goto(link.slice(0, -lost));
    await expect(sheet(friend)).toContainText("cut short");
    await friend.tap("Close");
    await expect(friend.page).toHaveURL(`${friend.url}#/`);
    expect(await friend.game()).toEqual(game);
  }
  expect(await friend.stored()).toEqual(stored);
});

for (const host of ["127.0.0.1", "table.test"]) {
  test(`on ${host}, a copied link can be pasted`, async ({ page, player }) => {
    await page.goto(`${player.url.replace("127.0.0.1", host)}#/games`);
    await player.tap("Fantasy", "Share The Toll Bridge", "Copy link");
    await expect(sheet(player)).toContainText("Link copied.");
    await player.tap("Close", "Paste link");
    await page.getByLabel("Paste the link here").press("ControlOrMeta+V");
    await player.tap("Open link", "Play with a board");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Toll Bridge");
  });
}

test("the system's share sheet is given the link", async ({ page, player }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.sent = data)));
  await page.goto(`${player.url}#/games`);
  await player.tap("Share", "Send…");
  expect((await page.evaluate(() => window.sent)).url).toBe(await linkOf(player));
});

test("a pack that is too large for a link is offered as a file", async ({ player }) => {
  const pack = heist();
  for (const enemy of pack.enemies)
    enemy.picture = `data:image/png;base64,${randomBytes(9000).toString("base64")}`;
  await player.import(file(pack));
  await player.tap("Add to my packs", "Share");
  await expect(sheet(player)).toContainText("too large for a link");
  expect(JSON.parse(await player.download("Save as a file"))).toEqual(pack);
});

test("a pack of the same id is replaced only by choice, and an identical one is simply used", async ({
  player,
}) => {
  await player.import(file(heist()));
  await player.tap("Add to my packs");
  await player.import(Buffer.from(JSON.stringify(heist(), null, 2)));
  await expect(sheet(player)).toContainText("You have this pack already");
  await player.choose("Play with a board");
  await player.expectRound(1);

  await player.import(file(heist("Bellhop")));
  await expect(player.button("Keep both")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Add to my packs");
  await expect(packNames(player)).toHaveText(["Science fiction", "Fantasy", "Heist", "Heist 2"]);
  await player.tap("Heist");
  expect(JSON.parse(await player.download("Export"))).toEqual(heist());

  await player.import(file(heist("Valet")));
  await player.tap("Replace");
  await expect(sheet(player)).toContainText("Yours will be gone for good.");
  await player.tap("Replace my pack");
  await expect(player.page.locator(".toast")).toHaveText("Replaced your pack with Heist.");
  await expect(packNames(player)).toHaveCount(4);
  expect(JSON.parse(await player.download("Export"))).toEqual(heist("Valet"));
});

test("a pack with faults can be kept as a draft, and goes into a backup", async ({
  friend,
  page,
  player,
}) => {
  await player.import(file({ id: "half", name: "Half done" }));
  await player.tap("Keep as a draft and open the Studio");
  await expect(page).toHaveURL(/#\/studio\/[0-9a-f]{16}$/);
  await page.goto(`${player.url}#/games`);
  await friend.import(await player.download("Export everything"));
  await friend.tap("Close", "Half done");
  await expect(friend.page.getByText("cannot be played until it is mended")).toBeVisible();
});

test("an enemy's picture is on its sheet", async ({ page, player }) => {
  const picture = await page.evaluate(() => document.createElement("canvas").toDataURL());
  const pack = heist();
  for (const enemy of pack.enemies) enemy.picture = picture;
  await player.startPack(pack);
  await page.locator(".row").first().getByRole("button").first().click();
  await expect(page.getByRole("img", { name: /^Picture of/ })).toHaveJSProperty("naturalWidth", 300);
});

test.describe("the Studio's addresses", () => {
  const KEY = "00000000000000aa";
  const { id: scene, name: sceneName } = starter().scenes[0];
  const shelve = (page, revision, pack) =>
    page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`understudy:own:${KEY}`, `${revision}\n${JSON.stringify(pack)}`],
    );
  const go = (page, route) => page.evaluate((route) => void (location.hash = route), route);
  const countGames = async (player) =>
    Object.entries(await player.stored()).filter(
      ([key, text]) => key.includes(":game:") && !JSON.parse(text).deleted,
    ).length;

  test.beforeEach(async ({ page, player }) => {
    await page.goto(`${player.url}#/games`);
    await page.getByRole("heading", { name: "New game" }).waitFor();
    await shelve(page, 1, heist());
  });

  test("a trial starts once, and gives way to the next only while it is young", async ({ page, player }) => {
    await go(page, `#/try/${KEY}/${scene}`);
    await player.round();
    await page.reload();
    await player.expectRound(2);
    await page.goBack();
    await expect(page).toHaveURL(/#\/games$/);
    await go(page, `#/try/${KEY}/${scene}`);
    await player.expectRound(1);
    expect(await countGames(player)).toBe(1);
    await player.round();
    await player.round();
    await player.expectRound(3);
    await go(page, `#/try/${KEY}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Free game");
    expect(await countGames(player)).toBe(2);
  });

  test("Restart with my edits plays the draft as it is now, or says why not", async ({ page, player }) => {
    await go(page, `#/try/${KEY}/${scene}`);
    await expect(page.getByRole("link", { name: "Edit in the Studio" })).toHaveAttribute(
      "href",
      `#/studio/${KEY}`,
    );
    await expect(player.button("Restart with my edits")).toHaveCount(0);
    const edit = async (revision, pack) => {
      await go(page, "#/games");
      await page.getByRole("heading", { name: "New game" }).waitFor();
      await shelve(page, revision, pack);
      await page.goBack();
    };
    await edit(2, heist(""));
    await page.setViewportSize({ width: 320, height: 568 });
    expect((await page.locator(".notice").boundingBox()).height).toBeLessThan(80);
    await player.tap("Restart with my edits");
    await expect(sheet(player)).toContainText("the name is empty");
    await player.tap("Close");
    await expect(page.locator(".board")).toContainText("Night Porter");

    await edit(3, heist("Bellhop"));
    await player.tap("Menu");
    await player.choose("Restart with my edits");
    await expect(page.locator(".board")).toContainText("Bellhop");
    await expect(player.button("Restart with my edits")).toHaveCount(0);
  });

  test("the share sheet goes back when it closes, or to Games if the visit began there", async ({
    context,
    page,
    player,
  }) => {
    await go(page, "#/");
    await go(page, `#/share/${KEY}/${scene}`);
    await expect(sheet(player)).toContainText(sceneName);
    await player.tap("Close");
    await expect(page).toHaveURL(/#\/$/);

    const cold = new Player(await context.newPage(), player.url);
    await cold.page.goto(`${player.url}#/share/${KEY}`);
    await expect(sheet(cold)).toContainText("Share this pack");
    await cold.tap("Close");
    await expect(cold.page).toHaveURL(/#\/games$/);
  });

  test("the import address offers a link or a file", async ({ page, player }) => {
    await go(page, "#/import");
    await expect(player.button("Choose a file")).toBeVisible();
    await page.getByLabel("Paste the link here").fill("See you at eight");
    await player.tap("Open link");
    await expect(sheet(player)).toContainText("not a link");
  });
});
