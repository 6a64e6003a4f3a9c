// The service worker, updates and installing. None of these exists on plain http.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Promise<void> | undefined} */
let registering;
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

/**
 * Has the worker mend its cache, once it is installed.
 * @returns {Promise<"ready" | "incomplete" | "impossible">} whether the app now opens without a network
 */
export async function prepareOffline() {
  await registering;
  if (!registration) return "impossible";
  const first = registration.active ? null : (registration.installing ?? registration.waiting);
  while (first && !["activated", "redundant"].includes(first.state)) {
    await new Promise((resolve) => first.addEventListener("statechange", resolve, { once: true }));
  }
  if (!registration.active) {
    // The first download was cut short, so the next question finds another under way.
    registerWorker();
    return "incomplete";
  }
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage("mend", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data ? "ready" : "incomplete")));
}

export function keepOffline() {
  registerWorker();
  const mendOnceInstalled = () => registration?.active && prepareOffline();
  registering?.then(mendOnceInstalled);
  addEventListener("online", prepareOffline);
  // An installed app can stay open for weeks without a navigation to make the browser look.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration?.update().catch(() => {});
    mendOnceInstalled();
  });
}

function registerWorker() {
  registering = register();
}

async function register() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    const offer = () => {
      if (registration?.waiting && navigator.serviceWorker.controller) announceUpdate();
    };
    const watch = () => registration?.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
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
