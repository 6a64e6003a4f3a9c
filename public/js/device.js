// What the wasm asks of the browser, and the news that goes back. `src/web/device.rs` is its twin.

import { WITHOUT_GAME } from "./crash.js";
import { askForFile } from "./files.js";
import * as mirror from "./mirror.js";
import { watchOffline } from "./offline.js";
import { watchInput } from "./page.js";
import { copyField, sendLink } from "./share.js";

export { crashed } from "./crash.js";
export { download } from "./files.js";
export { install, takeUpdate } from "./offline.js";
export { setTheme, settle } from "./page.js";
export { address, canSend, isLocal } from "./share.js";

/** Matches the two-pane layout in `style/layout.css`. */
const WIDE = "(min-width: 45em) and (min-height: 35em)";
/** After a reload, the page before may hold its lock for a moment longer. */
const LOCK_PATIENCE_MS = 700;

export const mirrorIsLoaded = mirror.load();
/** @type {(kind: string, text: string) => void} */
let listener = () => {};
/** The game that this tab plays. @type {{ letGo: () => void } | undefined} */
let held;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;
let hasAskedToPersist = false;
let hasNavigated = false;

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
  const wide = matchMedia(WIDE);
  const resume = location.hash !== WITHOUT_GAME;
  if (!resume) history.replaceState(null, "", "#/games");
  wide.onchange = () => report("wide", wide.matches ? "yes" : "");
  report("wide", wide.matches ? "yes" : "");
  addEventListener("hashchange", () => {
    hasNavigated = true;
    report("route", location.hash);
  });
  report("route", location.hash);
  addEventListener("storage", ({ key }) => {
    if (["game:", "own:"].some((kind) => key?.startsWith(mirror.PREFIX + kind))) report("stored");
  });
  addEventListener("click", () => setTimeout(stayAwake), true);
  document.addEventListener("visibilitychange", stayAwake);
  watchInput(() => report("help"));
  watchOffline(report);
  mirrorIsLoaded.then(() => report("ready", resume ? "" : "without game"));
}

/**
 * @param {string} game
 * @param {boolean} steal
 */
export function hold(game, steal) {
  release();
  const claim = { letGo: () => {} };
  held = claim;
  const take = async () => {
    await mirror.load();
    if (held !== claim) return;
    report("held", game);
    stayAwake();
    await new Promise((resolve) => (claim.letGo = () => resolve(undefined)));
  };
  // Without locks, revisions alone keep two tabs from overwriting each other.
  if (!navigator.locks) return void take();
  takeLock(mirror.PREFIX + game, steal, take).catch((error) => {
    if (held !== claim) return;
    // Blocked storage refuses locks too.
    if (error.name === "SecurityError") return void take();
    release();
    report("lost", game);
  });
}

/**
 * Holds a lock while `work` runs. Fails if another tab has it, or steals it later.
 * @param {string} name
 * @param {boolean} steal
 * @param {() => Promise<void>} work
 */
async function takeLock(name, steal, work) {
  const attempt = (/** @type {LockOptions} */ options) =>
    navigator.locks.request(name, options, (lock) => lock && work());
  if (steal) return attempt({ steal });
  if ((await attempt({ ifAvailable: true })) !== null) return;
  await new Promise((resolve) => setTimeout(resolve, LOCK_PATIENCE_MS));
  if ((await attempt({ ifAvailable: true })) === null) throw new Error("Another tab has the game");
}

export function release() {
  held?.letGo();
  held = undefined;
  wakeLock?.release().catch(() => {});
  wakeLock = undefined;
}

/** While a game is open, keeps the screen on and asks the browser to keep the saves. */
async function stayAwake() {
  if (!held || document.hidden || (wakeLock && !wakeLock.released)) return;
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (held && (!wakeLock || wakeLock.released)) wakeLock = lock;
  else await lock?.release();
}

/**
 * @param {string} kind
 * @param {string} url
 */
export async function fetchText(kind, url) {
  const response = await fetch(url).catch(() => undefined);
  report(kind, response?.ok ? await response.text().catch(() => "") : "");
}

export async function copyLink() {
  report("toast", (await copyField()) ? "Link copied." : "The link is selected. Copy it by hand.");
}

/**
 * @param {string} title
 * @param {string} link
 */
export async function send(title, link) {
  if (!(await sendLink(title, link))) report("toast", "It could not be sent. Copy the link instead.");
}

/** The Studio shows itself for as long as the address is one of its own. */
export function openStudio() {
  import("./studio-loader.js").then(({ loadStudio }) => loadStudio()).catch(() => report("no-studio"));
}

export function pickFile() {
  askForFile(report);
}

/** @param {string} route */
export function navigate(route) {
  if ((location.hash || "#/") === route) report("route", route);
  else location.hash = route;
}

/** @param {string} route */
export function replaceRoute(route) {
  history.replaceState(null, "", route);
}

/** @param {string} otherwise */
export function goBack(otherwise) {
  if (hasNavigated) history.back();
  else location.replace(otherwise);
}

/** The event's own time, since a slow phone may handle the second tap of two much later. */
export function eventTime() {
  return window.event?.timeStamp ?? performance.now();
}

export function now() {
  return Math.floor(Date.now() / 1000);
}

/** @param {number} seconds */
export function date(seconds) {
  return new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
