// Where the pupil is, as the browser's address says it. Reload and Back then work as on any site.

/**
 * @typedef {import("./kit.js").Kit} Kit
 *
 * @typedef {object} Place
 * @property {string} lang
 * @property {string} [name] A page's. With none, this is the home page, or one of its lists.
 * @property {number} [step] Counted from 0. With none, it is where the pupil left the page.
 * @property {string} [list]
 */

const OURS = ["home", "list", "page", "step", "path"];
const TREE = /\/tree\/(.*)$/; // how JupyterLab names a file; JupyterLite has ?path=

/** @param {URL} url */
const fileIn = (url) => url.searchParams.get("path") ?? decodeURIComponent(TREE.exec(url.pathname)?.[1] ?? "");

/**
 * The language that an address seems to ask for, before the kit is known.
 * @param {URL} url
 */
export function languageOf(url) {
  const path = url.searchParams.get("page") ?? fileIn(url);
  return url.searchParams.get("home") || /([\w-]+)\/[^/]+\.ipynb$/.exec(path)?.[1];
}

/**
 * @param {URL} url
 * @param {Kit} kit
 * @returns {Place | undefined} Nothing, if the address is not one of the kit's.
 */
export function placeOf(url, kit) {
  const asked = url.searchParams;
  const found = fileIn(url) ? kit.findFile(fileIn(url)) : kit.find(asked.get("page") ?? "");
  if (found) return { ...found, step: Number(asked.get("step")) > 0 ? Number(asked.get("step")) - 1 : undefined };
  if (fileIn(url) || !(asked.has("home") || asked.has("page"))) return undefined;
  const lang = asked.get("home") ?? "";
  return { lang: Object.hasOwn(kit.languages, lang) ? lang : kit.lang, list: asked.get("list") ?? "" };
}

// The address with no place in it.
export function bareAddress() {
  const url = new URL(location.href);
  url.pathname = url.pathname.replace(TREE, "");
  url.hash = "";
  for (const key of [...OURS, "token"]) url.searchParams.delete(key);
  return url;
}

/**
 * @param {Place} place
 * @param {Kit} kit
 */
export function addressOf({ lang, name, step, list }, kit) {
  const url = bareAddress();
  const path = kit.page(name ?? "")?.paths[lang];
  const parts = path ? { page: path, step: step === undefined ? "" : step + 1 } : { home: lang, list };
  for (const [key, value] of Object.entries(parts)) if (value) url.searchParams.set(key, String(value));
  return url.href.replaceAll("%2F", "/");
}
