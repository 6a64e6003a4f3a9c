// What the markup cannot say by itself: keys, the modal sheet, scrolling and the theme.

let isSettleDue = false;
/** @type {string | null | undefined} */
let shownRow;
/** @type {Element | null} */
let shownSheet = null;

export function settle() {
  if (isSettleDue) return;
  isSettleDue = true;
  // Leptos draws in microtasks that are already queued, so this runs after them and before any input.
  queueMicrotask(() =>
    queueMicrotask(() => {
      isSettleDue = false;
      settleSheet();
      revealWaitingRow();
      if (document.querySelector(".screen")) document.getElementById("splash")?.remove();
    }),
  );
}

function settleSheet() {
  const dialog = document.querySelector("dialog");
  const content = dialog?.firstElementChild ?? null;
  if (!content) dialog?.close();
  else if (!dialog?.open) dialog?.showModal();
  else if (content !== shownSheet) content.querySelector("button")?.focus();
  shownSheet = content;
}

function revealWaitingRow() {
  const row = document.querySelector("[aria-current=step]");
  const rolled = document.querySelector(".rolled .heading h2")?.firstChild?.textContent;
  const now = row?.textContent ?? rolled;
  // With nothing waiting, a phase's results are read from the top.
  if (now !== shownRow && now) (row ?? document.querySelector(".row"))?.scrollIntoView({ block: "nearest" });
  shownRow = now;
}

/** @param {string} theme `dark`, `light`, or empty to follow the device */
export function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    const own = meta.getAttribute("data-theme");
    meta.setAttribute(
      "media",
      theme ? (theme === own ? "all" : "not all") : `(prefers-color-scheme: ${own})`,
    );
  }
}

/** @param {() => void} showKeys */
export function watchInput(showKeys) {
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target instanceof HTMLInputElement || event.altKey || !key) return;
    if (key === "?") return showKeys();
    const button = neighbouringTab(event) ?? (event.repeat ? undefined : shortcut(event));
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    if (button.role === "tab") button.focus();
    button.click();
  });
  // A tap beside a sheet closes it. The second half of a double tap that opened it does not.
  addEventListener(
    "click",
    (event) => {
      if (event.target instanceof HTMLDialogElement && event.detail < 2) event.target.close();
    },
    true,
  );
}

/**
 * The button that lists this key in its `aria-keyshortcuts`.
 * @param {KeyboardEvent} event
 */
function shortcut({ ctrlKey, metaKey, shiftKey, key }) {
  const held = [ctrlKey && "Control", metaKey && "Meta", (ctrlKey || metaKey) && shiftKey && "Shift"];
  const name = [...held.filter(Boolean), key.toUpperCase()].join("+");
  const buttons = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "[aria-keyshortcuts]",
  );
  return [...buttons].find((button) => button.getAttribute("aria-keyshortcuts")?.split(" ").includes(name));
}

/** @param {KeyboardEvent} event */
function neighbouringTab({ target, key }) {
  if (!(target instanceof Element) || target.role !== "tab") return undefined;
  const tabs = [...(target.parentElement?.children ?? [])];
  const at = tabs.indexOf(target);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : tabs.at(next);
}
