// What the tests of shared games use: a broker, and players with profiles of their own.

import { brokers } from "../brokers.js";
import { expect, Player, test as base, watch } from "./table.js";

export { expect };

/** Longer than it takes to notice another's step, before which a tap counts as stale. */
export const notice = () => new Promise((resolve) => setTimeout(resolve, 800));

/** Fails unless they all come to show the same steps and the same log. */
export async function expectOneGame(...players) {
  for (const player of players) await player.expectInStep();
  // Each device calls its own player's steps "your".
  const steps = async (player) =>
    (await player.page.locator(".steps").textContent()).replace(/^.*? step:/, "");
  const state = async (player) => [await steps(player), await player.log()];
  await expect(async () => {
    const first = await state(players[0]);
    for (const player of players.slice(1)) expect(await state(player)).toEqual(first);
  }).toPass({ timeout: 20_000 });
  await notice();
}

export const test = base.extend({
  brokerName: ["aedes", { option: true }],

  broker: async ({ brokerName, site }, use) => {
    const broker = await brokers[brokerName]();
    await broker.start();
    site.configure({ relay: broker.url });
    await use(broker);
    await broker.stop();
  },

  /** Gives a new player each time. */
  newcomer: async ({ browser, broker, faults, site }, use) => {
    const contexts = [];
    await use(async (viewport = { width: 390, height: 844 }) => {
      const context = await browser.newContext({
        viewport,
        ignoreHTTPSErrors: true,
        serviceWorkers: "block",
      });
      contexts.push(context);
      watch(context, site, faults);
      return new Player(await context.newPage(), site.url);
    });
    for (const context of contexts) await context.close();
    // The browser reports each connection that fails or is cut.
    const real = faults.filter((fault) => !fault.startsWith(`WebSocket connection to '${broker.url}'`));
    faults.splice(0, Infinity, ...real);
  },

  /** Three players in step in the first scene, each of whom plays a whole phase with one tap. */
  trio: async ({ newcomer }, use) => {
    const [host, red, blue] = [await newcomer(), await newcomer(), await newcomer()];
    await host.start();
    const link = await host.invite();
    await red.join(link, "Red");
    await blue.join(link, "Blue");
    for (const player of [host, red, blue]) await player.toggle("One tap a phase");
    await use({ host, red, blue, link });
  },
});
