// Shares the Lab's jobs among Web Workers. `src/bin/studio/lab/crew.rs` is its twin.

/** Each has its own copy of the pack and the engine, so more would cost a phone its memory. */
const MOST_WORKERS = 8;
/** Answers are handed over in bundles, so that drawing them leaves the page time for taps. */
const BUNDLE_MS = 120;

/** @type {(crew: string, kind: string, text: string) => void} */
let listener = () => {};
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {Map<string, { workers: Worker[], timer?: number }>} */
const crews = new Map();

/** @param {typeof listener} hear */
export function listen(hear) {
  listener = hear;
}

/** From bytes, so that the type that the host sends does not matter. */
async function compile() {
  const response = await fetch("simulator_bg.wasm");
  if (!response.ok) throw new Error(`simulator_bg.wasm: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * No more news comes from this crew.
 * @param {string} name
 */
export function dismiss(name) {
  const crew = crews.get(name);
  crews.delete(name);
  clearTimeout(crew?.timer);
  crew?.workers.forEach((worker) => worker.terminate());
}

/**
 * Starts a crew in place of any of that name. Its news is "answers", a line each, or "failed".
 * @param {string} name
 * @param {string} pack
 * @param {string} before
 * @param {string[]} jobs
 */
export async function hire(name, pack, before, jobs) {
  dismiss(name);
  /** @type {{ workers: Worker[], timer?: number }} */
  const crew = { workers: [] };
  crews.set(name, crew);
  /** @type {string[]} */
  const answers = [];
  let [given, answered] = [0, 0];
  const isWanted = () => crews.get(name) === crew;
  const handOver = () => {
    crew.timer = undefined;
    listener(name, "answers", answers.splice(0).join("\n"));
  };
  const fail = (/** @type {string} */ why) => {
    if (!isWanted()) return;
    dismiss(name);
    listener(name, "failed", why);
  };
  const feed = (/** @type {Worker} */ worker) => given < jobs.length && worker.postMessage(jobs[given++]);
  /** @type {(worker: Worker, message: { answer: string, fault?: string }) => void} */
  const hear = (worker, { answer, fault }) => {
    if (!isWanted()) return;
    if (fault) return fail(fault);
    answers.push(answer);
    feed(worker);
    if (++answered < jobs.length) return void (crew.timer ??= window.setTimeout(handOver, BUNDLE_MS));
    dismiss(name);
    handOver();
  };
  try {
    const module = await (compiling ??= compile());
    const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, jobs.length);
    while (isWanted() && crew.workers.length < count) {
      const worker = new Worker("js/lab-worker.js", { type: "module" });
      crew.workers.push(worker);
      worker.onmessage = ({ data }) => hear(worker, data);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message || "A worker could not be started");
      };
      worker.postMessage({ module, pack, before });
      feed(worker);
    }
  } catch (error) {
    compiling = undefined;
    fail(String(error));
  }
}
