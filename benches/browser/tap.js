// Tap to paint for a seven-enemy Roll, beside the bare page.

import assert from "node:assert/strict";

import { Device } from "./device.js";
import { compare, interleave, median, percentile } from "./figures.js";
import { BARE } from "./host.js";

const TAPS = 40;
export const UNDO = ".travel[aria-describedby=undo]";

/**
 * Times a Roll and the Undo that takes it back, so that every Roll meets the same seven enemies.
 * @param {Device} device
 */
export async function rollAndUndo(device) {
  const canRedo = () => device.page.locator("#redo").textContent();
  const roll = await device.tap(".roll");
  assert.equal(await canRedo(), "", "the Roll was not taken");
  const undo = await device.tap(UNDO);
  assert.match((await canRedo()) ?? "", /Roll/, "the Roll was not undone");
  return { roll, undo };
}

/** @type {import("./run.js").Part} */
export async function tap(browser, host) {
  const [bare, app] = [await Device.open(browser), await Device.open(browser)];
  await bare.page.goto(host.url + BARE);
  await app.page.goto(host.url);
  await app.touch(".grand");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.equal(await app.page.locator(".board .row").count(), 7);
  const [base, rolls] = await interleave(TAPS, [
    () => bare.tap("button"),
    async () => (await rollAndUndo(app)).roll,
  ]);
  console.log(`Tap to paint of a seven-enemy Roll against the bare page, ${TAPS} taps each`);
  compare("Median", median(rolls), median(base), 2);
  compare("95th percentile", percentile(rolls, 0.95), percentile(base, 0.95), 3);
  await Promise.all([bare.page.close(), app.page.close()]);
}
