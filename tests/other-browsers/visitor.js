// A player in any browser that has a driver. Every step fails on a fault that `witness.js` has seen.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { until } from "./until.js";

/** Runs in the page: marks the first control in reach whose name starts so, once it is at rest. */
function mark(name) {
  document.querySelector("[data-wanted]")?.removeAttribute("data-wanted");
  if (document.querySelector("dialog[open]")?.getAnimations().length) return false;
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = [...scope.querySelectorAll("button, a, input")].find((it) => {
    const spoken = (it.labels?.[0] ?? it).cloneNode(true);
    for (const picture of spoken.querySelectorAll("[aria-hidden=true]")) picture.remove();
    const label = it.getAttribute("aria-label") ?? spoken.textContent;
    return label.trim().startsWith(name) && it.offsetWidth && it.ariaDisabled !== "true";
  });
  control?.setAttribute("data-wanted", "");
  control?.scrollIntoView({ block: "nearest" });
  return Boolean(control);
}

export class Visitor {
  constructor(browser, pictures) {
    this.browser = browser;
    this.pictures = pictures;
  }

  async waitFor(what, script, ...values) {
    try {
      return await until(what, () => this.browser.run(script, ...values));
    } catch (error) {
      error.message += `. The page says:\n${await this.browser.run(() => document.body.innerText)}`;
      throw error;
    } finally {
      assert.equal(await this.browser.run(() => sessionStorage.faults ?? ""), "");
    }
  }

  async tap(...names) {
    for (const name of names) {
      await this.waitFor(`${name} can be tapped`, mark, name);
      await this.browser.click("[data-wanted]");
    }
  }

  async fill(name, text) {
    await this.waitFor(`${name} can be filled`, mark, name);
    await this.browser.run(() => void (document.querySelector("[data-wanted]").value = ""));
    await this.browser.type("[data-wanted]", text);
  }

  /** Picks an option by its text, since no driver reaches into the system's own menu. */
  pick(text) {
    const script = (text) => {
      const option = [...document.querySelectorAll("dialog[open] option")].find((it) => it.text === text);
      if (option) option.selected = true;
      return option?.parentElement.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return this.waitFor(`${text} can be picked`, script, text);
  }

  /** Waits until there is such an element with these words, and gives all of its text. */
  read(selector, words = "") {
    const script = (selector, words) =>
      [...document.querySelectorAll(selector)].map((it) => it.textContent).find((it) => it.includes(words));
    return this.waitFor(`${selector} says "${words}"`, script, selector, words);
  }

  /** Checks the screen for what spoils it on an iPhone, and keeps a picture of it. */
  async look(screen) {
    const misfits = await this.browser.run(async () => {
      // Or the picture may be of the screen before.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const all = (selector) => [...document.querySelectorAll(selector)];
      const zooms = (it) => parseFloat(getComputedStyle(it).fontSize) < 16;
      const sticksOut = (it) => it.scrollWidth > it.clientWidth + 1;
      const found = [
        ...all("input, select, textarea").filter(zooms),
        ...all("body, .scroll").filter(sticksOut),
      ];
      return found.map((it) => it.cloneNode().outerHTML);
    });
    mkdirSync(this.pictures, { recursive: true });
    writeFileSync(join(this.pictures, `${screen}.png`), await this.browser.screenshot());
    assert.deepEqual(misfits, [], screen);
  }
}
