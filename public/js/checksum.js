// Shared by the build and the loader. The browser's own hashes cannot block, and need https.

/**
 * FNV-1a.
 * @param {Uint8Array} bytes
 */
export function checksum(bytes) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum >>> 0;
}
