// Takes every picture of the manual from the site in dist/.

import { once } from "node:events";
import { createServer } from "node:http";

import { chromium } from "@playwright/test";
import sirv from "sirv";

import { launchOptions } from "../chromium.js";
import { fixDice } from "../fixed-dice.js";
import { addBroker, siteConfig } from "../relay.js";
import { DENSITY, develop } from "./camera.js";
import * as designers from "./designers.js";
import * as players from "./players.js";

/**
 * @typedef {object} Shoot
 * @property {(size: { width: number, height: number }) => Promise<import("@playwright/test").Page>} open
 *   opens the app on a new device
 * @property {(name: string, ...shots: Buffer[]) => Promise<void>} keep writes shots as one picture
 */

const files = sirv("dist");
const server = createServer((request, response) => {
  if (request.url !== "/config.json") return files(request, response);
  response.end(JSON.stringify(siteConfig(request.headers.host ?? "", undefined)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const stopBroker = await addBroker(server);
const browser = await chromium.launch(launchOptions);

/** @type {Shoot} */
const shoot = {
  async open(viewport) {
    const context = await browser.newContext({
      viewport,
      deviceScaleFactor: DENSITY,
      colorScheme: "dark",
      locale: "en",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const page = await context.newPage();
    await page.addInitScript({ path: "tests/unhurried.js" });
    // Two devices with the same luck would also have the same id.
    if (browser.contexts().length === 1) await fixDice(page, 0);
    await page.goto(`http://127.0.0.1:${port}/`);
    return page;
  },
  keep: (name, ...shots) => develop(browser, name, shots),
};

try {
  for (const take of Object.values({ ...players, ...designers })) {
    await take(shoot);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  stopBroker();
  server.close();
}
