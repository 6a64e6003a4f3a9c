// Draws the PNG icons from `public/icons/icon.svg`: CHROMIUM=<its path> node scripts/lib/draw-icons.js

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "./chromium.js";

const svg = readFileSync("public/icons/icon.svg", "utf8");
// Android and iOS cut their own corners, and Android may cut as far as a circle.
const square = svg.replace(' rx="22"', "");
const padded = square.replace('viewBox="0 0 96 96"', 'viewBox="-8 0 112 112" style="background:#1b2142"');

const browser = await chromium.launch(launchOptions);
for (const [name, size, art] of /** @type {const} */ ([
  ["icon-192", 192, svg],
  ["icon-512", 512, svg],
  ["maskable-512", 512, padded],
  ["apple-180", 180, square],
])) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${art}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
