// How far the pupil is. Python knows what is done; the browser remembers its last word, to show at once.

/**
 * @typedef {import("./kit.js").Page} Page
 * @typedef {{name: string, sure: boolean, done: string[], badges: number[], seat?: string}} Word See launch/kernel.py.
 * @typedef {{last?: string, steps: Record<string, number>}} Bookmarks
 */

const NOBODY = { name: "", sure: true, done: [], badges: [] };

export class Standing {
  /** @param {import("./memory.js").Memory} memory */
  constructor(memory) {
    this.memory = memory;
    /** @type {Word} */
    this.word = memory.get("standing", NOBODY);
  }

  /** @param {Word} word */
  hear(word) {
    const renamed = word.seat && word.seat === this.word.seat && word.name !== this.word.name; // by the teacher
    const theirs = renamed || !this.word.name ? this.bookmarks : null; // or they have only now said who they are
    if (renamed) this.forget();
    this.memory.set("standing", (this.word = word));
    if (theirs && !this.bookmarks.last) this.#keep(theirs);
  }

  // The pupil has left this device, or this name, for good.
  forget() {
    this.memory.set(`bookmarks ${this.word.name}`, null);
    this.memory.set("standing", (this.word = NOBODY));
  }

  /** @returns {Bookmarks} */
  get bookmarks() {
    return this.memory.get(`bookmarks ${this.word.name}`, { steps: {} });
  }

  /** @param {Bookmarks} bookmarks */
  #keep(bookmarks) {
    this.memory.set(`bookmarks ${this.word.name}`, bookmarks);
  }

  /**
   * @param {Page} page
   * @param {number} step
   */
  mark({ name, group }, step) {
    const { last, steps } = this.bookmarks;
    // A look at one's own page, or the teacher's, is not where one was.
    const aside = group === "my_page" || group === "teacher";
    this.#keep({ last: aside ? last : name, steps: { ...steps, [name]: aside ? 0 : step } });
  }

  /** @param {string} task */
  has(task) {
    return this.word.done.includes(task);
  }

  /** @param {Page} page */
  hasBadge(page) {
    return page.group === "rules" && this.word.badges.includes(page.number);
  }

  /** @param {Page[]} pages */
  count(pages) {
    const tasks = [...new Set(pages.flatMap((page) => Object.values(page.tasks)))];
    return { n: tasks.filter((task) => this.has(task)).length, of: tasks.length };
  }
}
