// Reads the few parts of a wasm file that the build needs.

const [CUSTOM, CODE, FUNCTION_NAMES] = [0, 10, 1];
const HEADER = 8;

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** An unsigned LEB128. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes with their count in front. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** All that is left, as sections or subsections. */
  sections() {
    const sections = [];
    while (this.at < this.bytes.length) {
      const [start, id, body] = [this.at, this.number(), new Reader(this.block())];
      sections.push({ id, body, whole: this.bytes.subarray(start, this.at) });
    }
    return sections;
  }
}

/** @param {Buffer} wasm */
function sections(wasm) {
  return new Reader(wasm.subarray(HEADER))
    .sections()
    .map((section) => ({ ...section, name: section.id === CUSTOM ? String(section.body.block()) : "" }));
}

/**
 * @param {Buffer} wasm
 * @param {string[]} names the custom sections to leave out
 */
export function without(wasm, ...names) {
  const kept = sections(wasm).filter(({ name }) => !names.includes(name));
  return Buffer.concat([wasm.subarray(0, HEADER), ...kept.map(({ whole }) => whole)]);
}

/** @param {Buffer} wasm */
export const compile = (wasm) => new WebAssembly.Module(new Uint8Array(wasm));

/**
 * The Rust path and the size of each function that is defined in `wasm`, in order.
 * @param {Buffer} wasm
 */
export function functions(wasm) {
  const all = sections(wasm);
  const code = all.find(({ id }) => id === CODE)?.body;
  const parts = all.find(({ name }) => name === "name")?.body.sections();
  const list = parts?.find(({ id }) => id === FUNCTION_NAMES)?.body;
  if (!code || !list) throw new Error("The wasm has no function names: wasm-opt needs -g in index.html");
  const names = new Map(Array.from({ length: list.number() }, () => [list.number(), String(list.block())]));
  const imported = WebAssembly.Module.imports(compile(wasm)).filter(({ kind }) => kind === "function");
  return Array.from({ length: code.number() }, (_, index) => ({
    path: rustPath(names.get(imported.length + index) ?? ""),
    size: code.block().length,
  }));
}

/**
 * Undoes binaryen's escapes, and drops the compiler's hashes.
 * @param {string} name
 */
function rustPath(name) {
  return name
    .replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/::h[0-9a-f]{16}.*$|\[[0-9a-f]{8,16}\]/g, "");
}
