/**
 * Runs in the page: taps and types at random, and gives the count of each kind of thing that it did.
 * Controls within `favoured` are picked more often, and those whose name or address fits `avoided` never.
 */
export async function monkey({ seed, taps, favoured, avoided }) {
  const TEXTS = [
    "",
    " ",
    "0",
    "2",
    "7",
    "-",
    "-3",
    "1.5",
    "99999999999",
    "é🎲<b>",
    "{self}",
    "a,b\n1,2",
    "W".repeat(300),
  ];
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const controls = () => {
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button, [role=button], a, summary, input, select, textarea")].filter(
      (it) =>
        it.checkVisibility() &&
        !it.readOnly &&
        ![it.ariaLabel ?? it.textContent, it.hash ?? ""].some((name) => avoided.test(name)),
    );
  };
  const did = { steps: 0, typed: 0 };
  // Each step is announced once in the page's own live region.
  const announcements = new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    did.steps += added.filter((node) => node.matches?.("body > .announcer > .unseen")).length;
  });
  announcements.observe(document.body, { childList: true, subtree: true });
  for (let tap = 0; tap < taps; tap++) {
    while (controls().length === 0) await pause();
    if (!document.getElementById("crash").hidden) throw new Error(document.body.innerText);
    const all = controls();
    const liked = all.filter((it) => it.closest(favoured));
    const control = pick(pick([all, liked.length > 0 ? liked : all]));
    if (control.matches("input, select, textarea")) {
      control.focus();
      const values = control.options ? [...control.options].map((it) => it.value) : TEXTS;
      control.value = control.type === "color" ? "#123456" : pick(values);
      for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
      did.typed++;
    } else {
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    await pause();
    await pause();
  }
  announcements.disconnect();
  return did;
}
