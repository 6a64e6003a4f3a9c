// The release zip, unpacked on a host and a sub-path of its own.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { unzipSync } from "fflate";

import { staticServer } from "../scripts/lib/static-server.js";

export async function hostSite() {
  const folder = mkdtempSync(join(tmpdir(), "understudy-"));
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync("understudy.zip")))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const server = staticServer(folder, "/some/folder/");
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const remove = () => {
    stop();
    rmSync(folder, { recursive: true });
  };
  return { folder, server, stop, remove, url: `http://127.0.0.1:${server.address().port}/some/folder/` };
}
