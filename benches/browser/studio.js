// The Studio's editor with ten times the starter pack, against the starter.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Device } from "./device.js";
import { compare, interleave, median, percentile } from "./figures.js";

const TIMES = 10;
/** A pack may have only a few cubes, defences and tracks, and each figure has a field for each. */
const LISTS =
  "conditions abilities species items tables encounters roles enemies heroes npcs scenes episodes";
const TURNS = 7;
/** Five keys a second, which is slow enough for the pack to be saved and checked between them. */
const KEY_GAP_MS = 200;
const KEYS = "abcdef";

/** @param {number} times */
function starterTimes(times) {
  const pack = JSON.parse(readFileSync("public/packs/starter.json", "utf8"));
  for (const list of LISTS.split(" ")) {
    /** @type {{ id: string, name: string, scenes?: string[] }[]} */
    const originals = [...pack[list]];
    for (let copy = 2; copy <= times; copy++) {
      for (const thing of originals) {
        const scenes = thing.scenes?.map((id) => `${id}-${copy}`);
        pack[list].push({ ...thing, id: `${thing.id}-${copy}`, name: `${thing.name} ${copy}`, scenes });
      }
    }
  }
  return JSON.stringify(pack);
}

/** @type {import("./run.js").Part} */
export async function studio(browser, host) {
  /** @type {Device[]} */
  const devices = [];
  for (const times of [TIMES, 1]) {
    const device = await Device.open(browser);
    await device.page.goto(host.url);
    await device.page.waitForFunction(() => navigator.serviceWorker.controller);
    await device.page.evaluate((text) => localStorage.setItem("understudy:own:1", text), starterTimes(times));
    await device.page.goto(`${host.url}#/studio/1`);
    await device.page.locator(".try").waitFor();
    assert.equal(await device.page.locator(".try.blocked").count(), 0, "the pack has errors");
    devices.push(device);
  }
  /** @param {(device: Device) => Promise<number | number[]>} measure */
  const each = (measure) =>
    interleave(
      TURNS,
      devices.map((device) => () => measure(device)),
    );
  /** @type {(from: string, to: string) => Promise<number[][]>} */
  const opening = (from, to) =>
    each(async (device) => {
      await device.page.goto(`${host.url}#/studio/1${from}`);
      const link = `a.part[href$="/1${to}"]`;
      await device.page.locator(link).scrollIntoViewIfNeeded();
      return device.follow(link);
    });

  console.log(`The editor with ${TIMES} times the starter pack against the starter, medians`);
  for (const [name, from, to] of [
    ["Opening the list of enemies", "", "/enemies"],
    ["Opening a scene", "/scenes", "/scenes/0"],
    ["Opening an enemy", "/enemies", "/enemies/0"],
  ]) {
    const [large, small] = await opening(from, to);
    compare(name, median(large), median(small), 1.5);
  }
  const [large, small] = await each(async (device) => {
    const name = device.page.getByLabel("Name", { exact: true }).first();
    await name.selectText();
    await name.focus();
    const times = await device.type(KEYS, KEY_GAP_MS);
    assert.equal(await name.inputValue(), KEYS);
    return times;
  });
  compare("Keystroke to paint in its name", median(large), median(small), 1.5);
  compare("The same, 95th percentile", percentile(large, 0.95), percentile(small, 0.95));
  await Promise.all(devices.map((device) => device.page.close()));
}
