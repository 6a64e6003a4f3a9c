// What is wrong with the screen that is up.

import AxeBuilder from "@axe-core/playwright";

/** What is too small to tap, or sticks out of the page at the side. */
export function misfits(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const name = (element) => element.ariaLabel ?? element.textContent;
    const small = [...scope.querySelectorAll("button, a, input, select, summary, [role=button]")].filter(
      (element) => {
        const { width, height } = element.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.9;
      },
    );
    const wide = [...scope.querySelectorAll("body, .scroll, .dock, .prompt, .thumb > *, .tabs > *")].filter(
      (element) => element.scrollWidth > element.clientWidth + 1,
    );
    return [...small.map((it) => `small: ${name(it)}`), ...wide.map((it) => `wide: ${it.className}`)];
  });
}

/** What axe finds, and the misfits. */
export async function faultsOfScreen(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  return [...found, ...(await misfits(page))];
}
