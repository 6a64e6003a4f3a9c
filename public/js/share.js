// Links on their way out. Plain http has neither the clipboard nor the system's share sheet.

/** The app's own address, without a route. */
export function address() {
  return location.origin + location.pathname;
}

/** Whether no other device can open that address. */
export function isLocal() {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}

export function canSend() {
  return "share" in navigator;
}

/**
 * @param {string} title
 * @param {string} url
 * @returns {Promise<boolean>} false if it failed, and not if it was cancelled
 */
export function sendLink(title, url) {
  return navigator.share({ title, url }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** Copies the share sheet's link. It is left selected, for a copy by hand if this fails. */
export async function copyField() {
  const field = document.querySelector("input.address");
  if (!(field instanceof HTMLInputElement)) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
