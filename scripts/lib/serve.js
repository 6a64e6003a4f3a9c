// Serves `dist/` and a broker, and prints the address. `scripts/serve` has checked the arguments.

import { createServer } from "node:http";
import { networkInterfaces } from "node:os";

import sirv from "sirv";

import { addBroker, siteConfig } from "./relay.js";

const [host, wanted] = process.argv.slice(2);
let port = Number(wanted || 8080);

/** Where phones can reach this server. Home networks come first, before those of containers and tunnels. */
function addressesOnNetwork() {
  const cards = host === "127.0.0.1" ? [] : Object.values(networkInterfaces()).flat();
  const addresses = cards.flatMap((card) =>
    card?.family === "IPv4" && !card.internal ? [card.address] : [],
  );
  const rank = (/** @type {string} */ address) =>
    ["10.", "192.168."].findIndex((start) => address.startsWith(start));
  return addresses.sort((one, other) => rank(other) - rank(one)).map((address) => `${address}:${port}`);
}

const files = sirv("dist", { dev: true, etag: true });
const server = createServer((request, response) => {
  if (request.url !== "/config.json") return files(request, response);
  response.setHeader("Content-Type", "application/json");
  response.end(JSON.stringify(siteConfig(request.headers.host ?? "", addressesOnNetwork()[0])));
});
await addBroker(server);

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && !wanted) return void server.listen(++port, host);
  console.error(`Cannot serve on port ${port}: ${error.message}`);
  process.exit(1);
});

server.on("listening", () => {
  console.log(`Understudy is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
  if (host === "127.0.0.1") return console.log("For the phones on this network, use scripts/serve --lan");
  for (const address of addressesOnNetwork()) console.log(`On a phone: http://${address}/`);
  console.log(
    "Over plain http phones can play together and save, but not install or go offline: see docs/reference/hosting.md",
  );
});

server.listen(port, host);
