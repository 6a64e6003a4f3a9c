// The page's language. English is built in, and any other is one file, which is kept for offline play.
// It is JavaScript so that the welcome changes before the wasm has come, and both bundles share it.

const CACHE = "understudy-languages";
const KEY = "understudy:language";
const SHORT_WAIT_MS = 3000;
const LONG_WAIT_MS = 60_000;

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} messages its Fluent files, joined
 * @property {Record<string, string>} page the words of the welcome and the crash screen, by key
 * @property {Record<string, string>} packs the translation of each bundled pack, as JSON
 */

const menu = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
const worded = () => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-message]"));

/** @type {Language} */
const ENGLISH = {
  tag: "en",
  messages: "",
  page: Object.fromEntries([...worded()].map(({ dataset, textContent }) => [dataset.message, textContent])),
  packs: {},
};

let current = ENGLISH;
/** The tag that the player has picked, or none to follow the browser. */
let picked = "";
/** Rises with each pick, so that a slow download cannot undo a later one. */
let turn = 0;
try {
  picked = localStorage.getItem(KEY) ?? "";
} catch {
  // Storage is blocked. The app says so.
}

/** The site's languages, each as its tag and its own name. */
export const offered = () => [...menu.options].map(({ value, text }) => [value, text]);
export const tag = () => current.tag;
export const messages = () => current.messages;
/** @param {string} id */
export const packTranslation = (id) => (Object.hasOwn(current.packs, id) ? current.packs[id] : undefined);

/**
 * What the page's language calls the one with this tag.
 * @param {string} tag
 */
export function nameOf(tag) {
  try {
    return new Intl.DisplayNames(current.tag, { type: "language" }).of(tag.replaceAll("_", "-")) ?? tag;
  } catch {
    // A pack may have a tag that the browser refuses.
    return tag;
  }
}

/** @type {(one: string, other: string) => number} */
export const compare = (one, other) => one.localeCompare(other, current.tag);

/**
 * The site's language for a reader of `wanted`: `de-CH` is served by `de-CH`, or else by `de`.
 * @param {string} wanted
 */
function optionFor(wanted) {
  const find = (/** @type {string} */ tag) =>
    [...menu.options].find(({ value }) => value.toLowerCase() === tag.toLowerCase());
  return find(wanted) ?? find(wanted.split("-")[0]);
}

/** The languages in which to show a pack, the best first. A pack may have one that the site lacks. */
export function wanted() {
  const preferred = picked ? [] : navigator.languages;
  const last = preferred.findIndex((other) => optionFor(other)?.value === current.tag);
  return (last < 0 ? [...preferred, current.tag] : preferred.slice(0, last + 1)).flatMap(spellings);
}

/**
 * A tag with its likely script and region, since a reader of `zh-TW` wants `zh-Hant`, and one of `pt` takes `pt-BR`.
 * @param {string} tag
 */
function spellings(tag) {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [tag, `${language}-${script}`, `${language}-${region}`];
  } catch {
    // Some systems report a tag such as `en-US@posix`.
    return [tag];
  }
}

/**
 * @param {HTMLOptionElement} option
 * @returns {Promise<Language | undefined>}
 */
async function download({ value, dataset }) {
  if (value === ENGLISH.tag) return ENGLISH;
  const url = `locales/${value}.json?${dataset.version}`;
  // Plain http has no caches, and a private window may refuse them.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  // After an update, the last version's file is better than none, and better than a long wait.
  const old = await cache?.match(url, { ignoreSearch: true }).catch(() => undefined);
  try {
    const kept = await cache?.match(url);
    if (kept) return await kept.json();
    const signal = AbortSignal.timeout(old ? SHORT_WAIT_MS : LONG_WAIT_MS);
    const text = await (await fetch(url, { signal })).text();
    const language = JSON.parse(text);
    if (language.tag !== value) throw new Error(`${url} is another file`);
    await cache?.delete(url, { ignoreSearch: true });
    await cache?.put(url, new Response(text)).catch(() => {});
    return language;
  } catch {
    return old?.json().catch(() => undefined);
  }
}

/** @param {Language} language */
function show(language) {
  current = language;
  document.documentElement.lang = menu.value = language.tag;
  for (const element of worded()) {
    const key = element.dataset.message ?? "";
    element.textContent = language.page[key] ?? ENGLISH.page[key];
  }
  dispatchEvent(new Event("understudy:language"));
}

/**
 * Changes the language for good, and says whether it could be downloaded.
 * @param {string} tag
 */
export async function pick(tag) {
  const [own, option] = [++turn, optionFor(tag)];
  const language = option && (await download(option));
  if (own !== turn) return true;
  document.getElementById("language-missing")?.toggleAttribute("hidden", Boolean(language));
  if (!language) {
    menu.value = current.tag;
    return false;
  }
  // Picking what the browser asks for is the way back to following it.
  picked =
    language.tag === (navigator.languages.map(optionFor).find(Boolean) ?? optionFor("en"))?.value
      ? ""
      : language.tag;
  try {
    localStorage.setItem(KEY, picked);
  } catch {
    // It lasts for this visit then.
  }
  show(language);
  return true;
}

async function start() {
  const option = [picked, ...navigator.languages].map(optionFor).find(Boolean);
  const language = option && (await download(option));
  if (language && turn === 0) show(language);
}

const started = start();
/** Resolves when the first language is there, or is known to be out of reach. */
export const ready = () => started;

menu.addEventListener("change", () => pick(menu.value));
