// Measures a PDF that a browser printed, from its own drawing commands.

import { decodePDFRawStream, PDFDocument } from "pdf-lib";

const MM_A_POINT = 25.4 / 72;

/** @typedef {{ x: number, y: number, width: number, height: number }} Box in millimetres, from the top left */

/**
 * The size of each page, and the upright rectangles that are filled on it.
 * @param {Uint8Array} bytes
 * @returns {Promise<{ width: number, height: number, boxes: Box[] }[]>}
 */
export async function measure(bytes) {
  return (await PDFDocument.load(bytes)).getPages().map((page) => {
    const commands = Buffer.from(decodePDFRawStream(page.node.Contents()).decode()).toString("latin1");
    const [width, height] = [page.getWidth() * MM_A_POINT, page.getHeight() * MM_A_POINT];
    return { width, height, boxes: filled(commands, height) };
  });
}

/**
 * @param {string} commands
 * @param {number} pageHeight
 * @returns {Box[]}
 */
function filled(commands, pageHeight) {
  const [boxes, saved] = [[], []];
  let [matrix, last] = [[MM_A_POINT, 0, 0, -MM_A_POINT, 0, pageHeight], undefined];
  const drawing = commands.replace(/^BT\b[^]*?^ET\b/gm, "");
  for (const [, numbers, command] of drawing.matchAll(/((?:-?[\d.]+\s+)*)([^\s\d.-]\S*)/g)) {
    const [n, [a, b, c, d, e, f]] = [numbers.trim().split(/\s+/).map(Number), matrix];
    const turned = (x, y) => [a * x + c * y, b * x + d * y];
    const moved = (x, y) => [a * x + c * y + e, b * x + d * y + f];
    if (command === "q") saved.push(matrix);
    if (command === "Q") matrix = saved.pop();
    if (command === "cm") matrix = [...turned(n[0], n[1]), ...turned(n[2], n[3]), ...moved(n[4], n[5])];
    if (["f", "B"].includes(command) && last) boxes.push(last);
    const [[x, y], [width, height]] = [moved(n[0], n[1]), turned(n[2], n[3])];
    last = command === "re" ? { x, y, width, height } : undefined;
  }
  return boxes;
}
