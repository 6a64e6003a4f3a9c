// A copy of every saved piece in IndexedDB, which survives a killed browser better than
// localStorage does. It answers from memory and writes behind.

/** Sites on one origin share storage, locks and caches. `src/web/storage.rs` has the same prefix. */
export const PREFIX = "understudy:";
const STORE = "pieces";
/** Safari may never answer. The game opens without the mirror then. */
const PATIENCE_MS = 3000;

/** @type {Map<string, string>} */
const pieces = new Map();
/** The keys whose latest change IndexedDB has not confirmed, each with the number of that change. */
const unwritten = /** @type {Map<string, number>} */ (new Map());
let changes = 0;
let isFlushDue = false;
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return (connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(`${PREFIX}mirror`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = () => {
        request.result.close();
        connection = undefined;
      };
      resolve(request.result);
    };
  }));
}

/**
 * Runs `work` in one transaction, and once more on a new connection: iOS drops them.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 * @returns {Promise<boolean>} whether it went through
 */
async function transact(mode, work) {
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      const transaction = (await connect()).transaction(STORE, mode);
      work(transaction.objectStore(STORE));
      // Or a reload straight after a tap would abort it.
      transaction.commit?.();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return true;
    } catch {
      connection = undefined;
    }
  }
  return false;
}

/** Reads IndexedDB again, since another tab may have written to it. */
export async function load() {
  const reading = transact("readonly", (store) => {
    const [names, texts, before] = [store.getAllKeys(), store.getAll(), changes];
    texts.onsuccess = () => {
      if (changes !== before) return;
      for (const key of keys()) if (!unwritten.has(key)) pieces.delete(key);
      names.result.map(String).forEach((key, index) => {
        if (!unwritten.has(key)) pieces.set(key, String(texts.result[index]));
      });
    };
  });
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** All that one step changed goes in one transaction, so the mirror always holds a whole game. */
async function flush() {
  isFlushDue = false;
  const batch = [...unwritten];
  const isWritten = await transact("readwrite", (store) => {
    for (const key of unwritten.keys()) {
      if (pieces.has(key)) store.put(pieces.get(key), key);
      else store.delete(key);
    }
  });
  for (const [key, change] of isWritten ? batch : []) {
    if (unwritten.get(key) === change) unwritten.delete(key);
  }
}

/** @param {string} key */
function touch(key) {
  unwritten.set(key, ++changes);
  if (!isFlushDue) queueMicrotask(flush);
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
