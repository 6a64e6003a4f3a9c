// What the Studio asks of the browser, and the news that goes back. `src/bin/studio/host.rs` is its twin.

import { askForFile } from "./files.js";
import { PREFIX } from "./mirror.js";
import { askForPicture } from "./studio-pictures.js";

export { download } from "./files.js";

/** Saving and checking wait for this much of a pause in typing, but never longer than the second. */
const [PAUSE_MS, PATIENCE_MS] = [120, 700];
/** Both are longer for a pack that is slow to check, or the check would hold up the next key. */
const [QUICK_CHECK_MS, MOST_STRETCH] = [20, 5];
let stretch = 1;

/** @type {(kind: string, text: string) => void} */
let listener = () => {};
/** @type {{ timer: number, since: number } | undefined} */
let pause;

/**
 * Always later, so that news never arrives while the wasm is in the middle of a change.
 * @param {string} kind
 * @param {string} [text]
 */
function report(kind, text = "") {
  queueMicrotask(() => listener(kind, text));
}

/** @param {typeof listener} hear */
export function listen(hear) {
  listener = hear;
  addEventListener("hashchange", () => report("route", location.hash));
  report("route", location.hash);
  addEventListener("storage", (event) => event.key?.startsWith(`${PREFIX}own:`) && report("stored"));
  // Any tap may be the one that leaves the page.
  for (const kind of ["pagehide", "visibilitychange", "pointerdown"]) addEventListener(kind, endPause, true);
  addEventListener("keydown", steer, true);
  addEventListener("paste", (event) => {
    const cells = event.clipboardData?.getData("text") ?? "";
    if (
      !(event.target instanceof Element && event.target.closest(".grid-row")) ||
      !/[\t\n]/.test(cells.trim())
    )
      return;
    event.preventDefault();
    report("cells", cells);
  });
}

export function awaitPause() {
  const since = pause?.since ?? performance.now();
  clearTimeout(pause?.timer);
  const wait = Math.min(PAUSE_MS * stretch, since + PATIENCE_MS * stretch - performance.now());
  pause = { since, timer: window.setTimeout(endPause, wait) };
}

/** A frame has been drawn by the time that the next one is asked for. */
export function awaitPaint() {
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => report("painted"))));
}

function endPause() {
  if (!pause) return;
  clearTimeout(pause.timer);
  pause = undefined;
  const start = performance.now();
  report("pause");
  queueMicrotask(() => {
    stretch = Math.min(Math.max((performance.now() - start) / QUICK_CHECK_MS, 1), MOST_STRETCH);
  });
}

/**
 * The keys that work while a field has the focus. `page.js` has the rest.
 * @param {KeyboardEvent} event
 */
function steer(event) {
  const { target, key, ctrlKey, metaKey, shiftKey } = event;
  if (!(target instanceof HTMLElement) || !target.closest(".studio") || !key) return;
  const dialog = target.closest("dialog");
  const command =
    (ctrlKey || metaKey) &&
    { z: shiftKey ? "redo" : "undo", y: "redo", k: "search", enter: "try" }[key.toLowerCase()];
  const step = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[key];
  /** @type {Element | null | undefined} */
  let next;
  if (command && !dialog) next = document.querySelector(`[data-command=${command}]`);
  else if (step && target.dataset.column && (key !== "Enter" || target instanceof HTMLInputElement)) {
    const column = [...document.querySelectorAll(`[data-column="${target.dataset.column}"]`)];
    next = column[column.indexOf(target) + step];
  }
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopPropagation();
  if (command || (key === "Enter" && dialog)) next.click();
  else focus(next);
}

/** @param {HTMLElement} element */
function focus(element) {
  element.focus();
  if (element instanceof HTMLInputElement) element.select();
}

/**
 * Brings a field into view once it is drawn, or else the nearest thing around it.
 * @param {string} path
 * @param {boolean} takesFocus
 */
export function reveal(path, takesFocus) {
  requestAnimationFrame(() => {
    const places = [...document.querySelectorAll("[data-at]")].filter((it) => {
      const at = it.getAttribute("data-at") ?? "";
      return path.startsWith(at) && /^[.[]?$/.test(path.charAt(at.length));
    });
    const place = places.at(-1);
    place?.scrollIntoView({ block: place.clientHeight > innerHeight / 2 ? "start" : "center" });
    const field = place?.querySelector("input, select, textarea") ?? place?.querySelector("button");
    if (takesFocus && field instanceof HTMLElement) focus(field);
  });
}

/**
 * Changes the address with no news, since the Studio has already gone there.
 * @param {string} route
 * @param {boolean} replaces
 */
export function setAddress(route, replaces) {
  if (location.hash !== route) history[replaces ? "replaceState" : "pushState"](null, "", route);
}

export function pickFile() {
  askForFile(report);
}

/** @param {number} longest */
export function pickPicture(longest) {
  askForPicture(longest, report);
}
