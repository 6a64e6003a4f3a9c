// Tap to paint for the taps of an enemy phase with seven enemies, beside the bare page.

import assert from "node:assert/strict";

import { Device } from "./device.js";
import { compare, median, percentile } from "./figures.js";
import { BARE } from "./host.js";

const TAPS = 40;
/** They take turns. */
const SHEETS = [
  ["the menu", ".top [aria-label=Menu]"],
  ["a slot", ".slot"],
  ["an enemy's card", ".who"],
];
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

  /** @type {Record<string, number[]>} */
  const times = {};
  const record = (/** @type {string} */ name, /** @type {number} */ time) => (times[name] ??= []).push(time);
  const base = [];
  // Each turn takes every measurement, so that a busy moment falls on all alike.
  for (let turn = 0; turn < TAPS; turn++) {
    base.push(await bare.tap("button"));
    record("Roll", await app.tap(".roll"));
    record("Choosing a target", await app.tap(".option.suggested"));
    assert.doesNotMatch(await app.page.locator("#undo").innerText(), /Roll/, "no target was taken");
    // It is timed too, or its report would arrive during the next tap.
    await app.tap(UNDO);
    record("Undoing the Roll", await app.tap(UNDO));
    assert.match(await app.page.locator("#redo").innerText(), /Roll/, "the Roll was not undone");
    const [name, opener] = SHEETS[turn % SHEETS.length];
    record("Opening a sheet", await app.tap(opener));
    assert(await app.page.locator("dialog[open]").isVisible(), `${name} did not open`);
    await app.page.keyboard.press("Escape");
  }
  console.log(`Tap to paint with seven enemies against the bare page, ${TAPS} taps each`);
  for (const [name, taps] of Object.entries(times)) {
    compare(`${name}, median`, median(taps), median(base), 2);
    compare(`${name}, 95th percentile`, percentile(taps, 0.95), percentile(base, 0.95), 3);
  }
  await Promise.all([bare.page.close(), app.page.close()]);
}
