// Chooses the functions of the later half, from `scripts/later.txt` and the call graph.

/** A function this small costs less than its stand-in, and may be merged with a stranger's twin. */
const SMALLEST_GATEWAY = 64;

/**
 * Whether a path is marked as later. The last line that matches decides.
 * @param {string} list the text of `scripts/later.txt`
 * @returns {(path: string) => boolean}
 */
export function marker(list) {
  const lines = list.split("\n").map((line) => line.replace(/#.*/, "").trim());
  const rules = lines.filter(Boolean).map((line) => {
    const literal = line.replace(/^!/, "").replace(/[.+?^${}()|[\]\\]/g, "\\$&");
    // The path of a trait's method starts with `<`.
    const pattern = new RegExp(`^<?${literal.replaceAll("*", ".*")}(?!\\w)`);
    return { pattern, isLater: !line.startsWith("!") };
  });
  return (path) => rules.findLast(({ pattern }) => pattern.test(path))?.isLater ?? false;
}

/**
 * The indices of the marked functions, and of all that is reached only through them.
 * @param {{ path: string, size: number }[]} functions
 * @param {string} text what wasm-dis makes of the module without its names
 * @param {(path: string) => boolean} isMarked
 */
export function chooseLater(functions, text, isMarked) {
  /** @type {(part: string, pattern: RegExp) => number[]} */
  const indices = (part, pattern) => [...part.matchAll(pattern)].map((match) => Number(match[1]));
  const [head, ...bodies] = text.split(/^ \(func /m);
  if (bodies.length !== functions.length) throw new Error("wasm-dis lists other functions than the file");
  const calls = bodies.map((body) => indices(body, /(?:call|ref\.func) \$(\d+)\b/g));
  const exported = indices(head, /(?:\(func|\(start) \$(\d+)\)/g);
  // Anyone may call through the table, so a function in it stays unless it is marked itself.
  const tabled = indices(head.match(/^ \(elem .*/gm)?.join() ?? "", /(?<!elem |table )\$(\d+)\b/g);

  const isGateway = functions.map(({ path, size }) => size >= SMALLEST_GATEWAY && isMarked(path));
  const first = new Set([...exported, ...tabled.filter((index) => !isGateway[index])]);
  for (const caller of first) {
    for (const callee of calls[caller]) if (!isGateway[callee]) first.add(callee);
  }
  return [...functions.keys()].filter((index) => !first.has(index));
}
