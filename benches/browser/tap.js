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
  await app.touch("[data-action=with-board]");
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
  report(times, base);
  await Promise.all([bare.page.close(), app.page.close()]);
}

/**
 * The same without a board. Each tap comes while the futures of the last one are being worked out.
 * @type {import("./run.js").Part}
 */
export async function map(browser, host) {
  const [bare, app] = [await Device.open(browser), await Device.open(browser)];
  await bare.page.goto(host.url + BARE);
  await app.page.goto(host.url);
  await app.touch("[data-action=without-board]");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.page.keyboard.press("Escape");
  await app.page.locator(".coach button").click();
  const lastStep = () => app.page.locator("#undo").textContent();

  /** @type {Record<string, number[]>} */
  const times = { "A move": [], "An attack": [], Roll: [] };
  const base = [];
  for (let turn = 0; turn < TAPS; turn++) {
    // The app is idle by now, so it takes nothing from the bare page.
    await app.page.locator(".pill.danger").first().waitFor();
    base.push(await bare.tap("button"));
    times["A move"].push(await app.tap(".floor.lit .art-icon"));
    assert.match((await lastStep()) ?? "", /Move/, "nobody moved");
    times["An attack"].push(await app.tap(".token.target"));
    assert.match((await lastStep()) ?? "", /Zap/, "nobody attacked");
    times.Roll.push(await app.tap(".roll"));
    assert.match((await lastStep()) ?? "", /Roll/, "the Roll was not taken");
    for (let step = 0; step < 3; step++) await app.tap(UNDO);
  }
  console.log(`Tap to paint without a board against the bare page, ${TAPS} taps each`);
  report(times, base);
  await Promise.all([bare.page.close(), app.page.close()]);
}

/**
 * @param {Record<string, number[]>} times
 * @param {number[]} base
 */
function report(times, base) {
  for (const [name, taps] of Object.entries(times)) {
    compare(`${name}, median`, median(taps), median(base), 2);
    compare(`${name}, 95th percentile`, percentile(taps, 0.95), percentile(base, 0.95), 3);
  }
}
