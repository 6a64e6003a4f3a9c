// Starts the wasm, which a release build cuts in two: see "Loading" in docs/architecture.md.

import { checksum } from "./checksum.js";
import { crashed, hasCrashed, NOT_DOWNLOADED } from "./crash.js";
import { mirrorIsLoaded } from "./device.js";
import * as mirror from "./mirror.js";

/** @typedef {{ url: string, sum: number }} Half */
/** @typedef {Half & { table: string }} Later `table` is the export that it puts its functions in. */

/** Play and Roll. A tap on anything else is the first enemy action, or leaves the way to it. */
const OPENING_TAPS = ".grand, .roll";

/** @type {WebAssembly.Exports} */
let first;
let isLinked = false;
/** @type {Promise<void> | undefined} */
let linking;

/**
 * The build appends a call of this to wasm-bindgen's glue.
 * @param {WebAssembly.Imports} imports
 * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} run
 * @param {Half} half
 * @param {Later} [later]
 */
export async function start(imports, run, half, later) {
  const bytes = await fetchHalf(half).catch((error) => crashed(String(error), NOT_DOWNLOADED));
  if (!bytes) return;
  try {
    if (later) imports = { ...imports, later: standIns(later) };
    const { instance, module } = await WebAssembly.instantiate(bytes, imports);
    first = instance.exports;
    if (later) await schedule(later);
    if (!hasCrashed()) run(instance, module);
  } catch (error) {
    crashed(String(error));
  }
}

/**
 * Loads the later half now, unless this is a first visit on its way to the first enemy action.
 * @param {Later} later
 */
async function schedule(later) {
  const load = () => (linking ??= link(later).catch(() => (linking = undefined)));
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && !target.closest(OPENING_TAPS) && setTimeout(load),
    true,
  );
  // The precache has finished, so this downloads nothing.
  navigator.serviceWorker?.addEventListener("controllerchange", load);
  await mirrorIsLoaded;
  if (navigator.serviceWorker?.controller || location.hash.length > 2 || hasPlayed()) await load();
}

function hasPlayed() {
  try {
    return mirror.keys().length > 0 || `${mirror.PREFIX}last` in localStorage;
  } catch {
    return false;
  }
}

/** @param {Later} later */
async function link(later) {
  if (isLinked) return;
  const module = await WebAssembly.compile(await fetchHalf(later));
  // Should the safety net get in first after all, the same functions are put in the same slots again.
  if (!isLinked) await WebAssembly.instantiate(module, { first });
  isLinked = true;
}

/**
 * The safety net: each slot of the later half holds a function that loads it there and then.
 * @param {Later} later
 * @returns {WebAssembly.ModuleImports}
 */
function standIns(later) {
  /** @type {(slot: number, ...values: unknown[]) => unknown} */
  const standIn = (slot, ...values) => {
    performance.mark("later-needed", { detail: slot });
    try {
      new WebAssembly.Instance(new WebAssembly.Module(fetchHalfNow(later)), { first });
      isLinked = true;
    } catch (error) {
      // The wasm cannot go on from the middle of a call.
      crashed(String(error), NOT_DOWNLOADED);
      throw error;
    }
    return /** @type {WebAssembly.Table} */ (first[later.table]).get(slot)(...values);
  };
  return new Proxy({}, { get: (_, slot) => standIn.bind(null, Number(slot)) });
}

/**
 * Not streamed, so that the bytes are checked first and the host's MIME type does not matter.
 * @param {Half} half
 */
async function fetchHalf(half) {
  const response = await fetch(half.url);
  return checked(half, new Uint8Array(await response.arrayBuffer()));
}

/** @param {Half} half */
function fetchHalfNow(half) {
  const request = new XMLHttpRequest();
  request.open("GET", half.url, false);
  // A blocking request can only give text. In this charset each character's low byte is the file's.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return checked(
    half,
    Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)),
  );
}

/**
 * @param {Half} half
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function checked({ url, sum }, bytes) {
  if (checksum(bytes) !== sum) throw new Error(`${url} is missing, or is of another version`);
  return bytes;
}
