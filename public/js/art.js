// Fetches icons, and keeps them for offline play. The page does that itself, since on a first visit
// no service worker is there yet. An icon never changes, so this cache outlasts updates.

const CACHE = "understudy-art";

/**
 * @param {string} name
 * @returns {Promise<string | undefined>} its path data, unless it cannot be had
 */
export async function fetchIcon(name) {
  const url = `art/${name}.txt`;
  // Plain http has no caches, and a private window may refuse them.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  try {
    const kept = await cache?.match(url);
    if (kept) return await kept.text();
    const response = await fetch(url);
    const outline = await response.text();
    // Some hosts answer with a page for any file that they lack.
    if (!response.ok || !/^m/i.test(outline)) return undefined;
    await cache?.put(url, new Response(outline)).catch(() => {});
    return outline;
  } catch {
    return undefined;
  }
}
