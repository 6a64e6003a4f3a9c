// Edits the JavaScript that wasm-bindgen writes. Cargo.lock pins its version, and so its layout.

import { compile } from "./wasm-file.js";

/**
 * Takes out the exports: its own loader, and the classes of a streams crate that Leptos links.
 * @param {string} glue
 */
export function withoutExports(glue) {
  return glue
    .replace(/^export class IntoUnderlying[^]*?^}\n.*Symbol\.dispose.*\n/gm, "")
    .replace(/^const IntoUnderlying\w+Finalization = [^]*?;\n/gm, "")
    .replace(/^export \{.*\};$/m, "");
}

/**
 * The exports of `wasm` that `glue` uses.
 * @param {string} glue
 * @param {Buffer} wasm
 */
export function usedExports(glue, wasm) {
  const names = WebAssembly.Module.exports(compile(wasm)).map(({ name }) => name);
  return names.filter((name) => glue.includes(`wasm.${name}`));
}

/**
 * Drops the functions that `wasm` does not import, and shortens the names of the rest.
 * @param {string} glue
 * @param {Buffer} wasm
 */
export function fitTo(glue, wasm) {
  const imports = WebAssembly.Module.imports(compile(wasm)).map(({ name }) => name);
  let text = wasm.toString("latin1");
  glue = glue.replace(/^ {8}(__wb\w+): function[^]*?^ {8}}.*\n/gm, (entry, name) =>
    imports.includes(name) ? entry : "",
  );
  // A hash does not compress. A count does, and at the same length it moves no byte of the wasm.
  imports.forEach((name, index) => {
    if (!/^__wbg_\w+_[0-9a-f]{16}$/.test(name)) return;
    const plain = String(index).padStart(name.length, "_");
    [glue, text] = [glue.replaceAll(name, plain), text.replaceAll(name, plain)];
  });
  return { glue, wasm: Buffer.from(text, "latin1") };
}

/**
 * Makes `glue` start the wasm through `public/js/loader.js`.
 * @param {string} glue
 * @param {object[]} halves
 */
export function starting(glue, halves) {
  const list = halves.map((half) => JSON.stringify(half)).join();
  return `${glue}
import { start } from "./js/loader.js";
start(__wbg_get_imports(), __wbg_finalize_init, ${list});
`;
}
