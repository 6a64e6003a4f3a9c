// Screenshots, and the small WebP files that are made of them.

import { writeFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */

export const PHONE = { width: 390, height: 800 };
export const LAPTOP = { width: 1280, height: 760 };

/** Sharp on a dense screen, and no wider than this in the file. */
export const DENSITY = 2;
const WIDEST = 1760;
const QUALITY = 0.8;

/**
 * Waits until the icons have come and nothing moves, and takes the screen or one part of it.
 * @param {Page} page
 * @param {Page | import("@playwright/test").Locator} [part]
 */
export async function snap(page, part = page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  /** @type {Buffer} */
  let last = Buffer.alloc(0);
  for (let tries = 0; tries < 20; tries++) {
    await page.waitForTimeout(400);
    const shot = await part.screenshot({ animations: "disabled" });
    if (shot.equals(last)) return shot;
    last = shot;
  }
  throw new Error(`The screen at ${page.url()} does not come to rest`);
}

/**
 * Runs in a page. Sets the shots side by side with round corners, on a clear ground that suits any theme.
 * @param {{ shots: string[], widest: number, quality: number }} order each shot is a PNG in base64
 */
async function paste({ shots, widest, quality }) {
  const [gap, corner] = [40, 28];
  const decode = (/** @type {string} */ shot) =>
    createImageBitmap(new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]));
  const images = await Promise.all(shots.map(decode));
  const width = images.reduce((sum, image) => sum + image.width + gap, -gap);
  const height = Math.max(...images.map((image) => image.height));
  const scale = Math.min(1, widest / width);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.strokeStyle = "#8888";
  pen.lineWidth = 4;
  pen.scale(scale, scale);
  for (const image of images) {
    const outline = new Path2D();
    outline.roundRect(0, 0, image.width, image.height, corner);
    pen.save();
    pen.clip(outline);
    pen.drawImage(image, 0, 0);
    pen.stroke(outline);
    pen.restore();
    pen.translate(image.width + gap, 0);
  }
  return canvas.toDataURL("image/webp", quality).split(",")[1];
}

/**
 * Writes one picture. Chromium is the encoder, so that no other tool is needed.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} name
 * @param {Buffer[]} pngs
 */
export async function develop(browser, name, pngs) {
  const page = await browser.newPage();
  const shots = pngs.map((png) => png.toString("base64"));
  const webp = Buffer.from(await page.evaluate(paste, { shots, widest: WIDEST, quality: QUALITY }), "base64");
  await page.close();
  writeFileSync(`docs/pictures/${name}.webp`, webp);
  console.log(`${name}.webp: ${Math.round(webp.length / 1000)} kB`);
}
