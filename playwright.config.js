import { defineConfig } from "@playwright/test";

import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
    launchOptions: {
      ...launchOptions,
      // Loopback counts as secure. Under this name it behaves as plain http on a home network does.
      // No other host can be reached.
      args: [
        ...launchOptions.args,
        "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
