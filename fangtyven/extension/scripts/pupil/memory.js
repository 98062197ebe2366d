// The little that pupil mode keeps in the browser itself. docs/formats.md lists it.

const VERSION = 1;

export class Memory {
  /** @type {Map<string, unknown>} For a browser that lets a page keep nothing. */
  #spare = new Map();

  /** @param {string} place Keeps two sites, or two work folders, on one host apart. */
  constructor(place) {
    this.prefix = `fangtyven ${VERSION} ${place} `;
  }

  /**
   * @template Value
   * @param {string} key
   * @param {Value} otherwise
   * @returns {Value}
   */
  get(key, otherwise) {
    if (this.#spare.has(key)) return /** @type {Value} */ (this.#spare.get(key));
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, JSON.stringify(value));
      this.#spare.delete(key);
    } catch {
      this.#spare.set(key, value);
    }
  }
}
