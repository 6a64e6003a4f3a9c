// Saves a file. The crash screen needs this too, so it is not in the wasm.

/**
 * Gives false if it was cancelled. Call it within a tap.
 * @param {string} name
 * @param {string | Blob} content
 * @param {string} [extension]
 */
export async function download(name, content, extension = "json") {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  // Swedish writes dates as the ISO standard does, and this one is in local time.
  const stem = ["understudy", ...words, new Date().toLocaleDateString("sv")].join("-");
  const textType = extension === "csv" ? "text/csv" : "application/json";
  const type = content instanceof Blob ? content.type : textType;
  const file = new File([content], `${stem}.${extension}`, { type });

  // In an app that is installed on an iPhone, a link to a file saves nothing.
  if (Reflect.get(navigator, "standalone") && navigator.share) {
    return navigator.share({ files: [file] }).then(
      () => true,
      (error) => error.name !== "AbortError" && followLink(file),
    );
  }
  return followLink(file);
}

/** @param {File} file */
function followLink(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
