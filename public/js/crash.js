// The screen for when the wasm has failed. It needs nothing from the wasm.

import { download } from "./download.js";
import * as mirror from "./mirror.js";
import { takeUpdate } from "./offline.js";

/** `DeepLink::WithoutGame` in the wasm. */
const WITHOUT_GAME = "#/without-game";
/** `save::FORMAT` in the engine. */
const BACKUP_FORMAT = 2;

export const hasCrashed = () => document.getElementById("crash")?.hidden === false;

export function watchForCrashes() {
  // A wasm that has stopped fails again at each event that it still listens for, which says nothing new.
  for (const kind of ["error", "unhandledrejection"]) {
    addEventListener(kind, (event) => hasCrashed() && event.preventDefault(), true);
  }
  // A script that fails to load tells only those who listen on the way down.
  addEventListener(
    "error",
    ({ target, error, message }) => {
      if (!document.querySelector("[data-loading]")) return stopIfFromWasm(error);
      if (target instanceof HTMLScriptElement && target.type === "module") notDownloaded(target.src);
      // Scripts of two versions do not link, which counts as a fault of syntax.
      else if (error instanceof SyntaxError) notDownloaded(message);
      else if (message) crashed(message);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => stopIfFromWasm(reason));
  addEventListener("load", () => {
    const isStyled = getComputedStyle(document.documentElement).getPropertyValue("--tap");
    if (!isStyled) notDownloaded("");
  });
}

/**
 * Whatever is thrown through the wasm leaves its signals locked, just as a trap does.
 * @param {{ stack?: string } | undefined} error
 */
function stopIfFromWasm(error) {
  if (error instanceof WebAssembly.RuntimeError || /wasm-function|wasm code/.test(error?.stack ?? ""))
    crashed(String(error));
}

/** @param {string} detail */
export const crashed = (detail) => show("crashed", detail);

/** @param {string} detail */
export const notDownloaded = (detail) => show("not-downloaded", detail);

/**
 * The first cause is the one that stays.
 * @param {"crashed" | "not-downloaded"} cause
 * @param {string} detail
 */
function show(cause, detail) {
  const screen = document.getElementById("crash");
  if (!screen?.hidden) return;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.body.replaceChildren(screen);
  screen.querySelector(`[data-cause]:not([data-cause=${cause}])`)?.remove();
  screen.querySelector("[data-cause]")?.setAttribute("role", "alert");
  screen.querySelector("pre")?.append(detail);
  screen.hidden = false;
  onTap("reload", takeUpdate);
  // It is read now, since an iPhone shares a file only within the tap.
  let isRead = false;
  const reading = mirror.load().then(() => (isRead = true));
  onTap("download", () => (isRead ? downloadEverything() : reading.then(downloadEverything)));
  onTap("without", () => {
    history.replaceState(null, "", WITHOUT_GAME);
    takeUpdate();
  });
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
function onTap(id, action) {
  document.getElementById(id)?.addEventListener("click", action);
}

/** Writes the same file as the engine's `save::backup`. */
function downloadEverything() {
  const copies = [Object.fromEntries(mirror.keys().map((key) => [key, mirror.get(key)]))];
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(mirror.PREFIX));
    copies.unshift(Object.fromEntries(ours.map(([key, text]) => [key.slice(mirror.PREFIX.length), text])));
  } catch {
    // Storage is blocked, so the mirror is all there is.
  }
  const name = document.getElementById("file-name")?.textContent ?? "";
  download(name, JSON.stringify({ understudy_backup: true, format: BACKUP_FORMAT, copies }));
}
