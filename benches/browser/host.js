// Serves a gzipped copy of dist/, as a real host would, and the bare page beside it.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import sirv from "sirv";

import { addBroker, siteConfig } from "../../scripts/lib/relay.js";

export const BARE = "bare.html";
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<button style="padding: 1em" onclick="this.textContent++">0</button>`;

/** @typedef {Awaited<ReturnType<typeof host>>} Host */

export async function host() {
  const folder = mkdtempSync(join(tmpdir(), "understudy-"));
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, BARE), BARE_PAGE);
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, file);
    if (statSync(path).isFile()) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }

  /** The size of each file that was sent. @type {Map<string, number>} */
  const sent = new Map();
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  writeFileSync(join(folder, "config.json"), JSON.stringify(siteConfig(`127.0.0.1:${port}`, undefined)));
  server.on(
    "request",
    sirv(folder, { gzip: true, setHeaders: (_, path, { size }) => void sent.set(path, size) }),
  );
  const stopBroker = await addBroker(server);
  const stop = () => {
    stopBroker();
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  };
  return { url: `http://127.0.0.1:${port}/`, sent, stop };
}
