// A cold start to the first enemy action.

import { Device } from "./device.js";
import { median, ms, print } from "./figures.js";
import { BARE } from "./host.js";

const VISITS = 5;
const MOST_BYTES = 500_000;

/** @type {import("./run.js").Part} */
export async function start(browser, host) {
  /** @type {Record<string, number>[]} */
  const visits = [];
  for (let count = 0; count < VISITS; count++) {
    visits.push({ ...(await visit(browser, host)), bare: await visitBare(browser, host) });
  }
  const middle = (/** @type {string} */ name) => median(visits.map((visit) => visit[name]));
  const [bytes, painted, wasm] = [middle("bytes"), middle("painted"), middle("wasm")];
  console.log(`A cold start, median of ${VISITS}`);
  print("Fetched, gzipped", `${bytes} bytes`, `at most ${MOST_BYTES}`, bytes <= MOST_BYTES);
  print("First contentful paint of the bare page", ms(middle("bare")));
  print("First contentful paint", ms(painted), "before the wasm", painted < wasm);
  print("The wasm has arrived", ms(wasm));
  print("Play can be tapped", ms(middle("ready")));
  print("That tap has opened the board", ms(middle("playing")));
  print("The first enemy phase is over", ms(middle("acted")));
}

/** Runs in the page. */
const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;

/** @param {Parameters<typeof start>} setting */
async function visit(...[browser, host]) {
  // With no worker there is no precache, which would fetch the Studio too.
  const device = await Device.open(browser, { serviceWorkers: "block" });
  host.sent.clear();
  // The browser fetches these two by itself.
  for (const file of ["sw.js", "manifest.webmanifest"]) await fetch(host.url + file);
  const { page } = device;
  /** @param {string} selector */
  const shown = async (selector) => {
    const now = (/** @type {string} */ it) => document.querySelector(it) && performance.now();
    return Number(await (await page.waitForFunction(now, selector)).jsonValue());
  };
  await device.slowDown();
  await page.goto(host.url, { waitUntil: "commit" });
  const ready = await shown("[data-action=with-board]");
  await device.touch("[data-action=with-board]");
  const playing = await shown(".roll");
  await device.touch(".roll");
  await shown(".resolve[aria-disabled=false]");
  await device.touch(".resolve");
  const acted = await shown(".resolve[aria-disabled=true]");
  const bytes = [...host.sent.values()].reduce((total, size) => total + size);
  const painted = await page.evaluate(firstPaint);
  const wasm = await page.evaluate(() => {
    const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    return files.find((file) => file.name.endsWith(".wasm"))?.responseEnd ?? NaN;
  });
  await page.close();
  return { bytes, painted, wasm, ready, playing, acted };
}

/** @param {Parameters<typeof start>} setting */
async function visitBare(...[browser, host]) {
  const device = await Device.open(browser);
  await device.slowDown();
  await device.page.goto(host.url + BARE);
  const painted = await (await device.page.waitForFunction(firstPaint)).jsonValue();
  await device.page.close();
  return painted;
}
