// Saves text as a file. The crash screen needs this too, so it is not in the wasm.

/**
 * @param {string} name
 * @param {string} text
 * @param {string} [extension]
 */
export function download(name, text, extension = "json") {
  const link = document.createElement("a");
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  // Swedish writes dates as the ISO standard does, and this one is in local time.
  link.download = `${["understudy", ...words, new Date().toLocaleDateString("sv")].join("-")}.${extension}`;
  link.href = URL.createObjectURL(
    new Blob([text], { type: extension === "csv" ? "text/csv" : "application/json" }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
