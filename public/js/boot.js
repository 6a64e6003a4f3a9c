// Runs before the wasm, and without it: the theme, the offline worker and the crash screen.

import { watchForCrashes } from "./crash.js";
import { PREFIX } from "./mirror.js";
import { registerWorker } from "./offline.js";
import { setTheme } from "./page.js";

try {
  const words = localStorage.getItem(`${PREFIX}preferences`)?.split(" ") ?? [];
  setTheme(words.find((word) => word === "dark" || word === "light") ?? "");
} catch {
  // Storage is blocked. The app says so.
}

watchForCrashes();
registerWorker();
