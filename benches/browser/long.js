// A game of 4,000 steps against one of 40.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { Device, LAPTOP, PHONE } from "./device.js";
import { compare, interleave, median, ms, print } from "./figures.js";
import { rollAndUndo, UNDO } from "./tap.js";

/** Equally far into a chunk of the save, so that a tap writes as many steps in each. */
const STEPS = [4008, 40];
const TAPS = 11;
const RELOADS = 5;
/** Further back than any checkpoint. */
const DEEP_UNDOS = 400;
const MOST_MEMORY = 32e6;
const QUOTA = 5_242_880;

/** @type {import("./run.js").Part} */
export async function long(browser, host) {
  const backups = STEPS.map((steps) =>
    execFileSync("cargo", ["run", "--quiet", "--locked", "--example", "long-game", String(steps)], {
      maxBuffer: 1e8,
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );
  for (const [screen, viewport] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    const devices = [];
    for (const backup of backups) {
      devices.push(await withGame(await Device.open(browser, { viewport }), host.url, backup));
    }
    console.log(`After ${STEPS[0]} steps against ${STEPS[1]}, on a ${screen}, medians`);
    await compareGames(devices);
    if (viewport === PHONE) await weigh(devices[0]);
    await Promise.all(devices.map((device) => device.page.close()));
  }
}

/**
 * @param {Device} device
 * @param {string} url
 * @param {Buffer} buffer a backup
 */
async function withGame(device, url, buffer) {
  const { page } = device;
  await page.goto(`${url}#/games`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import a file" }).click();
  await (await chooser).setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: /^Bench/ }).click();
  await page.locator(".board").waitFor();
  assert.equal(await page.locator(".board .row").count(), 7);
  return device;
}

/** @param {Device[]} devices the long game, then the short one */
async function compareGames(devices) {
  /** @type {(count: number, measure: (device: Device) => Promise<number | number[]>) => Promise<number[][]>} */
  const each = (count, measure) =>
    interleave(
      count,
      devices.map((device) => () => measure(device)),
    );
  /** @type {(name: string, times: number[][], most?: number) => void} */
  const show = (name, [long, short], most) => compare(name, median(long), median(short), most);
  /** @type {(times: number[][], turn: number) => number[][]} */
  const everyOther = (times, turn) => times.map((list) => list.filter((_, index) => index % 2 === turn));
  /** @param {Device} device */
  const playing = async (device) => Object.values(await rollAndUndo(device));

  const visits = await each(RELOADS, async (device) => [await device.reopen(), (await playing(device))[0]]);
  show("Reopening", everyOther(visits, 0), 2);
  show("The first Roll after that", everyOther(visits, 1));
  const taps = await each(TAPS, playing);
  show("Roll", everyOther(taps, 0), 1.5);
  show("Undo", everyOther(taps, 1), 1.5);
  const log = await each(RELOADS, async (device) => {
    const time = await device.tap("[role=tab][aria-keyshortcuts=L]");
    await device.touch("[role=tab][aria-keyshortcuts=B]");
    return time;
  });
  show("Opening the Log", log, 1.5);
}

/** @param {Device} device */
async function weigh(device) {
  const showMemory = async (/** @type {string} */ name) => {
    const bytes = await device.memory();
    print(name, `${(bytes / 1e6).toFixed(1)} MB`, `under ${MOST_MEMORY / 1e6} MB`, bytes < MOST_MEMORY);
  };
  const stored = await device.page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  const isKept = stored < QUOTA && (await device.page.getByRole("alert").count()) === 0;
  print("In localStorage", `${stored} characters`, `under ${QUOTA}`, isKept);
  await showMemory("JS heap and wasm memory");
  const slowest = await device.slowly(() =>
    device.page.evaluate(
      async ({ selector, count }) => {
        let slowest = 0;
        for (let undos = 0; undos < count; undos++) {
          const start = performance.now();
          /** @type {HTMLElement} */ (document.querySelector(selector)).click();
          await new Promise((resolve) => setTimeout(resolve));
          slowest = Math.max(slowest, performance.now() - start);
        }
        return slowest;
      },
      { selector: UNDO, count: DEEP_UNDOS },
    ),
  );
  print(`The slowest of ${DEEP_UNDOS} undos in a row`, ms(slowest));
  await showMemory("Memory then, with the whole history read");
}
