// Runs first in the page, since WebKit's driver reports no errors. It also fixes the dice.

const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);

addEventListener("error", (event) => note(event.message ?? `${event.target.outerHTML} failed`), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} refused`));
console.error = (...words) => note(words.join(" "));

// Two devices at one table must not draw the same id.
sessionStorage.device ??= Number(location.search === "?friend");

crypto.getRandomValues = (bytes) => {
  sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
  const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  view.fill(Number(sessionStorage.device))[0] = Number(sessionStorage.draws);
  return bytes;
};
