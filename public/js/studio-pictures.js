// Turns a picture from the device into one that a pack can hold.

import { chooseFile } from "./files.js";

/** Enough for a printed card's window at about 200 dots an inch. */
const SIDE = 192;
const LARGEST_FILE = 40_000_000;

/**
 * @param {number} longest the most characters that its address may have
 * @param {(kind: string, text: string) => void} report
 */
export function askForPicture(longest, report) {
  chooseFile("image/*", async (file) => {
    if (file.size > LARGEST_FILE) return report("file-refused", "It is larger than 40 MB.");
    const picture = await createImageBitmap(file).catch(() => undefined);
    const address = picture && shrink(picture, longest);
    if (address) report("picture", address);
    else report("file-refused", "It is not a picture that this browser can read. Try a PNG or a JPEG.");
  });
}

/**
 * The middle square, at the best quality that fits.
 * @param {ImageBitmap} picture
 * @param {number} longest
 */
function shrink(picture, longest) {
  const { width, height } = picture;
  const crop = Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  // Safari cannot write WebP, and a JPEG turns what is clear black.
  const type = canvas.toDataURL("image/webp").startsWith("data:image/webp") ? "image/webp" : "image/jpeg";
  Object.assign(pen, { fillStyle: type === "image/jpeg" ? "#fff" : "#0000", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.drawImage(picture, (width - crop) / 2, (height - crop) / 2, crop, crop, 0, 0, SIDE, SIDE);
  return [0.8, 0.6, 0.4, 0.2, 0.05]
    .map((quality) => canvas.toDataURL(type, quality))
    .find((it) => it.length <= longest);
}
