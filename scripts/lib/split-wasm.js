// Trims the play screens' wasm and cuts it in two, with binaryen's programs.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { chooseLater, marker } from "./choose-later.js";
import { compile, functions, without } from "./wasm-file.js";

/** The working files stay here, with the lists of what went where. */
export const WORK = "target/split";

/** The way that wasm-split joins the halves differs between versions. */
export const BINARYEN = 121;
const PROGRAMS = ["wasm-dis", "wasm-metadce", "wasm-opt", "wasm-split"];
/** The lowest kilobyte of memory is the far end of the stack. */
const OPTIMISE = [
  "-Oz",
  "--one-caller-inline-max-function-size=30",
  "--zero-filled-memory",
  "--low-memory-unused",
];

export const missingPrograms = () =>
  PROGRAMS.filter((name) => !String(spawnSync(name, ["--version"]).stdout).includes(`version ${BINARYEN}`));

/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: WORK, encoding: "utf8", maxBuffer: Infinity });
/** @param {string} file */
const read = (file) => readFileSync(join(WORK, file));
/** @type {(file: string, content: string | Buffer) => void} */
const write = (file, content) => writeFileSync(join(WORK, file), content);

/** @param {Buffer} wasm */
export const stripped = (wasm) => without(wasm, "name", "producers", "target_features");

/**
 * @param {Buffer} wasm with its function names
 * @param {string[]} exports those that the glue uses
 */
export function splitWasm(wasm, exports) {
  mkdirSync(WORK, { recursive: true });
  write("whole.wasm", wasm);
  write("roots.json", JSON.stringify(exports.map((name) => ({ name, export: name, root: true }))));
  run("wasm-metadce", "whole.wasm", "-g", "--graph-file=roots.json", "-o", "named.wasm");

  // Without names, binaryen calls each function by its index, which needs no escaping.
  write("bare.wasm", without(read("named.wasm"), "name"));
  const all = functions(read("named.wasm"));
  const isMarked = marker(readFileSync("scripts/later.txt", "utf8"));
  const later = chooseLater(all, run("wasm-dis", "bare.wasm"), isMarked);
  write("later.list", later.join("\n"));
  run(
    "wasm-split",
    ...["bare.wasm", "--split-funcs=@later.list", "-o1", "first.wasm", "-o2", "later.wasm"],
    ...["--import-namespace=first", "--placeholder-namespace=later", "--placeholdermap"],
  );
  report(all, new Set(later));
  for (const half of ["first.wasm", "later.wasm"]) run("wasm-opt", half, ...OPTIMISE, "-o", half);

  const table = run("wasm-dis", "later.wasm").match(/^ \(elem \S+ (?:\(table (\S+)\))?/m);
  const tables = WebAssembly.Module.imports(compile(read("later.wasm"))).filter((it) => it.kind === "table");
  return {
    first: stripped(read("first.wasm")),
    later: stripped(read("later.wasm")),
    table: tables[Number(table?.[1]?.match(/\d+/)?.[0] ?? 0)].name,
  };
}

/**
 * Writes what is in each half, largest first, and the function that each stand-in stands for.
 * @param {{ path: string, size: number }[]} all
 * @param {Set<number>} later
 */
function report(all, later) {
  for (const half of ["first", "later"]) {
    const list = all.filter((_, index) => later.has(index) === (half === "later"));
    list.sort((one, other) => other.size - one.size);
    write(`${half}.txt`, list.map(({ path, size }) => `${size} ${path}\n`).join(""));
  }
  const slots = [...String(read("first.wasm.placeholders")).matchAll(/^(\d+):\D*(\d+)/gm)];
  const paths = slots.map(([, slot, index]) => [slot, all[Number(index)].path]);
  write("stand-ins.json", JSON.stringify(Object.fromEntries(paths), null, 1));
}
