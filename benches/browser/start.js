// A cold start to the first enemy action.

import { Device } from "./device.js";
import { median, ms, print } from "./figures.js";
import { BARE, gzipped } from "./host.js";

const VISITS = 5;
const MOST_BYTES = 240_000;

/** @type {import("./run.js").Part} */
export async function start(browser, host) {
  /** @type {Record<string, number>[]} */
  const visits = [];
  for (let count = 0; count < VISITS; count++) {
    visits.push({ ...(await visit(browser, host)), bare: await visitBare(browser, host) });
  }
  const middle = (/** @type {string} */ name) => median(visits.map((it) => it[name]));
  const [bytes, painted, wasm] = [middle("bytes"), middle("painted"), middle("wasm")];
  console.log(`A cold start, median of ${VISITS}`);
  print("Fetched, gzipped", `${bytes} bytes`, `at most ${MOST_BYTES}`, bytes <= MOST_BYTES);
  print("First contentful paint of the bare page", ms(middle("bare")));
  print("First contentful paint", ms(painted), "before the wasm", painted < wasm);
  print("The wasm has arrived", ms(wasm));
  print("Play can be tapped", ms(middle("ready")));
  print("The first enemy phase is over", ms(middle("acted")));
}

/** Runs in the page. */
const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;

/** @param {Parameters<typeof start>} setting */
async function visit(...[browser, host]) {
  // With no worker there is no precache. The browser would fetch these two for it.
  const device = await Device.open(browser, { serviceWorkers: "block" });
  host.sent.clear();
  host.sent.add("sw.js").add("manifest.webmanifest");
  const { page } = device;
  /** @param {string} selector */
  const shown = async (selector) => {
    const now = (/** @type {string} */ it) => document.querySelector(it) && performance.now();
    return Number(await (await page.waitForFunction(now, selector)).jsonValue());
  };
  await device.slowDown();
  await page.goto(host.url, { waitUntil: "commit" });
  const ready = await shown(".grand");
  await device.touch(".grand");
  await device.touch(".roll");
  await shown(".resolve[aria-disabled=false]");
  // The next tap starts the later half's download, which nothing waits for.
  const bytes = [...host.sent].reduce((total, file) => total + gzipped(file).length, 0);
  await device.touch(".resolve");
  const acted = await shown(".resolve[aria-disabled=true]");
  const painted = await page.evaluate(firstPaint);
  const wasm = await page.evaluate(() => {
    const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    return files.find((file) => file.name.endsWith(".wasm"))?.responseEnd ?? NaN;
  });
  await page.close();
  return { bytes, painted, wasm, ready, acted };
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
