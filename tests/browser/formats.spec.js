// What a release stored, and the addresses that it had, must open for ever.

import { readFileSync } from "node:fs";

import { expect, test } from "./table.js";

const fixture = (name) => readFileSync(`tests/formats/1/${name}`);
const expected = JSON.parse(fixture("expected.json"));
const stored = JSON.parse(fixture("save.json"));

const restore = (page, keys = stored) =>
  page.addInitScript(
    (keys) => location.origin === "null" || localStorage.length || Object.assign(localStorage, keys),
    keys,
  );

test("a device with format 1 opens at the same attack, with its settings", async ({ page, player }) => {
  await restore(page);
  await page.goto(player.url);
  await player.expectRound(expected.save.round);
  await expect(page.locator(".prompt")).toContainText(expected.save.waits);
  await expect(page.locator(".steps")).toContainText(`Redo: ${expected.save.redo}`);
  await player.tap("Resolve all", "Menu", "Settings");
  await expect(page.getByRole("switch", { name: /odds/i })).toBeChecked();
});

test("a backup and a pack of format 1 are imported", async ({ page, player }) => {
  await player.import(fixture("backup.json"));
  for (const name of [...Object.keys(expected.backup), "Half done"])
    await expect(page.getByRole("main").getByText(name, { exact: true })).toBeVisible();
  await player.choose("Close");
  await player.import(fixture("pack.json"));
  await player.choose("Play with a board");
  await player.expectRound(1);
});

test("the links of format 1 play", async ({ page, player }) => {
  for (const [at, link] of String(fixture("links.txt")).trim().split("\n").entries()) {
    await page.goto(player.url + link);
    await expect(page.getByRole("dialog")).toContainText(expected.links[at][0]);
    await player.choose(/^Play( with a board)?$/);
    await player.expectRound(1);
  }
});

test("the addresses of release 1.0 lead where they did", async ({ page, player }) => {
  const key = Object.keys(stored)
    .find((it) => it.includes(":own:"))
    .split(":")[2];
  await restore(page);
  for (const [address, button] of [
    ["#/", "Resolve all"],
    ["#/games", "Import a file"],
    [`#/game/${stored["understudy:last"]}`, "Resolve all"],
    ["#/import", "Close"],
    ["#/studio", /^Small template/],
    [`#/studio/${key}`, /^Try this scene/],
    [`#/studio/${key}/settings`, /^Try this scene/],
    [`#/studio/${key}/roles/0`, "Tune the deck"],
    [`#/studio/${key}/lab`, "Run"],
    [`#/studio/${key}/print`, /^Print/],
    ["#/studio/copy/fantasy", /^Try this scene/],
    [`#/share/${key}/ambush`, "Copy link"],
    [`#/try/${key}/ambush`, "Roll"],
  ]) {
    await page.goto("about:blank");
    await page.goto(player.url + address);
    await expect(player.button(button).first(), address).toBeVisible();
  }
});

const format2 = (name) => String(readFileSync(`tests/formats/2/${name}`));
const expected2 = JSON.parse(format2("expected.json"));
const device = JSON.parse(format2("save.json"));

/** The id in the key of the game or the draft with this name. */
function idOf(kind, name) {
  const isIt = ([key, text]) =>
    key.startsWith(`understudy:${kind}:`) && JSON.parse(text.replace(/^\d+\n/, "")).name === name;
  return Object.entries(device).find(isIt)[0].split(":")[2];
}

/** Stores the keys of format 2, with any changes, and gives the brokers that the app asks for. */
async function restoreFormat2(page, changes = {}) {
  // The fixtures' broker is long gone, so the test answers in its place.
  const brokers = [];
  await page.routeWebSocket(/./, (socket) => void brokers.push(socket.url()));
  await restore(page, { ...device, ...changes });
  return brokers;
}

/** The same in English, with what only IndexedDB holds. */
async function restoreDevice({ page, url }) {
  const brokers = await restoreFormat2(page, { "understudy:language": "en" });
  await page.goto(`${url}#/games`);
  await page.getByRole("heading", { name: "New game" }).waitFor();
  await page.evaluate(
    async (pieces) => {
      const mirror = await import("./js/mirror.js");
      for (const [key, text] of Object.entries(pieces)) mirror.set(key, text);
    },
    JSON.parse(format2("only-in-indexeddb.json")),
  );
  return brokers;
}

test("a device with format 2 opens at the same passage, in its language and theme", async ({
  page,
  player,
}) => {
  await restoreFormat2(page);
  await page.goto(player.url);
  await expect(page.getByRole("article").getByRole("heading")).toHaveText("Eine Stimme hinter der Tür");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a device with format 2 keeps its settings, record and seat", async ({ page, player }) => {
  const brokers = await restoreDevice(player);
  await player.tap("The Lamp Room");
  await expect(page.getByRole("region", { name: "Your record" })).toContainText("Won · Fair");
  await player.tap(/^Shared/, "Menu", "Settings");
  for (const name of ["Real die", "Hide the odds"])
    await expect(page.getByRole("switch", { name })).toBeChecked();
  await player.tap("Close", "Menu", "Play together");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    player.url + format2("invitations.txt").split("\n")[0],
  );
  await expect.poll(() => brokers[0]).toBe(expected2.table.broker);

  // Another game is shared under the name that was last entered.
  await player.tap("Close", "Menu", "Games", /^No board/, "Menu", "Play together");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");
});

test("a device with format 2 keeps its playtests, import choices and Undo", async ({ page, player }) => {
  await restoreDevice(player);
  await page.goto(`${player.url}#/studio/${idOf("own", "My game")}/roles/1`);
  await expect(page.getByLabel("Card 2, Shot", { exact: true })).toHaveValue("6");
  await player.tap(/^Undo/);
  await expect(page.getByLabel("Card 2, Shot", { exact: true })).toHaveValue("3");
  await player.tap("Paste or import");
  await page.getByLabel("Cells", { exact: true }).fill("Power,Card\n4,Graze");
  await expect(page.getByRole("combobox", { name: "Power" }).locator("option:checked")).toHaveText("Shot");
  await player.tap("Close");

  await page.goto(`${player.url}#/studio/${idOf("own", "The Lighthouse")}/lab`);
  await player.tap("Playtests");
  await expect(page.locator(".version")).toContainText(/1 game of the draft as it is now.*Too many shells/s);
  await player.tap("Step through");
  await player.expectRound(1);
});

test("a backup of format 2 is imported", async ({ page, player }) => {
  await player.import(Buffer.from(format2("whole-backup.json")));
  for (const name of [...Object.keys(expected2.games), ...Object.keys(expected2.shelf)])
    await expect(page.getByRole("main").getByText(name, { exact: true }).first()).toBeVisible();
});

test("the addresses of release 2.0 lead where they did", async ({ page, player }) => {
  await restoreDevice(player);
  const [join, watch] = format2("invitations.txt").split("\n");
  const links = format2("links.txt").trim().split("\n");
  const dialog = page.getByRole("dialog");
  for (const [address, place, words] of [
    ["#/install", dialog, /install/i],
    [join, dialog, /Join a game/],
    [watch, dialog, /Watch a game/],
    ...links.slice(1).map((link, at) => [link, dialog, expected2.links[at][0]]),
    [format2("translated-pack-link.txt").trim(), dialog, "The Lighthouse"],
    [format2("result-link.txt").trim(), page.getByRole("main"), "The tide was tense."],
    [`#/big-screen/${idOf("game", "Shared")}`, page.locator(".big"), "Crab 1"],
    ["#/studio/playtests", page.locator(".version"), "Too many shells."],
    [`#/studio/print-game/${idOf("game", "No board")}`, page.locator(".p-pages"), "The Cargo Deck"],
  ]) {
    await page.goto("about:blank");
    await page.goto(player.url + address);
    await expect(place, address.slice(0, 40)).toContainText(words);
  }
});
