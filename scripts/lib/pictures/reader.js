// A reader of the manual at the app, who finds everything by the words on the screen.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/**
 * @param {Page | Locator} within
 * @param {string | RegExp} name
 */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/**
 * @param {Page | Locator} within
 * @param {string} name
 */
export const field = (within, name) => within.getByLabel(name, { exact: true });

/**
 * @param {Page | Locator} within
 * @param {(string | RegExp)[]} names
 */
export async function tap(within, ...names) {
  for (const name of names) await button(within, name).click();
}

/**
 * Follows the link whose words start with `name`.
 * @param {Page} page
 * @param {string} name
 */
export const follow = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) }).click();

/**
 * The part of the Studio's form that edits this path of the pack.
 * @param {Page} page
 * @param {string} path
 */
export const formAt = (page, path) => page.locator(`[data-at="${path}"]`).first();
