// What release 1.0 stored, and the addresses that it had, must open for ever.

import { readFileSync } from "node:fs";

import { expect, test } from "./table.js";

const fixture = (name) => readFileSync(`tests/formats/1/${name}`);
const expected = JSON.parse(fixture("expected.json"));
const stored = JSON.parse(fixture("save.json"));

const restore = (page) =>
  page.addInitScript(
    (keys) => location.origin === "null" || localStorage.length || Object.assign(localStorage, keys),
    stored,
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
