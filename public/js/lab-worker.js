// Boots one of the Lab's workers. Its first message is the wasm and the packs, and each later one is a
// job. What it throws reaches `src/studio/lab/workers.rs` as an error event.

// The build joins this import into the file, since WebKit fetches a worker's imports past the offline
// cache.
// @ts-expect-error -- it exists only in a build
import { initSync, Simulator } from "../simulator.js";

/** @type {{ answer: (job: string) => string }} */
let simulator;

addEventListener("message", ({ data }) => {
  if (typeof data === "string") return postMessage(simulator.answer(data));
  const [module, pack, before] = data;
  initSync({ module });
  simulator = new Simulator(pack, before);
});
