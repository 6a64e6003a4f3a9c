// A slow phone or laptop with a profile of its own, and how long its inputs take to be painted.

import assert from "node:assert/strict";

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };
const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
/** Longer than any animation. */
const REST_MS = 300;
const PAST_DOUBLE_TAP_MS = 700;
/** Event Timing rounds to 8 ms, and says nothing of an input that took less than 16. */
const UNREPORTED_MS = 8;

/** @typedef {{ inputs: Map<number, number>, memories: WebAssembly.Memory[], shownAt: number }} Probe */
/** @typedef {Window & typeof globalThis & { probe: Probe }} Probed */

/** Runs in the page, before the app. */
function installProbe() {
  /** @type {Probe} */
  const probe = { inputs: new Map(), memories: [], shownAt: 0 };
  Object.assign(window, { probe });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const id = Reflect.get(entry, "interactionId");
      if (id) probe.inputs.set(id, Math.max(probe.inputs.get(id) ?? 0, entry.duration));
    }
  }).observe(/** @type {PerformanceObserverInit} */ ({ type: "event", durationThreshold: 16 }));
  WebAssembly.instantiateStreaming = new Proxy(WebAssembly.instantiateStreaming, {
    async apply(instantiate, self, values) {
      const made = await Reflect.apply(instantiate, self, values);
      probe.memories.push(made.instance.exports.memory);
      return made;
    },
  });
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".board")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => (probe.shownAt = performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true });
}

export class Device {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} tools
   */
  constructor(page, tools) {
    this.page = page;
    this.tools = tools;
  }

  /**
   * It runs at full speed until `slowDown`, so that setting up is quick.
   * @param {import("@playwright/test").Browser} browser
   * @param {import("@playwright/test").BrowserContextOptions} [options]
   */
  static async open(browser, options) {
    const page = await browser.newPage({ viewport: PHONE, hasTouch: true, ...options });
    page.on("pageerror", (error) => assert.fail(error));
    await page.addInitScript(installProbe);
    return new Device(page, await page.context().newCDPSession(page));
  }

  async slowDown() {
    await this.tools.send("Network.enable");
    await this.tools.send("Network.emulateNetworkConditions", NETWORK);
    await this.setSlowdown(SLOWDOWN);
  }

  /** @param {number} rate */
  setSlowdown(rate) {
    return this.tools.send("Emulation.setCPUThrottlingRate", { rate });
  }

  /**
   * Slows it down only while `work` runs. The slowdown keeps a core busy, even in an idle page.
   * @template T
   * @param {() => Promise<T>} work
   */
  async slowly(work) {
    await this.slowDown();
    const result = await work();
    await this.setSlowdown(1);
    return result;
  }

  /** @param {string} selector */
  async centre(selector) {
    const box = await this.page.locator(selector).first().boundingBox();
    assert(box, `${selector} is not on the screen`);
    return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
  }

  /** @param {string} selector */
  async touch(selector) {
    await this.page.touchscreen.tap(...(await this.centre(selector)));
  }

  /**
   * Milliseconds from a touch to the frame that shows its result.
   * @param {string} selector
   */
  async tap(selector) {
    const centre = await this.centre(selector);
    const [time = UNREPORTED_MS] = await this.time(() => this.page.touchscreen.tap(...centre));
    return time;
  }

  /**
   * Milliseconds from a touch on a link to the frame after the address has changed, which may be
   * later than the frame that Event Timing reports.
   * @param {string} selector
   */
  async follow(selector) {
    // The app would ignore a touch that comes too soon after the last, as half of a double tap.
    await this.page.waitForTimeout(PAST_DOUBLE_TAP_MS);
    const centre = await this.centre(selector);
    const timing = await this.page.evaluateHandle(() => ({
      time: new Promise((resolve) => {
        let start = 0;
        addEventListener("pointerup", (event) => (start = event.timeStamp), { once: true, capture: true });
        const stop = () => setTimeout(() => resolve(performance.now() - start));
        addEventListener("hashchange", () => requestAnimationFrame(stop), { once: true });
      }),
    }));
    return this.slowly(async () => {
      await this.page.touchscreen.tap(...centre);
      return Number(await timing.evaluate(({ time }) => time));
    });
  }

  /**
   * As `tap`, for each key of `text`, typed at an even pace whether or not the page keeps up.
   * @param {string} text
   * @param {number} gapMs
   */
  async type(text, gapMs) {
    const times = await this.time(async () => {
      const presses = [];
      for (const key of text) {
        presses.push(this.page.keyboard.press(key));
        await new Promise((resolve) => setTimeout(resolve, gapMs));
      }
      await Promise.all(presses);
    });
    return Array.from(text, (_, index) => times[index] ?? UNREPORTED_MS);
  }

  /** @param {() => Promise<void>} input */
  async time(input) {
    await this.page.evaluate(() => /** @type {Probed} */ (window).probe.inputs.clear());
    return this.slowly(async () => {
      await input();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
      return this.page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 40)));
        return [.../** @type {Probed} */ (window).probe.inputs.values()];
      });
    });
  }

  /** Milliseconds from a reload to the first frame with the board. */
  reopen() {
    return this.slowly(async () => {
      await this.page.reload({ waitUntil: "commit" });
      const shownAt = () => /** @type {Probed} */ (window).probe?.shownAt;
      return (await this.page.waitForFunction(shownAt, null, { polling: 250 })).jsonValue();
    });
  }

  /** Bytes of live JavaScript heap, and of wasm memory, which never shrinks. */
  async memory() {
    await this.tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await this.tools.send("Runtime.getHeapUsage");
    const wasm = await this.page.evaluate(() =>
      [...new Set(/** @type {Probed} */ (window).probe.memories)].map((it) => it.buffer.byteLength),
    );
    assert(wasm.length > 0, "no wasm memory was seen");
    return wasm.reduce((total, bytes) => total + bytes, usedSize);
  }
}
