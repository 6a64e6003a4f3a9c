/**
 * Runs in the page: taps and types at random, and gives the count of each kind of thing that it did.
 * Controls within `favoured` are picked more often, and those whose name or address fits `avoided` never.
 * With `within`, it keeps to that screen, and stops early if the screen goes.
 */
export async function monkey({ seed, taps, favoured = "body", avoided, within }) {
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
  // A browser reads even "7" as a host's address, so a field for one gets the site's own broker or nothing.
  const ADDRESSES = ["", " ", `ws://${location.host}/mqtt`];
  const CONTROLS = "button, [role=button], a, summary, input, select, textarea, .big";
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const leavesThePage = (it) =>
    it instanceof HTMLAnchorElement && (it.origin !== location.origin || it.target !== "");
  const controls = () => {
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll(CONTROLS)].filter(
      (it) =>
        it.checkVisibility() &&
        !it.readOnly &&
        !it.closest("[inert]") &&
        !leavesThePage(it) &&
        ![it.ariaLabel ?? it.textContent, it.hash ?? ""].some((name) => avoided.test(name)),
    );
  };
  const did = { taps: 0, steps: 0, typed: 0 };
  // Each step is announced once in the page's own live region.
  const announcements = new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    did.steps += added.filter((node) => node.matches?.("body > .announcer > .unseen")).length;
  });
  announcements.observe(document.body, { childList: true, subtree: true });
  for (; did.taps < taps; did.taps++) {
    while (!within && controls().length === 0) await pause();
    if (!document.getElementById("crash").hidden) throw new Error(document.body.innerText);
    const all = controls().filter((it) => !within || it.closest(within));
    if (all.length === 0) break;
    const liked = all.filter((it) => it.closest(favoured));
    const control = pick(pick([all, liked.length > 0 ? liked : all]));
    if (control.matches("input, select, textarea")) {
      control.focus();
      const texts = control.inputMode === "url" ? ADDRESSES : TEXTS;
      const values = control.options ? [...control.options].map((it) => it.value) : texts;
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
