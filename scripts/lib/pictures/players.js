// The pictures of the README and the players' guides.

import { LAPTOP, PHONE, snap } from "./camera.js";
import { button, field, follow, tap } from "./reader.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./run.js").Shoot} Shoot */

const TELEVISION = { width: 1280, height: 720 };

/**
 * Starts the first scene without a board, and takes the first hero into the next section.
 * @param {Page} page
 */
async function stepOut(page) {
  await tap(page, "Play without a board", "Begin", "No more hints");
  // No marker covers a section's title.
  await button(page, /^Move to section 2\./).click({ position: { x: 30, y: 8 } });
  await page.locator(".pill.danger").first().waitFor();
}

/** @param {Page} page */
async function studyThree(page) {
  await button(page, /^If the die shows 3/)
    .first()
    .click();
  await page.locator(".arrow").first().waitFor();
}

/** @param {Shoot} shoot */
export async function laptop({ open, keep }) {
  const page = await open(LAPTOP);
  await stepOut(page);
  await studyThree(page);
  await keep("laptop", await snap(page));
}

/** @param {Shoot} shoot */
export async function withBoard({ open, keep }) {
  const page = await open(PHONE);
  const shots = [];
  for (const name of ["Play with a board", "Roll", "Resolve all"]) {
    await tap(page, name);
    await button(page, "Undo").waitFor();
    shots.push(await snap(page));
  }
  await keep("with-a-board", ...shots);
}

/** @param {Shoot} shoot */
export async function withoutBoard({ open, keep }) {
  const page = await open(PHONE);
  await stepOut(page);
  const turn = await snap(page);
  await studyThree(page);
  const future = await snap(page);
  await tap(page, "Roll", "Pause");
  while (!(await page.locator(".blow").count())) await tap(page, "Next");
  await keep("without-a-board", turn, future, await snap(page));
}

/** @param {Shoot} shoot */
export async function stories({ open, keep }) {
  const page = await open(PHONE);
  await follow(page, "Other games");
  await tap(page, /^Start The Underdeck/);
  await tap(page, "Menu", "Settings");
  await page.getByRole("switch", { name: "One tap a phase" }).click();
  await tap(page, "Close", "Roll");
  await page.locator(".passage").waitFor();
  const passage = await snap(page);
  await tap(page, "Undo", "More…", "Encounters", /^Thicket at/);
  const encounter = await snap(page);
  await tap(page, "Close", "More…", "We won");
  await keep("stories", passage, encounter, await snap(page));
}

/** @param {Shoot} shoot */
export async function bigScreen({ open, keep }) {
  const [host, television] = [await open(PHONE), await open(TELEVISION)];
  await stepOut(host);
  await tap(host, "Menu", "Play together", "To watch");
  await television.goto(await field(host, "Link").inputValue());
  await tap(television, "Join");
  await television.locator(".big .map").waitFor();
  await keep("big-screen", await snap(television));
}
