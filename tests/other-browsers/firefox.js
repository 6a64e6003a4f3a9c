// Firefox, through Puppeteer. `webkit.js` gives the same few calls.

import puppeteer from "puppeteer-core";

export async function firefox(program, { width, height }) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: program });
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    screenshot: () => page.screenshot(),
    print: () => page.pdf({ format: "a4" }),
    close: () => browser.close(),
  };
}
