// The service worker. `scripts/lib/write-worker.js` puts the list of files in front of it.

/* global FILES, VERSION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the app in other folders of this origin have caches of their own.
const FAMILY = `understudy:${worker.registration.scope}:`;
const CACHE = FAMILY + VERSION;

/**
 * Fails unless the host sends this very version, so that a half-deployed update is never taken.
 * @param {Cache} cache
 * @param {PrecachedFile} file
 */
async function precache(cache, { url, integrity, mentions }) {
  const response = await fetch(url, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const text = mentions ? await response.clone().text() : "";
  if (mentions?.some((word) => !text.includes(word))) throw new Error(`${url} is another version`);
  // A new response, because one that was redirected cannot answer a navigation.
  const type = response.headers.get("content-type") ?? "";
  await cache.put(url, new Response(await response.blob(), { headers: { "content-type": type } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file) => precache(cache, file)));
}

/** Fetches again what is missing, since another app of this origin can clear the cache. */
async function mend() {
  const cache = await caches.open(CACHE);
  const restore = async (/** @type {PrecachedFile} */ file) =>
    (await cache.match(file.url)) ?? precache(cache, file);
  const results = await Promise.allSettled(FILES.map(restore));
  return results.every(({ status }) => status === "fulfilled");
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const isPage = url.pathname === new URL("index.html", worker.registration.scope).pathname;
  const cached = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreSearch: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data !== "mend") return;
  const isWhole = mend().catch(() => false);
  event.waitUntil(isWhole.then((answer) => event.ports[0].postMessage(answer)));
});
