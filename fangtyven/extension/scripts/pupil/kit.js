// What Python has told the page about the kit: see launch/pages.py.

/**
 * @typedef {import("./edition.js").Cell} Cell
 *
 * @typedef {object} Page
 * @property {string} name The same in every language.
 * @property {string} group
 * @property {number} number
 * @property {string} title
 * @property {string} next The name of the page that follows, if any.
 * @property {Record<string, string>} paths In each language, from the work folder.
 * @property {Cell[]} cells
 * @property {Record<string, string>} tasks By the id of their cells.
 * @property {string[]} numbered
 *
 * @typedef {object} Description
 * @property {string} lang
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} words
 * @property {{speech: import("../speech.js").Words, keys: import("../keys.js").Words}} aids Their words.
 * @property {Record<string, string>} lists HTML: the home page, and each list that it leads to.
 * @property {Page[]} pages
 * @property {string} [root] Where the work folder lies on a Jupyter server.
 * @property {string} [place] Tells that folder from others.
 */

/** @type {Map<string, Kit>} */
const kits = new Map();

/** @type {Map<string, string>} Files that live/stock.js has laid in, by their paths under the site. */
export const stock = new Map();

export class Kit {
  /**
   * @param {URL} base
   * @param {string} lang
   * @param {RequestInit} [options]
   * @returns {Promise<Kit | null>} null if the kit is not there, or not in this language.
   */
  static async fetch(base, lang, options) {
    if (!kits.has(lang)) {
      const address = new URL(`fangtyven/${encodeURIComponent(lang)}.json`, base);
      const answer = await fetch(address, { cache: "no-cache", ...options }).catch(() => null);
      const description = answer?.ok && (await answer.json().catch(() => null));
      if (description) kits.set(lang, new Kit(description));
    }
    return kits.get(lang) ?? null;
  }

  /** @param {Description} description */
  constructor({ lang, languages, words, aids, lists, pages, root, place }) {
    this.lang = lang;
    this.languages = languages;
    this.words = words;
    this.aids = aids;
    this.lists = lists;
    this.pages = pages;
    this.root = root ?? "";
    this.place = place ?? "";
    this.onSite = place === undefined;
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} facts
   */
  say(key, facts = {}) {
    return this.words[key].replace(/{(\w+)}/g, (_, name) => String(facts[name]));
  }

  /** @param {string} name */
  page(name) {
    return this.pages.find((page) => page.name === name);
  }

  /**
   * The page that lies at this path from the work folder, and its language.
   * @param {string} path
   */
  find(path) {
    for (const page of this.pages) {
      const lang = Object.keys(page.paths).find((lang) => page.paths[lang] === path);
      if (lang) return { name: page.name, lang };
    }
  }

  /** @param {string} path From Jupyter's own folder. */
  findFile(path) {
    const plain = path.replace(/^\//, "");
    return plain.startsWith(this.root) ? this.find(plain.slice(this.root.length)) : undefined;
  }
}
