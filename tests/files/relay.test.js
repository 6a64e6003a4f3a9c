import assert from "node:assert/strict";
import { test } from "node:test";

import { siteConfig } from "../../scripts/lib/relay.js";

test("a laptop's own page makes links that its phones can open", () => {
  const lan = "192.168.1.5:8080";
  assert.deepEqual(siteConfig("localhost:8080", lan), { relay: `ws://${lan}/mqtt`, site: `http://${lan}/` });
  assert.deepEqual(siteConfig("10.0.0.2:8080", lan), { relay: "ws://10.0.0.2:8080/mqtt" });
  assert.deepEqual(siteConfig("127.0.0.1:8080", undefined), { relay: "ws://127.0.0.1:8080/mqtt" });
});
