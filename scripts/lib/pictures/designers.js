// The pictures of the designers' guides.

import { LAPTOP, PHONE, snap } from "./camera.js";
import { follow, tap } from "./reader.js";
import { followTutorial } from "./tutorial.js";

/** @typedef {import("./run.js").Shoot} Shoot */

/** @param {Shoot} shoot */
export async function tutorial({ open, keep }) {
  const [designer, friend] = [await open(LAPTOP), await open(PHONE)];
  /** @type {Buffer[]} */
  const phones = [];
  await followTutorial(designer, friend, async (moment, page) => {
    if (page === friend) phones.push(await snap(page));
    else if (moment === "print") await keep("tutorial-print", ...(await printedPages(page)));
    else await keep(`tutorial-${moment}`, await snap(page));
  });
  await keep("tutorial-share", ...phones);
}

/** @param {import("@playwright/test").Page} page */
async function printedPages(page) {
  const shots = [];
  for (const name of [/^Page 1:/, /: Cards$/, /: map$/])
    shots.push(await snap(page, page.getByRole("img", { name })));
  return shots;
}

/** @param {Shoot} shoot */
export async function bundledPack({ open, keep }) {
  const page = await open(LAPTOP);
  await follow(page, "Studio");
  await tap(page, /^Copy The Long Quiet/);
  await follow(page, "Episodes");
  await page.getByRole("navigation", { name: "Episodes" }).getByRole("link").first().click();
  await page.locator(".e-picture").evaluate((picture) => picture.scrollIntoView());
  await keep("episode", await snap(page));

  await follow(page, "Lab");
  await tap(page, "Run");
  await page.getByText(/^Played 10,000 games/).waitFor({ timeout: 120_000 });
  await keep("lab", await snap(page));
}
