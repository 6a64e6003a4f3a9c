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
        // A map is scaled to fit, and the board's numbers give way to its rows. They keep to WCAG's least.
        const least = element.closest(".map, .heading") ? 24 : 43.9;
        return !element.closest("[inert]") && width > 0 && Math.min(width, height) < least;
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

/** What axe finds on a page of the Studio or the Lab, and what scrolls sideways there. */
export async function faultsOfStudio(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
  const tooWide = (all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `wide: ${box.className}`);
  return [...found, ...(await page.locator("html, .scroll").evaluateAll(tooWide))];
}

/** The texts that their boxes clip, or that run out of their buttons. */
export function cutOff(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const isCut = (element) => {
      const { overflowX, overflowY } = getComputedStyle(element);
      const holds = (overflow) => ["hidden", "clip"].includes(overflow) || element.matches("button, a");
      return (
        // A badge may stand out of its button by this much.
        (holds(overflowX) && element.scrollWidth > element.clientWidth + 2) ||
        (holds(overflowY) && element.scrollHeight > element.clientHeight + 4)
      );
    };
    // Each is one line of something that is given whole elsewhere.
    const previews = ".steps, .opener small, .part small";
    const hasText = (element) => element.clientWidth > 1 && element.innerText?.trim();
    return [...scope.querySelectorAll("*")]
      .filter(
        (element) => !element.closest(`[inert], .unseen, ${previews}`) && hasText(element) && isCut(element),
      )
      .map((element) => `cut: .${element.className}: ${element.innerText.slice(0, 60)}`);
  });
}

/** The words in Latin letters that start on one line and end on the next. */
export function brokenWords(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const [texts, range, broken] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range(), []];
    while (texts.nextNode()) {
      if (texts.currentNode.parentElement.closest("[inert], .unseen, .travel[aria-describedby]")) continue;
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{Script=Latin}+/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          broken.push(`broken: ${word}`);
      }
    }
    return broken;
  });
}
