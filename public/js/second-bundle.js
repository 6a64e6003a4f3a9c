// Loads the second bundle into the page, when it is first needed.

const STYLES = [
  "style/editor.css",
  "style/episode.css",
  "style/forms.css",
  "style/decks.css",
  "style/map-editor.css",
  "style/import.css",
  "style/lab.css",
  "style/playtests.css",
  "style/studies.css",
  "style/translations.css",
  "style/print.css",
  "style/paper.css",
];

/** @type {Promise<unknown> | undefined} */
let loading;
let attempts = 0;

/** Gives what the bundle exports. It can be asked again after a failure. */
export function loadStudio() {
  return (loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  }));
}

async function load() {
  // A browser remembers that an import failed, so another try needs another address.
  const glue = `../studio.js${attempts++ ? `?${attempts}` : ""}`;
  // As bytes, so that the type that the host sends does not matter.
  const wasm = fetch("studio_bg.wasm").then((response) => response.arrayBuffer());
  const [studio, bytes] = await Promise.all([import(glue), wasm, ...STYLES.map(addStyle)]);
  await studio.default({ module_or_path: bytes });
  return studio;
}

/** @param {string} href */
function addStyle(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
}
