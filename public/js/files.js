// Files in and out.

/** Ten times what localStorage can hold. */
const LARGEST_FILE = 50_000_000;

export { download } from "./download.js";

/**
 * @param {string} accept empty for any file, since iOS greys out the types that it does not know
 * @param {(file: File) => unknown} take
 */
export function chooseFile(accept, take) {
  // It is in the page, or iOS may drop it.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, accept });
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) take(input.files[0]);
  };
  input.click();
}

/** @param {(kind: string, text: string) => void} report */
export function askForFile(report) {
  chooseFile("", async (file) => {
    if (file.size > LARGEST_FILE) return report("file-refused", "It is larger than 50 MB.");
    const text = await file.arrayBuffer().then(decode, () => undefined);
    if (text === undefined) report("file-refused", "The browser could not read it.");
    else report("file", text);
  });
}

/**
 * UTF-16 by its byte-order mark or its zero bytes, else UTF-8, else what older Windows editors
 * write. `exchange::text::decode` does the same, and both are tested on tests/files/encodings.json.
 * @param {ArrayBuffer} buffer
 */
export function decode(buffer) {
  const bytes = new Uint8Array(buffer);
  const zeros = [0, 0];
  bytes.subarray(0, 1024).forEach((byte, at) => (zeros[at % 2] += byte ? 0 : 1));
  const start = `${bytes.subarray(0, 3)},`;
  const marked = { "255,254,": "utf-16le", "254,255,": "utf-16be", "239,187,191,": "utf-8" };
  const isWide = (zeros[0] + zeros[1]) * 8 > Math.min(bytes.length, 1024);
  const encoding =
    Object.entries(marked).find(([mark]) => start.startsWith(mark))?.[1] ??
    (isWide && (zeros[0] > zeros[1] ? "utf-16be" : "utf-16le"));
  try {
    return new TextDecoder(encoding || "utf-8", { fatal: !encoding }).decode(buffer);
  } catch {
    return new TextDecoder("windows-1252").decode(buffer);
  }
}
