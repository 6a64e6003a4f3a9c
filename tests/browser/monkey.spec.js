import { expect, test } from "./table.js";

/** Taps seeded random buttons of the play screen, and returns how many taps made a step. */
async function tapAtRandom([seed, taps]) {
  const leaves = /^(Games|All games|Export|Share|Install)/;
  let steps = 0;
  for (let tap = 0; tap < taps; tap++) {
    const scope = document.querySelector("dialog[open]") ?? document;
    const buttons = [...scope.querySelectorAll("button, [role=button]")].filter(
      (it) => !leaves.test(it.textContent),
    );
    // The dock is where a game moves on, and would be lost among the slots.
    const choices = [
      ...buttons,
      ...Array(4)
        .fill(buttons.filter((it) => it.closest(".dock, .bar")))
        .flat(),
    ];
    const before = document.querySelector(".announcer p");
    seed = (seed * 48271) % 2147483647;
    choices[seed % choices.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    steps += Number(document.querySelector(".announcer p") !== before);
  }
  return steps;
}

for (const width of [390, 1280]) {
  test(`a thousand random taps, with reloads, break nothing at ${width} px`, async ({ page, player }) => {
    await page.setViewportSize({ width, height: 844 });
    await player.start();
    await player.toggle("Use the map");
    for (let run = 1; run <= 5; run++) {
      expect(await page.evaluate(tapAtRandom, [run * width, 200])).toBeGreaterThan(5);
      const undo = await page.locator(".steps").innerText();
      await page.reload();
      await expect(page.locator(".steps")).toHaveText(undo, { useInnerText: true });
    }
  });
}
