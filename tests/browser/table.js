// What every browser test uses: the site, a player and a friend.

import { readFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { fixDice } from "../../scripts/lib/fixed-dice.js";
import { hostSite } from "../site.js";

export { expect };

export const starter = () => JSON.parse(readFileSync("public/packs/starter.json", "utf8"));

/** The starter of release 1.0. No story names its heroes, so a test can take them away. */
export const releasedStarter = () =>
  JSON.parse(readFileSync("public/bases/560e5dd26f12fa1b.txt", "utf8").split("\n")[0]);

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.addInitScript(readFileSync("tests/unhurried.js", "utf8"));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  row(name) {
    return this.page.locator(".row").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async tap(...names) {
    for (const name of names) await this.button(name).click();
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
  }

  async start() {
    await this.page.goto(this.url);
    await this.tap("Play with a board");
    await expect(this.page.locator(".row")).toHaveCount(7);
  }

  async startWithoutBoard() {
    await this.page.goto(this.url);
    await this.tap("Play without a board", "Begin");
  }

  /** A figure on the map. */
  marker(name) {
    return this.page.locator(".map").getByRole("button", { name: new RegExp(`^${name},`) });
  }

  /** Taps a section by its title, which no marker covers. */
  tapSection(number) {
    const section = this.button(new RegExp(`^(Move to s|S)ection ${number}\\.`));
    return section.click({ position: { x: 30, y: 8 } });
  }

  /** Rolls, or enters a face. */
  roll(face) {
    return this.tap(face ? `My die shows ${face}` : "Roll");
  }

  /** Every face gives some enemy of the first scene an attack, but later rounds may have none. */
  async round(face) {
    await this.roll(face);
    if (await this.button("Resolve all").isEnabled()) await this.tap("Resolve all");
  }

  /** Taps a button in the open sheet, which may have a twin behind it. */
  async choose(name) {
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  /** Taps the figures on the map, and then the title of a section. */
  async move(names, section) {
    for (const name of names) await this.tap(new RegExp(`^${name}(,|$)`));
    await this.tapSection(section);
  }

  async expectRound(number) {
    await expect(this.page.locator(".round")).toHaveText(new RegExp(`^Round ${number}(/|$)`));
  }

  async toggle(...settings) {
    await this.tap("Menu", "Settings");
    for (const name of settings) await this.page.getByRole("switch", { name }).click();
    await this.tap("Close");
  }

  /** The board, the question and the names of Undo and Redo. */
  async view() {
    await this.page.locator(".board").waitFor();
    return [
      await this.page.locator(".board").ariaSnapshot(),
      await this.page.locator(".dock").ariaSnapshot(),
    ];
  }

  async log() {
    await this.tab("Log");
    const text = await this.page.getByRole("log").innerText();
    await this.tab("Board");
    return text;
  }

  /** All that a fault must leave as it was. */
  async game() {
    const [board, dock] = await this.view();
    return { board, dock, log: await this.log() };
  }

  /** Imports a backup of one game, and opens that. */
  async restore(file) {
    await this.import(file);
    await this.tap("Close", /^The Long Quiet/);
    return this.game();
  }

  /** Starts a draft in the Studio, and waits until its enemy is saved under this name. */
  async draftEnemy(name) {
    await this.page.goto(`${this.url}#/studio`);
    await this.tap(/^Small template/);
    for (const name of [/^Enemies/, /^Bandit/]) await this.page.getByRole("link", { name }).click();
    await this.page.getByLabel("Name", { exact: true }).first().fill(name);
    await expect.poll(async () => JSON.stringify(await this.stored())).toContain(name);
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFileSync(await download.path());
  }

  async import(buffer) {
    await this.page.goto(`${this.url}#/games`);
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap("Import a file")]);
    await chooser.setFiles({ name: "file.json", mimeType: "application/json", buffer });
  }

  async startPack(pack) {
    await this.import(Buffer.from(JSON.stringify(pack)));
    await this.choose("Play with a board");
    await this.expectRound(1);
  }

  /** Shares the game, and gives the link to play or the one to watch. */
  async invite(purpose = "To play") {
    await this.tap("Menu", "Play together", purpose);
    const link = await this.page.getByLabel("Link", { exact: true }).inputValue();
    await this.tap("Close");
    return link;
  }

  async join(link, name) {
    await this.page.goto(link);
    if (name) await this.page.getByLabel("Your name").fill(name);
    await this.tap("Join");
    // A slow broker takes a while over a large game.
    await this.page.locator(".company").waitFor({ timeout: 90_000 });
    await this.expectInStep();
  }

  expectInStep(company = "") {
    return expect(this.page.locator(".company")).toContainText(`In step with ${company}`);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async offlineIsReady() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }
}

export function watch(context, site, faults) {
  context.on("page", (page) =>
    page.on("websocket", (socket) => {
      if (new URL(socket.url()).hostname !== "127.0.0.1") faults.push(`connected to ${socket.url()}`);
    }),
  );
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const { port, protocol } = new URL(request.url());
    if (protocol !== "blob:" && port !== new URL(site.url).port) faults.push(`asked ${request.url()}`);
  });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await hostSite();
    await use(site);
    site.remove();
  },

  /** Faults that the page reports. Any that a test does not take out fail it. */
  faults: async ({ context, site }, use) => {
    const faults = [];
    watch(context, site, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },

  player: async ({ page, site, faults }, use) => {
    expect(faults).toEqual([]);
    await fixDice(page, Number(process.env.SEED ?? 0));
    await use(new Player(page, site.url));
  },

  /** A player with a browser profile of their own. */
  friend: async ({ browser, faults, site }, use) => {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    watch(context, site, faults);
    await use(new Player(await context.newPage(), site.url));
    await context.close();
  },
});
