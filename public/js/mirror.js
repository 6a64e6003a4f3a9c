// A copy of every saved piece in IndexedDB, which survives a killed browser better than localStorage
// does. It answers from memory and writes behind. It is JavaScript because both bundles and the crash
// screen share that memory.

import { createStore, entries, promisifyRequest } from "idb-keyval";

/** Sites on one origin share storage, locks and caches. `src/ui/browser/storage.rs` has the same prefix. */
export const PREFIX = "understudy:";
/** Safari may never answer. The game opens without the mirror then. */
const PATIENCE_MS = 3000;

/** @type {Map<string, string>} */
const pieces = new Map();
/** The keys whose latest change IndexedDB has not confirmed, each with the number of that change. */
const unwritten = /** @type {Map<string, number>} */ (new Map());
let changes = 0;
let isFlushDue = false;

const connect = () => createStore(`${PREFIX}mirror`, "pieces");
let database = connect();

/**
 * Runs `work`, and once more on a new connection: iOS drops them without a word.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} whether it went through
 */
async function attempt(work) {
  for (let tries = 0; tries < 2; tries++) {
    try {
      await work();
      return true;
    } catch {
      database = connect();
    }
  }
  return false;
}

/** Reads IndexedDB again, since another tab may have written to it. */
export async function load() {
  const reading = attempt(async () => {
    const before = changes;
    const stored = await entries(database);
    if (changes !== before) return;
    for (const key of keys()) if (!unwritten.has(key)) pieces.delete(key);
    for (const [key, text] of stored) if (!unwritten.has(String(key))) pieces.set(String(key), String(text));
  });
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** All that one step changed goes in one transaction, so the mirror always holds a whole game. */
async function flush() {
  if (!isFlushDue) return;
  isFlushDue = false;
  const batch = [...unwritten];
  const isWritten = await attempt(() =>
    database("readwrite", (store) => {
      for (const key of unwritten.keys()) {
        if (pieces.has(key)) store.put(pieces.get(key), key);
        else store.delete(key);
      }
      // Or a reload straight after a tap would abort it.
      store.transaction.commit?.();
      return promisifyRequest(store.transaction);
    }),
  );
  for (const [key, change] of isWritten ? batch : []) {
    if (unwritten.get(key) === change) unwritten.delete(key);
  }
}

addEventListener("pagehide", flush);

/** @param {string} key */
function touch(key) {
  unwritten.set(key, ++changes);
  // Not within the tap, whose results are painted first.
  if (!isFlushDue) setTimeout(flush);
  isFlushDue = true;
}

/** @param {string} key */
export function get(key) {
  return pieces.get(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function set(key, text) {
  pieces.set(key, text);
  touch(key);
}

/** @param {string} key */
export function remove(key) {
  if (pieces.delete(key)) touch(key);
}

export function keys() {
  return [...pieces.keys()];
}
