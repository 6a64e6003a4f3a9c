// The service worker, updates and installing. None of these exists on plain http.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & { prompt(): Promise<void> }) | undefined} */
let installPrompt;
let announceUpdate = () => {};
const update = new Promise((resolve) => (announceUpdate = () => resolve(undefined)));
const installOffer = new Promise((resolve) => {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the thumb's buttons.
    event.preventDefault();
    installPrompt = /** @type {typeof installPrompt} */ (event);
    resolve(undefined);
  });
});

/** Resolves when a new version waits to take over. */
export const updateReady = () => update;
/** Resolves when the browser offers to install the app. */
export const installable = () => installOffer;

export async function registerWorker() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    const offer = () => {
      if (registration?.waiting && navigator.serviceWorker.controller) announceUpdate();
    };
    const watch = () => registration?.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    // An installed app can stay open for weeks without a navigation to make the browser look.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration?.update().catch(() => {});
    });
  } catch {
    // There is no worker here, so the app needs its host. All else works.
  }
}

/** Reloads, into the new version if one is waiting. A reload alone never activates it. */
export function takeUpdate() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take-over");
}

export function install() {
  installPrompt?.prompt().catch(() => {});
}
