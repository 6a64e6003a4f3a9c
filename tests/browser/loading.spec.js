import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { WORK } from "../../scripts/lib/split-wasm.js";
import { expect, test } from "./table.js";

/** The figure in docs/figures.md, plus 5%. */
const BUDGET = 239_700;
const SCREENS = { phone: { width: 390, height: 844 }, laptop: { width: 1280, height: 800 } };
/** Each has other dice, and so calls on other rules. */
const FIRST_VISITS = 12;

// Without the precache, all that the host is asked for is asked by the page.
test.use({ serviceWorkers: "block" });

const laterHalf = (site) => readdirSync(site.folder).find((file) => file.startsWith("later-"));

/** The functions that were called before the later half had come. */
async function calledEarly(page) {
  const slots = await page.evaluate(() =>
    performance.getEntriesByName("later-needed").map((it) => it.detail),
  );
  const list = join(WORK, "stand-ins.json");
  return slots.map((slot) => (existsSync(list) ? JSON.parse(readFileSync(list, "utf8"))[slot] : slot));
}

/** Changes the headers of all that the host sends. */
function setHeaders(site, headersFor) {
  site.server.prependListener("request", (request, response) => {
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (status, headers) => writeHead(status, { ...headers, ...headersFor(request.url) });
  });
}

/** Opens a sheet by the safety net, and again after a reload, which loads both halves at once. */
async function loadBothWays(page, player) {
  await player.start();
  await player.tap("Menu");
  await expect(player.button("Settings")).toBeVisible();
  expect(await calledEarly(page)).toHaveLength(1);
  await page.reload();
  await player.tap("Menu");
  await expect(player.button("Settings")).toBeVisible();
  expect(await calledEarly(page)).toEqual([]);
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`on a ${screen}, a cold start to the first enemy action is within the budget`, async ({
    browser,
    site,
  }) => {
    // The browser fetches these itself, for the precache and for installing.
    const files = new Set(["sw.js", "manifest.webmanifest"]);
    const count = ({ url }) => files.add(url.slice(new URL(site.url).pathname.length) || "index.html");
    for (let seed = 0; seed < FIRST_VISITS; seed++) {
      const page = await browser.newPage({ viewport, serviceWorkers: "block", reducedMotion: "reduce" });
      await page.addInitScript((seed) => (crypto.getRandomValues = (bytes) => bytes.fill(seed + 1)), seed);
      site.server.on("request", count);
      await page.goto(site.url);
      for (const name of ["Play", "Roll"]) await page.getByRole("button", { name, exact: true }).click();
      await page.waitForLoadState("networkidle");
      // The last tap starts the later half's download. Only one that blocks would be waited for.
      await page.route("**/later-*", (route) => route.request().resourceType() === "xhr" && route.continue());
      await page.getByRole("button", { name: "Resolve all" }).click();
      await expect(page.locator(".round")).toHaveText(/^Round 2/);
      expect(await calledEarly(page), "scripts/later.txt must leave these out").toEqual([]);
      await page.close();
      site.server.off("request", count);
    }
    const size = (file) => gzipSync(readFileSync(join(site.folder, file))).length;
    const sum = (list) => list.reduce((total, file) => total + size(file), 0);
    const [total, wasm] = [sum([...files]), sum([...files].filter((file) => file.endsWith(".wasm")))];
    console.log(`First download: ${total} bytes gzipped, ${wasm} of them wasm. The budget is ${BUDGET}.`);
    expect([...files]).not.toContain(laterHalf(site));
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
}

test("the later half follows the first enemy action unasked", async ({ page, player, site }) => {
  await player.start();
  const fetched = page.waitForResponse(site.url + laterHalf(site));
  await player.round();
  await (await fetched).finished();
  site.stop();
  await page.waitForTimeout(1000);
  await player.tap("Menu");
  await expect(player.button("Settings")).toBeVisible();
  expect(await calledEarly(page)).toEqual([]);
});

test("the safety net fetches the later half, even over plain http", async ({ page, player }) => {
  player.url = player.url.replace("127.0.0.1", "table.test");
  await loadBothWays(page, player);
});

test("the safety net takes wasm that is sent as text", async ({ page, player, site }) => {
  setHeaders(site, (url) => url.endsWith(".wasm") && { "content-type": "text/plain; charset=utf-8" });
  await loadBothWays(page, player);
});

for (const fault of ["missing", "of another version"]) {
  test(`a later half that is ${fault} is explained, and costs no step`, async ({
    faults,
    page,
    player,
    site,
  }) => {
    const file = join(site.folder, laterHalf(site));
    renameSync(file, `${file}.kept`);
    // With an empty custom section it would still link, so only the checksum can refuse it.
    if (fault !== "missing") appendFileSync(file, Buffer.from([...readFileSync(`${file}.kept`), 0, 1, 0]));
    await player.start();
    await player.round();
    const view = await player.view();
    await player.tap("Menu");
    await expect(page.getByRole("alert")).toContainText("Part of the app could not be downloaded");
    await player.tap("Reload");
    await expect(page.getByRole("alert")).toContainText("Part of the app could not be downloaded");
    expect(faults.splice(0).filter((text) => !/404|another version/.test(text))).toEqual([]);

    renameSync(`${file}.kept`, file);
    await player.tap("Reload");
    expect(await player.view()).toEqual(view);
  });
}
