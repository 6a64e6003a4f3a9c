// The browser is killed, or the wasm stops in the middle of a call. The app has no hook for these tests.

import { chromium } from "@playwright/test";

import { launchOptions } from "../../scripts/lib/chromium.js";
import { expect, Player, test } from "./table.js";

/** Runs in the page: whether IndexedDB holds all that localStorage does. */
async function isMirrored() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("understudy:mirror"));
  const texts = await done(database.transaction("pieces").objectStore("pieces").getAll());
  return Object.values(localStorage).every((text) => texts.includes(text));
}

test("a browser that is killed within a second of a tap has lost nothing", async ({ site }, info) => {
  const open = async () => {
    const options = { ...launchOptions, viewport: { width: 390, height: 844 } };
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    return [context, new Player(await context.newPage(), site.url)];
  };
  let [context, player] = await open();
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await player.start();
  for (let round = 0; round < 2; round++) await player.round();
  await player.tap("Roll");
  const game = await player.game();
  await expect.poll(() => player.page.evaluate(isMirrored), { timeout: 1000, intervals: [50] }).toBe(true);
  const closed = context.waitForEvent("close");
  // The browser leads a process group, so its storage process dies with it and flushes nothing.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  [context, player] = await open();
  await player.page.goto(site.url);
  expect(await player.game()).toEqual(game);
  await context.close();
});

/** Each runs in the page, and stops the bundle that was started last at its next tap. */
const MISHAPS = {
  "a trap": [() => void new Uint8Array(window.memories.at(-1).buffer).fill(0xff), /RuntimeError/],
  // A second tap arrives while the first has the state locked. Rust then panics or aborts.
  "an abort": [
    () => {
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = function (key) {
        // The play screens read this key while they hold the game.
        if (!document.querySelector(".studio") && key !== "understudy:trial") return getItem.call(this, key);
        Storage.prototype.getItem = getItem;
        [...document.querySelectorAll("button")]
          .findLast((it) => /^Undo/.test(it.ariaLabel ?? it.innerText))
          .click();
        return getItem.call(this, key);
      };
    },
    /panicked at|RuntimeError: unreachable/,
  ],
  "an exception that passes through the wasm": [
    () => {
      const { createElement } = document;
      document.createElement = () => {
        document.createElement = createElement;
        throw new RangeError("Out of memory");
      };
    },
    /Error/,
  ],
};

test.describe("the crash screen", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.memories = [];
      for (const name of ["instantiate", "instantiateStreaming"]) {
        const instantiate = WebAssembly[name];
        WebAssembly[name] = async (...values) => {
          const result = await instantiate(...values);
          window.memories.push(result.instance.exports.memory);
          return result;
        };
      }
    }),
  );

  /** Taps where `control` was, since work in the background may meet the mishap first. */
  async function tapAfter(cause, control) {
    const page = control.page();
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await page.evaluate(cause);
    await page.mouse.click(x + width / 2, y + height / 2);
  }

  async function expectCrash(page, faults, cause) {
    // A list waits for the other headings to go, where a string would fail at once.
    await expect(page.getByRole("heading")).toHaveText(["Understudy has stopped"]);
    await expect(page.getByRole("alert")).toContainText("as they were after your last step");
    await expect(page.locator("pre")).toContainText(cause);
    // Work that was already waiting for a frame or a timer meets the mishap too.
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 300))),
    );
    faults.length = 0;
  }

  for (const [mishap, [cause, words]] of Object.entries(MISHAPS)) {
    test(`follows ${mishap} in mid-phase, and a reload carries on`, async ({ faults, page, player }) => {
      await player.start();
      await player.round();
      await player.roll();
      const game = await player.game();
      await tapAfter(cause, player.button("Menu"));
      if (mishap === "an abort") await player.tap("Games");
      await expectCrash(page, faults, words);
      await player.tap("Reload");
      if (mishap === "an abort") await page.getByRole("link", { name: "Back" }).click();
      expect(await player.game()).toEqual(game);
      await player.tap("Resolve all");
      await player.expectRound(3);
    });

    test(`follows ${mishap} in the Studio, and the draft and the game are kept`, async ({
      faults,
      page,
      player,
    }) => {
      await player.start();
      await player.roll();
      const game = await player.game();
      await player.draftEnemy("Goblin");
      await tapAfter(cause, page.getByRole("link", { name: "Back" }));
      await expectCrash(page, faults, words);
      await player.tap("Reload");
      // An icon that arrives may run into the fault before the tap does, so either screen may be up.
      await expect(page.getByText("Goblin").filter({ visible: true }).first()).toBeVisible();
      await page.goto(`${player.url}#/`);
      expect(await player.game()).toEqual(game);
    });
  }

  test("gives the saves as a file, and a start without the last game", async ({
    faults,
    friend,
    page,
    player,
  }) => {
    await player.start();
    await player.round();
    const game = await player.game();
    await tapAfter(MISHAPS["a trap"][0], player.button("Roll"));
    await expectCrash(page, faults, /RuntimeError/);
    const file = await player.download("Download my saves");
    await player.tap("Start without the last game");
    await expect(page.getByRole("heading", { name: "Games" })).toBeVisible();
    expect(await friend.restore(file)).toEqual(game);
  });
});
