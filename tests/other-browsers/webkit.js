// WebKitGTK, through its WebDriver on a screen of its own. `firefox.js` gives the same few calls.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { until } from "./until.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Settings under which the browser's own toolbar lets its window be as narrow as a phone. */
function narrowSettings() {
  const folder = mkdtempSync(join(tmpdir(), "understudy-"));
  mkdirSync(join(folder, "gtk-3.0"));
  writeFileSync(
    join(folder, "gtk-3.0/gtk.css"),
    "button, entry, toolbar, toolbar * { min-width: 0; padding: 0; margin: 0; border: 0 }",
  );
  return folder;
}

export async function webkit(program, { width, height }) {
  // Xvfb picks a free display, and writes its number when it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x2000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = await new Promise((resolve, reject) => {
    screen.stdout.once("data", (number) => resolve(`:${parseInt(number)}`));
    screen.once("error", reject).once("exit", () => reject(new Error("Xvfb did not start")));
  });
  const port = await freePort();
  const settings = narrowSettings();
  const driver = spawn(program, [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", GDK_SCALE: "2", XDG_CONFIG_HOME: settings },
    stdio: "ignore",
  });
  const stop = () => {
    for (const child of [driver, screen]) child.kill();
    rmSync(settings, { recursive: true, force: true });
  };

  let base = `http://127.0.0.1:${port}`;
  const ask = async (method, path, body) => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  const run = (script, ...args) =>
    ask("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  const element = async (value) =>
    `/element/${Object.values(await ask("POST", "/element", { using: "css selector", value }))[0]}`;

  try {
    await until("WebKit's driver answers", () => ask("GET", "/status"));
    // The driver knows where its MiniBrowser is, and starts it with `--automation`.
    const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });
    base += `/session/${sessionId}`;
    const bar = await run(() => outerHeight - innerHeight);
    await ask("POST", "/window/rect", { width, height: height + bar });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => ask("POST", "/url", { url }),
      reload: () => ask("POST", "/refresh", {}),
      run,
      click: async (selector) => ask("POST", `${await element(selector)}/click`, {}),
      type: async (selector, text) => ask("POST", `${await element(selector)}/value`, { text }),
      screenshot: async () => Buffer.from(await ask("GET", "/screenshot"), "base64"),
      close: () => ask("DELETE", "").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
