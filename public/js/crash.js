// The screen for when the wasm has failed. It needs nothing from the wasm.

import { download } from "./files.js";
import * as mirror from "./mirror.js";
import { takeUpdate } from "./offline.js";

/** In the address, this starts the app without opening the last game. */
export const WITHOUT_GAME = "#/without-game";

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
