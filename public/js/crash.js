// The screen for when the wasm has failed. It needs nothing from the wasm.

import { download } from "./files.js";
import * as mirror from "./mirror.js";
import { takeUpdate } from "./offline.js";

/** In the address, this starts the app without opening the last game. */
export const WITHOUT_GAME = "#/without-game";

export const NOT_DOWNLOADED =
  "Part of the app could not be downloaded. Your games are as they were after your last step. " +
  "Check your connection, then reload.";

export function hasCrashed() {
  return !document.querySelector("template#crash");
}

export function watchForCrashes() {
  // A script that fails to load tells only those who listen on the way down.
  addEventListener(
    "error",
    ({ target, error, message }) => {
      if (!document.getElementById("splash")) return stopIfFromWasm(error);
      if (target instanceof HTMLScriptElement && target.integrity) crashed(target.src, NOT_DOWNLOADED);
      // Scripts of two versions do not link, which counts as a fault of syntax.
      else if (message) crashed(message, error instanceof SyntaxError ? NOT_DOWNLOADED : undefined);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => stopIfFromWasm(reason));
  addEventListener("load", () => {
    const isStyled = getComputedStyle(document.documentElement).getPropertyValue("--tap");
    if (!isStyled) crashed("The stylesheet is missing", NOT_DOWNLOADED);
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

/**
 * @param {string} message
 * @param {string} [explanation] in place of the usual one
 */
export function crashed(message, explanation) {
  const template = document.querySelector("template#crash");
  if (!(template instanceof HTMLTemplateElement)) return;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  // This also removes the template, so the first message is the one that stays.
  document.body.replaceChildren(template.content);
  document.querySelector("pre")?.append(message);
  if (explanation) document.querySelector("[role=alert]")?.replaceChildren(explanation);
  onTap("reload", takeUpdate);
  onTap("download", downloadEverything);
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

/** Writes the same file as `src/save/backup.rs`. */
async function downloadEverything() {
  await mirror.load();
  const copies = [Object.fromEntries(mirror.keys().map((key) => [key, mirror.get(key)]))];
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(mirror.PREFIX));
    copies.unshift(Object.fromEntries(ours.map(([key, text]) => [key.slice(mirror.PREFIX.length), text])));
  } catch {
    // Storage is blocked, so the mirror is all there is.
  }
  download("all games", JSON.stringify({ understudy_backup: true, format: 1, copies }));
}
