// Trunk's loader reports here on the download of the wasm.

import { notDownloaded } from "./js/crash.js";

export default () => ({
  /** @param {{ current: number, total: number }} progress */
  onProgress({ current, total }) {
    document.querySelector("#welcome progress")?.setAttribute("value", String(current / total));
  },
  /** @param {unknown} error */
  onFailure: (error) => notDownloaded(String(error)),
});
