// Serves dist/ gzipped, as a real host would, and the bare page beside it.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

import { TYPES } from "../../scripts/lib/static-server.js";

export const BARE = "bare.html";
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<button style="padding: 1em" onclick="this.textContent++">0</button>`;

/** @type {Map<string, Buffer>} */
const packed = new Map([[BARE, gzipSync(BARE_PAGE)]]);

/** @param {string} file */
export function gzipped(file) {
  const bytes = packed.get(file) ?? gzipSync(readFileSync(join("dist", file)));
  packed.set(file, bytes);
  return bytes;
}

/** @typedef {Awaited<ReturnType<typeof host>>} Host */

export async function host() {
  /** The files that were sent. @type {Set<string>} */
  const sent = new Set();
  const server = createServer((request, response) => {
    const file = normalize(new URL(request.url ?? "/", "http://localhost").pathname).slice(1) || "index.html";
    try {
      const [body, type] = [gzipped(file), TYPES[extname(file)] ?? "application/octet-stream"];
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
      sent.add(file);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, sent, stop: () => server.close().closeAllConnections() };
}
