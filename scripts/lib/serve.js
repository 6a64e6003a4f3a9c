// Serves `dist/` and prints its address. `scripts/serve` has checked the arguments.

import { createServer } from "node:http";
import { networkInterfaces } from "node:os";

import sirv from "sirv";

const [host, wanted] = process.argv.slice(2);
let port = Number(wanted || 8080);
const server = createServer(sirv("dist", { dev: true, etag: true }));

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && !wanted) return void server.listen(++port, host);
  console.error(`Cannot serve on port ${port}: ${error.message}`);
  process.exit(1);
});

server.on("listening", () => {
  console.log(`Understudy is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
  if (host === "127.0.0.1") return console.log("For a phone on this network, use scripts/serve --lan");
  for (const card of Object.values(networkInterfaces()).flat()) {
    if (card?.family === "IPv4" && !card.internal) console.log(`On a phone: http://${card.address}:${port}/`);
  }
  console.log(
    "Over plain http a phone can play and save, but not install or go offline: see docs/hosting.md",
  );
});

server.listen(port, host);
