// Runs the parts that are named, or all of them, on the site in dist/.

import { cpus, loadavg } from "node:os";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../scripts/lib/chromium.js";
import { host } from "./host.js";
import { long } from "./long.js";
import { start } from "./start.js";
import { studio } from "./studio.js";
import { map, tap } from "./tap.js";
import { together } from "./together.js";

/** @typedef {(browser: import("@playwright/test").Browser, host: import("./host.js").Host) => Promise<void>} Part */

const wanted = process.argv.slice(2);
const [browser, site] = [await chromium.launch(launchOptions), await host()];
const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
console.log(`Chromium ${browser.version()} on ${machine}. 4× CPU slowdown, 1.6 Mbit/s, 150 ms.`);
try {
  for (const [name, part] of Object.entries({ start, tap, map, long, studio, together })) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log();
    await part(browser, site);
  }
} finally {
  await browser.close();
  site.stop();
}
