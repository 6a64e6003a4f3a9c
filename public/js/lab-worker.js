// One of the Lab's threads. Its first message is the wasm and the packs, and each later one a job.

const GLUE = "../simulator.js";

/** @type {Promise<{ answer: (job: string) => string }>} */
let simulator;

/** @param {{ module: WebAssembly.Module, pack: string, before: string }} setUp */
async function start({ module, pack, before }) {
  const { initSync, Simulator } = await import(GLUE);
  initSync({ module });
  return new Simulator(pack, before);
}

addEventListener("message", async ({ data }) => {
  try {
    if (typeof data === "string") postMessage({ answer: (await simulator).answer(data) });
    else await (simulator = start(data));
  } catch (error) {
    postMessage({ fault: String(error) });
  }
});
