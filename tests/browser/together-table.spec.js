// What players do at a shared game, and what others cannot do to it.

import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { freePort } from "../brokers.js";
import { expect, expectOneGame, notice, test } from "./company.js";
import { monkey } from "./monkey.js";
import { outsider } from "./outsider.js";
import { Player } from "./table.js";

const TELEVISION = { width: 1280, height: 720 };
const sheet = (player) => player.page.getByRole("dialog");

test("nothing is contacted or downloaded before Join, which replaces no game", async ({
  broker,
  newcomer,
}) => {
  const [host, guest] = [await newcomer(), await newcomer()];
  const contacts = [];
  guest.page.on("websocket", (socket) => contacts.push(socket.url()));
  guest.page.on("request", (request) => /mqtt|config/.test(request.url()) && contacts.push(request.url()));
  await host.start();
  await guest.start();
  await guest.round();
  await guest.page.goto(await host.invite());
  await expect(sheet(guest)).toContainText(`the broker ${new URL(broker.url).host}`);
  expect(contacts).toEqual([]);

  await guest.tap("Join");
  await guest.expectInStep("Player 1");
  await guest.expectRound(1);
  expect(guest.page.url()).not.toContain("join");
  await guest.tap("Menu", "Games");
  expect(String(await guest.download("Export everything"))).not.toContain("#/join");
  await guest.tap(/^The Long Quiet The Cargo Deck.*round 2/i);
  await guest.expectRound(2);
  await host.expectInStep("no other player");
});

test("a phone opens on its own hero, and the host can keep it to that", async ({ newcomer }) => {
  const [host, guest] = [await newcomer(), await newcomer()];
  await host.startWithoutBoard();
  await guest.join(await host.invite(), "<b>Red");
  await guest.tap("Menu", "Play together");
  await guest.page.getByRole("switch", { name: "Medic" }).click();
  await guest.tap("Close");
  await guest.page.reload();
  await expect(guest.page.locator(".troupe [aria-pressed=true]")).toHaveAccessibleName(/^Medic/);

  await host.tap("Menu", "Play together");
  await expect(host.page.getByRole("switch", { name: "Medic" })).toContainText("<b>Red");
  await host.page.getByRole("switch", { name: "Only I roll" }).click();
  await guest.expectInStep();
  await guest.tapSection(2);
  await expect(host.page.locator("#undo")).toContainText("<b>Red’s step: Move Medic");
  await expect(guest.button("Roll")).toBeDisabled();
  await guest.button("Roll").dispatchEvent("click");
  await expect(guest.page.locator(".toast")).toContainText("The host rolls and corrects");
  await host.tap("Close", "Roll");
  await expect(sheet(host)).toContainText("<b>Red can still act");
  await host.expectRound(1);
});

test("the phase, an ending and a passage show on every device and on the big screen", async ({
  newcomer,
}) => {
  const [host, guest, television] = [await newcomer(), await newcomer(), await newcomer(TELEVISION)];
  await host.startWithoutBoard();
  await guest.join(await host.invite());
  await television.join(await host.invite("To watch"));
  await host.expectInStep("Player 2, a big screen");
  for (const part of [".map", ".board", ".people"])
    await expect(television.page.locator(part)).toBeInViewport({ ratio: 0.98 });
  await expect(television.page.locator("button:visible:not([inert] *)")).toHaveCount(0);

  await guest.tab("Decks");
  await host.roll();
  for (const player of [guest, television]) await expect(player.page.locator(".spotlight")).toBeVisible();
  await host.tap("Skip", "Story and objective", "We won");
  await expect(sheet(guest).getByRole("button", { name: "Next scene" })).toBeVisible();
  await expect(television.page.locator(".tale")).toContainText(
    await sheet(host).locator(".story").first().innerText(),
  );

  await television.page.reload();
  await notice();
  await guest.choose("Next scene");
  for (const { page } of [host, television])
    await expect(page.locator(".title h1")).toHaveText("The Sealed Doors");
});

test("a passage shows on every device, and any player can choose", async ({ newcomer }) => {
  const [host, guest, television] = [await newcomer(), await newcomer(), await newcomer(TELEVISION)];
  await host.startPack(JSON.parse(readFileSync("tests/inputs/lighthouse.json", "utf8")));
  await guest.join(await host.invite());
  await television.join(await host.invite("To watch"));
  await guest.tap("Menu");
  await host.tap("Knock");
  const option = guest.page.locator(".passage .choice").first();
  await expect(television.page.locator(".tale li b").first()).toHaveText(
    await option.locator("b").innerText(),
  );
  await notice();
  await option.click();
  await expect(host.page.locator("#undo")).toContainText("Player 2’s step");
});

test("a player who leaves keeps the game, and can join again", async ({ trio: { host, red, blue } }) => {
  await red.tap("Menu", "Play together", "Leave the table");
  await expect(host.page.locator(".toast")).toContainText("Red has left the table");
  await expect(host.page.locator(".company")).toHaveText("In step with Blue");
  await host.roll();
  await blue.expectRound(2);
  await red.page.reload();
  await red.expectRound(1);
  await red.tap("Menu", "Play together", /^Join again/);
  await expectOneGame(host, red, blue);
  await expect(red.page.getByRole("alert")).toHaveCount(0);
});

test("a phone that slept on a dead connection opens a new one by itself", async ({ newcomer }) => {
  const [host, guest] = [await newcomer(), await newcomer()];
  const lines = [];
  await guest.page.routeWebSocket(/mqtt/, (socket) => {
    const [line, server] = [{ isDead: false }, socket.connectToServer()];
    lines.push(line);
    socket.onMessage((message) => line.isDead || server.send(message));
    server.onMessage((message) => line.isDead || socket.send(message));
  });
  await host.start();
  await guest.join(await host.invite());
  lines[0].isDead = true;
  await host.round();
  await expect(guest.page.locator(".round")).toContainText("Round 2", { timeout: 30_000 });
  expect(lines.length).toBeGreaterThan(1);
});

test("a wrong key, a recording, rubbish and a watcher's request change nothing", async ({
  trio: { host, red, blue, link },
}) => {
  const [watcher, player] = [await outsider(await host.invite("To watch")), await outsider(link)];
  await red.roll();
  await host.expectRound(2);
  await notice();
  await host.tap("Undo");
  await expectOneGame(host, red, blue);
  const before = await host.game();

  const mangled = player.seal(player.roll());
  mangled[40] ^= 1;
  const oversized = player.seal(player.roll(), { padding: "a".repeat(260_000) });
  const messages = [
    ...watcher.heard.map(({ sealed }) => sealed),
    watcher.seal(watcher.roll()),
    player.seal(player.roll(), {}, randomBytes(32)),
    player.seal({ request: { number: -1 } }),
    mangled,
    oversized,
    Buffer.alloc(0),
    randomBytes(5000),
  ];
  for (const message of messages) await watcher.publish(message);
  await notice();
  await expectOneGame(host, red, blue);
  expect(await host.game()).toEqual(before);

  // The same request is played once it is sealed as it should be.
  await player.publish(player.seal(player.roll()));
  await expect(blue.page.locator("#undo")).toContainText("Stranger’s step: Roll");
  await Promise.all([watcher.end(), player.end()]);
});

test("another version applies nothing, and the older is told to update", async ({ newcomer }) => {
  const host = await newcomer();
  await host.start();
  const other = await outsider(await host.invite());
  await expect.poll(other.leader).toBeTruthy();
  for (const [version, words] of [
    [[0, 9, 0], "Stranger has an older version of the app, and must update"],
    [[99, 0, 0], "This device must update"],
  ]) {
    await other.publish(other.seal(other.roll(), { version }));
    await expect(host.page.getByRole("alert")).toContainText(words);
  }
  await host.expectRound(1);
  await other.end();
});

test("with no broker set, the sheet takes an address and remembers it", async ({
  broker,
  faults,
  newcomer,
  site,
}) => {
  rmSync(join(site.folder, "config.json"));
  const [host, guest] = [await newcomer(), await newcomer()];
  await host.start();
  await host.tap("Menu", "Play together");
  await host.page.getByLabel("Broker’s address").fill("mqtt://127.0.0.1:1883");
  await host.tap("Start");
  await expect(sheet(host).getByRole("alert")).toContainText("WebSocket address");
  await host.page.getByLabel("Broker’s address").fill(` ${broker.url.replace("ws:", "http:")} `);
  await host.tap("Start");
  const link = await host.page.getByLabel("Link", { exact: true }).inputValue();
  await guest.page.goto(link.slice(0, -3));
  await expect(sheet(guest)).toContainText("cut short");
  await guest.join(link);

  await host.tap("Close", "Menu", "Games", /^Free game/);
  expect(await host.invite()).not.toBe(link);
  await host.expectInStep("no other player");
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("404")));
});

test("the served app has a broker of its own, and needs no set-up", async ({ browser }) => {
  const port = await freePort();
  const server = spawn("node", ["scripts/lib/serve.js", "127.0.0.1", String(port)]);
  await once(server.stdout, "data");
  const visit = async () => new Player(await browser.newPage(), `http://table.test:${port}/`);
  const [host, guest] = [await visit(), await visit()];
  try {
    await host.start();
    await guest.join(await host.invite());
    await guest.tap("Roll", "Resolve all");
    await host.expectRound(2);
  } finally {
    server.kill();
    await Promise.all([host.page.close(), guest.page.close()]);
  }
});

for (const way of ["start", "startWithoutBoard"]) {
  test(`two monkeys and a big screen end on one game: ${way}`, async ({ newcomer }) => {
    test.slow();
    const [host, guest, television] = [await newcomer(), await newcomer(), await newcomer(TELEVISION)];
    await host[way]();
    await guest.join(await host.invite());
    await television.join(await host.invite("To watch"));
    const avoided = /^(Menu|Export|Save as|Download|All games|Play on alone|Send|#\/)/;
    const seed = Number(process.env.SEED ?? 0) * 100 + 1;
    let steps = 0;
    // They take turns, since most taps at the same time would be stale. The other's sheet stays open.
    for (let turn = 0; turn < 24; turn++) {
      const options = { seed: (seed + turn) * 7919, taps: 25, favoured: ".dock, .tabs, .body", avoided };
      steps += (await [host, guest][turn % 2].page.evaluate(monkey, options)).steps;
      await notice();
    }
    expect(steps).toBeGreaterThan(30);
    const last = (player) =>
      player.page.evaluate(() => {
        const key = Object.keys(localStorage).find((key) => key.startsWith("understudy:game:"));
        const { last, done } = JSON.parse(localStorage[key]);
        return { last, done };
      });
    for (const player of [guest, television]) await expect.poll(() => last(player)).toEqual(await last(host));
  });
}
