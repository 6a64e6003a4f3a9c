// What the print sheets need from the browser: the widths of letters, and its print dialog.

const SIZE = 200;
const pen = document.createElement("canvas").getContext("2d");

/**
 * The width of `letter` in ems. The stylesheet names the fonts, so that what is measured is what is drawn.
 * @param {string} letter
 * @param {string} style a CSS font style or weight
 * @param {string} family the custom property that holds the font's family
 */
export function advance(letter, style, family) {
  if (!pen) return 1;
  pen.font = `${style} ${SIZE}px ${getComputedStyle(document.documentElement).getPropertyValue(family)}`;
  return pen.measureText(letter).width / SIZE;
}

export function openPrintDialog() {
  // The dialog blocks, and the tap that asks for it is still inside the app's event handler.
  setTimeout(() => window.print());
}
