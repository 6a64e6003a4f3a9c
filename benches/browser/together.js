// The time from a tap on one device to the paint on another, through a broker on loopback.

import { Device } from "./device.js";
import { compare, interleave, median } from "./figures.js";
import { UNDO } from "./tap.js";

const TAPS = 30;
/** Longer than it takes to notice another's step, and than a double tap. */
const PAUSE_MS = 800;

/**
 * Milliseconds from a touch on Roll to the frame of `watched` that shows the roll.
 * @param {Device} tapped
 * @param {Device} watched
 */
async function rollSeenBy(tapped, watched) {
  const touch = await tapped.page.evaluateHandle(() => ({
    at: new Promise((resolve) =>
      addEventListener("pointerup", (event) => resolve(performance.timeOrigin + event.timeStamp), {
        once: true,
        capture: true,
      }),
    ),
  }));
  const paint = await watched.page.evaluateHandle(() => ({
    at: new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".board.rolled")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
      });
      observer.observe(document.body, { attributeFilter: ["class"], subtree: true });
    }),
  }));
  await tapped.touch(".roll");
  const time = Number(await paint.evaluate(({ at }) => at)) - Number(await touch.evaluate(({ at }) => at));
  await tapped.page.waitForTimeout(PAUSE_MS);
  await tapped.touch(UNDO);
  await tapped.page.waitForTimeout(PAUSE_MS);
  return time;
}

/** @type {import("./run.js").Part} */
export async function together(browser, host) {
  const devices = await Promise.all(
    [0, 1, 2, 3].map(() => Device.open(browser, { serviceWorkers: "block" })),
  );
  const [alone, leader, guest, other] = devices;
  for (const { page } of [alone, leader]) {
    await page.goto(host.url);
    await page.locator("[data-action=with-board]").click();
  }
  await leader.page.getByRole("button", { name: "Menu" }).click();
  await leader.page.getByRole("button", { name: "Play together" }).click();
  const link = await leader.page.locator("input.address").inputValue();
  await leader.page.keyboard.press("Escape");
  for (const { page } of [guest, other]) {
    await page.goto(link);
    await page.getByRole("button", { name: "Join" }).click();
    await page.locator(".company.in-step").waitFor();
  }

  const [local, ...shared] = await interleave(TAPS, [
    () => rollSeenBy(alone, alone),
    () => rollSeenBy(leader, guest),
    () => rollSeenBy(guest, other),
    () => rollSeenBy(guest, guest),
  ]);
  // The slowdown keeps a core busy for each page, so three pages would measure the want of cores.
  console.log(
    `A Roll among three devices against one that is not shared, with no slowdown, ${TAPS} taps each`,
  );
  const names = [
    "From the leader to a guest",
    "From a guest to another guest",
    "From a guest to its own screen",
  ];
  names.forEach((name, index) => compare(name, median(shared[index]), median(local), 2));
  await Promise.all(devices.map(({ page }) => page.close()));
}
