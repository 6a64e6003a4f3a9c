// What the markup cannot say by itself: keys, the modal sheet, scrolling and the theme.

const TOAST_MS = 8000;

let isSettleDue = false;
/** @type {string | null | undefined} */
let shownRow;
/** @type {Element | null} */
let shownSheet = null;

/** @type {Element | null} */
let shownMap = null;
let wasWhole = false;
/** @type {Element | null} */
let shownToast = null;
let toastTimer = 0;

export function settle() {
  if (isSettleDue) return;
  isSettleDue = true;
  // Leptos draws in microtasks that are already queued, so this runs after them and before any input.
  queueMicrotask(() =>
    queueMicrotask(() => {
      isSettleDue = false;
      settleSheet();
      timeToast();
      fitBoard();
      revealWaitingRow();
      revealMap();
      if (document.querySelector(".screen")) document.getElementById("splash")?.remove();
    }),
  );
}

/** Each bundle has a dialog, which is open whenever it has content. */
function settleSheet() {
  let shown = null;
  for (const dialog of document.querySelectorAll("dialog")) {
    const content = dialog.firstElementChild;
    if (!content) dialog.close();
    else if (!dialog.open) dialog.showModal();
    else if (content !== shownSheet) content.querySelector("button")?.focus();
    shown ??= content;
  }
  shownSheet = shown;
}

/** A toast dismisses itself, since it covers controls. In a sheet it covers none, and would move them by going. */
function timeToast() {
  const toast = document.querySelector(".toast:not(dialog *)");
  if (toast === shownToast) return;
  shownToast = toast;
  clearTimeout(toastTimer);
  if (toast) toastTimer = window.setTimeout(() => toast.querySelector("button")?.click(), TOAST_MS);
}

function fitBoard() {
  const [root, pane] = [document.documentElement, document.querySelector(".board")?.parentElement];
  if (!pane) return;
  // The looser rows are never shorter, so trying them keeps the scroll position.
  root.removeAttribute("data-tight");
  root.toggleAttribute("data-tight", pane.scrollHeight > pane.clientHeight);
}

/** A large map opens where the heroes are, and one that is shrunk to fit comes into view. */
function revealMap() {
  const map = document.querySelector(".drawing .map");
  const isWhole = !!map?.closest(".whole");
  if (isWhole) {
    if (map === shownMap && !wasWhole) map?.scrollIntoView({ block: "nearest" });
  } else if ((map !== shownMap || wasWhole) && !document.querySelector(".chart:not(:first-child)"))
    map?.querySelector(".hero")?.scrollIntoView({ block: "nearest", inline: "center" });
  [shownMap, wasWhole] = [map, isWhole];
}

function revealWaitingRow() {
  const row = document.querySelector("[aria-current=step]");
  const rolled = document.querySelector(".rolled .heading h2")?.firstChild?.textContent;
  const now = row?.textContent ?? rolled;
  // With nothing waiting, a phase's results are read from the top.
  if (now !== shownRow && now)
    (row ?? document.querySelector(".board .row"))?.scrollIntoView({ block: "nearest" });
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
  addEventListener("resize", fitBoard);
  // A tap that is refused again leaves the same toast, which must be timed anew.
  addEventListener("click", () => (shownToast = null), true);
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, () => document.body.toggleAttribute("data-tapped", kind !== "keydown"), true);
  // What unfolds may be under a sheet's pinned buttons.
  addEventListener("click", ({ target }) => {
    const fold = target instanceof HTMLElement && target.tagName === "SUMMARY" ? target.parentElement : null;
    if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if ((target instanceof Element && target.matches("input, select, textarea")) || event.altKey || !key)
      return;
    if (key === "?") return showKeys();
    if (steerMap(event)) return event.preventDefault();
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
  return [...buttons].find((button) =>
    button.getAttribute("aria-keyshortcuts")?.toUpperCase().split(" ").includes(name.toUpperCase()),
  );
}

/** @param {KeyboardEvent} event */
function neighbouringTab({ target, key }) {
  if (!(target instanceof Element) || target.role !== "tab") return undefined;
  const tabs = [...(target.parentElement?.children ?? [])];
  const at = tabs.indexOf(target);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : tabs.at(next);
}

/**
 * Enter or Space taps a section or a marker, and an arrow goes to the nearest section that way.
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was for the map
 */
function steerMap({ target, key }) {
  if (!(target instanceof SVGElement)) return false;
  if (key === "Enter" || key === " ") return target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
  const here = target.parentElement?.querySelector(".floor")?.getBoundingClientRect();
  if (!way || !here) return false;
  const ahead = [...document.querySelectorAll(".floor")].flatMap((floor) => {
    const { x, y, height } = floor.getBoundingClientRect();
    const [dx, dy] = [x - here.x, y + height / 2 - here.y - here.height / 2];
    const [along, aside] = [dx * way[0] + dy * way[1], Math.abs(dx * way[1] + dy * way[0])];
    return along > 20 && floor instanceof SVGElement ? [{ floor, cost: along + 3 * aside }] : [];
  });
  ahead.sort((one, other) => one.cost - other.cost)[0]?.floor.focus();
  return true;
}
