// Runs first in the page, since WebKit's driver reports no errors. It also fixes the dice.

const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);

addEventListener("error", (event) => note(event.message ?? `${event.target.outerHTML} failed`), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} refused`));
console.error = (...words) => note(words.join(" "));

crypto.getRandomValues = (bytes) => {
  sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
  // Two devices at one table must not draw the same id.
  const device = Number(location.search === "?friend");
  new Uint8Array(bytes.buffer, bytes.byteOffset).set([Number(sessionStorage.draws), device]);
  return bytes;
};
