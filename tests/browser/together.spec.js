// One game on three phones, through each of two real brokers.

import { randomBytes } from "node:crypto";

import { expect, expectOneGame, notice, test } from "./company.js";
import { starter } from "./table.js";

/** Has the players tap at the same moment. */
function atOnce(...taps) {
  const moment = Date.now() + 1000;
  const tap = (element, moment) =>
    setTimeout(() => element.dispatchEvent(new MouseEvent("click", { bubbles: true })), moment - Date.now());
  return Promise.all(taps.map((locator) => locator.evaluate(tap, moment)));
}

for (const brokerName of ["aedes", "mosquitto"]) {
  test.describe(brokerName, () => {
    test.use({ brokerName });
    test.skip(brokerName === "mosquitto" && !process.env.MOSQUITTO, "MOSQUITTO is not set");

    test("friends join in mid-phase, play on, and the log says who did what", async ({ newcomer }) => {
      const [host, red, blue] = [await newcomer(), await newcomer(), await newcomer()];
      await host.start();
      await host.roll();
      const link = await host.invite();
      await red.join(link, "Red");
      await blue.join(link);
      await host.expectInStep("Red, Player 3");
      expect(await blue.view()).toEqual(await host.view());

      await red.tap("Resolve all");
      await blue.expectRound(2);
      await expect(host.page.locator("#undo")).toContainText("Undo Red’s step: Resolve");
      await expectOneGame(host, red, blue);
      expect(await blue.log()).toMatch(/^Red .+/m);
      await blue.tap("Undo");
      await expect(red.page.locator(".toast")).toContainText("Player 3 took back: Resolve");
      await red.expectRound(1);
    });

    test("two rolls at once are one, and two moves at once are two", async ({
      trio: { host, red, blue },
    }) => {
      await atOnce(red.button("Roll"), blue.button("Roll"));
      const told = (player) => player.page.getByText("got there first").count();
      await expect.poll(async () => (await told(red)) + (await told(blue))).toBe(1);
      await expectOneGame(host, red, blue);
      await host.expectRound(2);

      await host.tap("Undo");
      await host.tab("Map");
      await host.tap("Use the map");
      for (const [player, hero] of [
        [red, "Pilot"],
        [blue, "Medic"],
      ]) {
        await player.tab("Map");
        await player.marker(hero).click();
      }
      await atOnce(...[red, blue].map((player) => player.button(/^(Move to s|S)ection 2\./)));
      await expect.poll(() => host.log()).toMatch(/^Red Pilot .*2/m);
      await expect.poll(() => host.log()).toMatch(/^Blue Medic .*2/m);
      await expectOneGame(host, red, blue);
    });

    test("a guest who reloads, or was away, catches up with no question", async ({
      trio: { host, red, blue, link },
    }) => {
      await red.page.reload();
      await red.expectInStep();
      await red.roll();
      await blue.expectRound(2);
      await blue.page.goto("about:blank");
      await notice();
      await host.roll();
      await host.roll();
      await blue.join(link);
      await expectOneGame(host, red, blue);
      await blue.expectRound(4);
      await blue.tap("Menu", "Games");
      await expect(blue.page.locator(".listing:not(.scene)")).toHaveCount(1);
    });

    test("when the leader is killed, the others play on", async ({ faults, trio: { host, red, blue } }) => {
      await host.roll();
      await red.expectRound(2);
      // It says no goodbye.
      const devtools = await host.page.context().newCDPSession(host.page);
      devtools.send("Page.crash").catch(() => {});
      await expect(red.page.locator(".company")).toHaveText("In step with Blue");
      await expect(blue.page.locator(".company")).toHaveText("In step with Red");
      await blue.roll();
      await red.expectRound(3);
      await expectOneGame(red, blue);
      expect(faults).toEqual([]);
    });

    test("a restart of the broker is silent, and without it two who play apart keep both games", async ({
      broker,
      trio: { host, red, blue },
    }) => {
      await broker.stop();
      await expect(red.page.locator(".company")).not.toContainText("In step");
      await broker.start();
      await expectOneGame(host, red, blue);
      await red.roll();
      await blue.expectRound(2);

      await broker.stop();
      await expect(red.page.locator(".company")).toHaveText("Out of touch");
      await red.roll();
      await expect(red.page.locator(".toast")).toContainText("Nothing was played");
      await red.tap("Play on alone", "Roll");
      // Or else the host might take up the shorter game first, which would then have more players.
      await host.page.goto("about:blank");
      await blue.tap("Play on alone", "Roll", "Roll");
      await broker.start();
      await expect(red.page.getByRole("alert")).toContainText(
        "kept in Games as “The Long Quiet (played apart)”",
      );
      await host.page.goto(host.url);
      await expectOneGame(host, red, blue);
      await host.expectRound(4);
      await red.tap("Menu", "Games", /^The Long Quiet \(played apart\)/);
      await red.expectRound(3);
      await expect(red.page.locator(".company")).toHaveCount(0);
    });

    test("a long game with pictures is joined late, with its whole history", async ({ newcomer }) => {
      const [host, red, blue] = [await newcomer(), await newcomer(), await newcomer()];
      const pack = { ...starter(), id: "gallery" };
      pack.scenes[0] = { id: "cargo-deck", name: "Vigil", enemies: Array(4).fill({ enemy: "mutant" }) };
      for (const part of [...pack.enemies, ...pack.heroes, ...pack.passages])
        part.picture = `data:image/png;base64,${randomBytes(17_000).toString("base64")}`;
      expect(JSON.stringify(pack).length).toBeGreaterThan(800_000);
      await host.startPack(pack);
      await host.toggle("One tap a phase", "Track the heroes");
      await host.button("Roll").evaluate(async (roll) => {
        for (let round = 0; round < 400; round++) {
          roll.click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      });
      await host.expectRound(401);

      const link = await host.invite();
      await Promise.all([red.join(link), blue.join(link)]);
      await red.roll();
      await expectOneGame(host, red, blue);
      const pieces = async (player) => {
        const stored = Object.entries(await player.stored());
        return stored.flatMap(([key, text]) => (/:(steps|pack):/.test(key) ? [text] : [])).sort();
      };
      expect(await pieces(blue)).toEqual(await pieces(host));
    });
  });
}
