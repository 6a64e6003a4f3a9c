// Takes each measurement in turn, several times over, and prints the best of each with their ratios.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";

/** @typedef {{ games: number, hits: number, seconds: number }} Run */

const REPEATS = 7;
const ROUNDS = 10;
const THREADED_GAMES = 100_000;
const STARTER_TRIALS = 10_000;
/** No single change gets there for all three sizes, so the search has to combine some. */
const BALANCING = "balance starter --target 50 --heroes 2,3,4 --threads 2";
/** Two means further apart than this many standard errors are of different games. */
const MOST_ERRORS = 4;

/**
 * Builds with Cargo, and gives the files that it made.
 * @param {string} args
 * @returns {string[]}
 */
function build(args) {
  const all = ["build", "--locked", "--message-format=json-render-diagnostics", ...args.split(" ")];
  const output = execFileSync("cargo", all, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const messages = output.trim().split("\n");
  return messages.flatMap((line) => JSON.parse(line).filenames ?? []);
}

/**
 * @param {string[]} files
 * @param {RegExp} name
 */
function find(files, name) {
  return files.find((file) => name.test(file)) ?? assert.fail(`Cargo built nothing like ${name}`);
}

/** @param {() => unknown} work */
function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const native = build("--release --example engine --bin understudy");
const [bench, program] = [find(native, /\/engine$/), find(native, /\/understudy$/)];
const wasm = build("--profile wasm-fast --target wasm32-unknown-unknown --example engine-wasm");
const module = new WebAssembly.Module(readFileSync(find(wasm, /engine_wasm\.wasm$/)));
const play = /** @type {(games: number) => number} */ (new WebAssembly.Instance(module).exports.play);

/**
 * The seconds that the command line takes, from its start to its exit.
 * @param {string} pack
 * @param {string} policy
 * @param {number} trials
 * @param {number} threads
 */
function simulate(pack, policy, trials, threads) {
  const options = `--policy ${policy} --heroes 4 --trials ${trials} --threads ${threads} --json`;
  return seconds(() => execFileSync(program, ["simulate", pack, ...options.split(" ")]));
}

function measure() {
  /** @type {{ bare: Run, engine: Run, hitsSquared: number }} */
  const { bare, engine, hitsSquared } = JSON.parse(execFileSync(bench, { encoding: "utf8" }));
  const [bareMean, mean] = [bare.hits / bare.games, engine.hits / engine.games];
  const error = Math.sqrt((hitsSquared / engine.games - mean ** 2) * (1 / bare.games + 1 / engine.games));
  assert(Math.abs(bareMean - mean) < MOST_ERRORS * error, `the loop hits ${bareMean}, the engine ${mean}`);
  const inWasm = seconds(() => assert.equal(play(engine.games), engine.hits, "wasm plays other games"));
  return {
    bareMean,
    mean,
    error,
    bare: bare.seconds / bare.games,
    engine: engine.seconds / engine.games,
    wasm: inWasm / engine.games,
    one: simulate("benches/engine/pack.json", "idle", THREADED_GAMES, 1) / THREADED_GAMES,
    two: simulate("benches/engine/pack.json", "idle", THREADED_GAMES, 2) / THREADED_GAMES,
    starter: simulate("starter", "objective", STARTER_TRIALS, 1),
  };
}

const runs = Array.from({ length: REPEATS }, measure);
/** @param {keyof ReturnType<typeof measure>} name */
const best = (name) => Math.min(...runs.map((run) => run[name]));
/** @param {Parameters<typeof best>[0]} name */
const rate = (name) => `${(ROUNDS / best(name) / 1e6).toFixed(2).padStart(6)} million phases a second`;
/** @type {(slow: Parameters<typeof best>[0], fast: Parameters<typeof best>[0]) => string} */
const ratio = (slow, fast) => `${(best(slow) / best(fast)).toFixed(2)}×`;
const { bareMean, mean, error } = runs[0];
const balancing = seconds(() => execFileSync(program, BALANCING.split(" ")));

console.log(`Best of ${REPEATS}. ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}
Hits a game: loop ${bareMean.toFixed(3)}, engine ${mean.toFixed(3)}, standard error of the gap ${error.toFixed(3)}

Bare loop    ${rate("bare")}
Engine       ${rate("engine")}  ${ratio("engine", "bare")} the loop's time (target: at most 15×)
Wasm         ${rate("wasm")}  ${ratio("wasm", "engine")} the native time (target: at most 3×)
One thread   ${rate("one")}
Two threads  ${rate("two")}  ${ratio("one", "two")} as fast as one (target: at least 1.7×)

${STARTER_TRIALS} trials of the first starter scene on one thread: ${best("starter").toFixed(2)} s
Balancing that scene on two threads, once: ${balancing.toFixed(1)} s (target: under 30 s)`);
