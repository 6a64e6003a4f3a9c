// Real brokers on loopback, each of which can be stopped and started again on its port.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { addBroker } from "../scripts/lib/relay.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function aedes() {
  const port = await freePort();
  const broker = { url: `ws://127.0.0.1:${port}/mqtt` };
  broker.start = async () => {
    const server = createServer();
    const stop = await addBroker(server);
    await once(server.listen(port, "127.0.0.1"), "listening");
    broker.stop = () => {
      stop();
      server.close().closeAllConnections();
    };
  };
  return broker;
}

/** With the manual's own configuration, moved to loopback and to a folder with a certificate of its own. */
async function mosquitto() {
  const port = await freePort();
  const broker = { url: `wss://127.0.0.1:${port}/mqtt` };
  const manual = readFileSync("docs/reference/hosting.md", "utf8");
  broker.start = async () => {
    const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
    for (const inner of ["certs", "conf.d"]) mkdirSync(join(folder, inner));
    for (const [, name, text] of manual.matchAll(/^# \/etc\/mosquitto\/(\S+)\n([^`]*)/gm)) {
      const moved = text
        .replaceAll("/etc/mosquitto", folder)
        .replace("listener 1883", `listener ${await freePort()}`)
        .replace("listener 8884", `listener ${port} 127.0.0.1\nsocket_domain ipv4`);
      writeFileSync(join(folder, name), moved);
    }
    const [key, certificate] = ["privkey.pem", "fullchain.pem"].map((name) => join(folder, "certs", name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1".split(
      " ",
    );
    execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
    // Started by root, it goes on as another user.
    for (const path of [folder, key]) chmodSync(path, 0o755);
    const child = spawn(process.env.MOSQUITTO, ["-c", join(folder, "conf.d", "understudy.conf")]);
    const exited = once(child, "exit").then(() => rmSync(folder, { recursive: true }));
    broker.stop = () => (child.kill("SIGKILL"), exited);
    let log = "";
    await new Promise((running, failed) => {
      child.stderr.on("data", (text) => /running/.test((log += text)) && running());
      exited.then(() => failed(new Error(log)));
    });
  };
  return broker;
}

export const brokers = { aedes, mosquitto };
