// One of the Lab's threads. Its first message is the wasm and the packs, and each later one a job.

// The build puts the simulator's glue in place of this import: WebKit fetches a worker's imports past
// the offline cache.
// @ts-expect-error -- it exists only in a build
import { initSync, Simulator } from "../simulator.js";

/** @type {{ answer: (job: string) => string }} */
let simulator;

addEventListener("message", ({ data }) => {
  try {
    if (typeof data === "string") return postMessage({ answer: simulator.answer(data) });
    initSync({ module: data.module });
    simulator = new Simulator(data.pack, data.before);
  } catch (error) {
    postMessage({ fault: String(error) });
  }
});
