// An MQTT broker on a web server's own port, for the games that are shared through that server.

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const PATH = "/mqtt";
/** Well above the largest message of a game. */
const LARGEST_FRAME = 1_000_000;

/**
 * Starts the broker, and returns the function that stops it.
 * @param {import("node:http").Server} server
 */
export async function addBroker(server) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ server, path: PATH, maxPayload: LARGEST_FRAME });
  sockets.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
  // These are the server's own errors, which its owner handles.
  sockets.on("error", () => {});
  return () => {
    for (const socket of sockets.clients) socket.terminate();
    broker.close();
  };
}

/**
 * The `config.json` that leads to that broker. A page on loopback gets the address on the local
 * network, if there is one, since its links are for the phones.
 * @param {string} asked the host and port that the browser asked for
 * @param {string | undefined} onNetwork the server's host and port on the local network
 */
export function siteConfig(asked, onNetwork) {
  const isLoopback = /^(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(asked);
  if (isLoopback && onNetwork) return { relay: `ws://${onNetwork}${PATH}`, site: `http://${onNetwork}/` };
  return { relay: `ws://${asked}${PATH}` };
}
