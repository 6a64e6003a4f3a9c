// The release zip, unpacked on a host and a sub-path of its own, with a broker.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

import { unzipSync } from "fflate";
import sirv from "sirv";

import { addBroker, siteConfig } from "../scripts/lib/relay.js";

export async function hostSite() {
  const root = mkdtempSync(join(tmpdir(), "understudy-"));
  const folder = join(root, "some", "folder");
  const files = unzipSync(readFileSync("understudy.zip"), { filter: ({ name }) => !name.startsWith("art/") });
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  // Thousands of icons are too many to unpack for every test, and no test changes them.
  symlinkSync(resolve("dist/art"), join(folder, "art"));
  const server = createServer(sirv(root, { dev: true }));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stopBroker = await addBroker(server);
  const configure = (config) => writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  configure(siteConfig(`127.0.0.1:${server.address().port}`));
  const stop = () => {
    stopBroker();
    server.close();
    server.closeAllConnections();
  };
  const remove = () => {
    stop();
    rmSync(root, { recursive: true });
  };
  return {
    configure,
    folder,
    server,
    stop,
    remove,
    url: `http://127.0.0.1:${server.address().port}/some/folder/`,
  };
}
