// The same dice on every run, for the browser tests and the manual's pictures.

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} seed below 256
 */
export async function fixDice(page, seed) {
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (bytes) => {
      // The count is in the window's name, so that no reload repeats an id.
      window.name = String(Number(window.name) + 1);
      new Uint8Array(bytes.buffer, bytes.byteOffset).set([Number(window.name), seed]);
      return bytes;
    };
  }, seed);
}
