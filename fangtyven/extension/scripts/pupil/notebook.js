// A page's notebook file. Only what is typed here is written to it, so two tabs do not undo each other.
// Until that has been done, the browser keeps it as a draft, and a reload loses nothing.
import { STAMP } from "../desk.js";
import { notify, withdraw } from "../notices.js";
import { mended } from "./edition.js";
import { pause } from "./python.js";

const SAVE_AFTER_MS = 400;
const AGAIN_MS = 5000;
const KERNEL = { name: "python3", display_name: "Python 3", language: "python" };

/**
 * @typedef {import("./edition.js").Cell} Cell
 * @typedef {{cells: Cell[], metadata: Record<string, unknown>}} Content
 */

export class Notebook {
  /** @type {Cell[]} With the drafts in them. */
  cells = [];
  stamp = ""; // whose answers they are: see desk.js
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #warned = false;

  /**
   * @param {import("./kit.js").Page} page
   * @param {import("./kit.js").Kit} kit
   * @param {import("./memory.js").Memory} memory
   * @param {any} files Jupyter's contents manager.
   */
  constructor(page, kit, memory, files) {
    this.page = page;
    this.kit = kit;
    this.memory = memory;
    this.files = files;
    this.path = kit.root + page.paths[kit.lang];
  }

  /** @returns {Record<string, string>} Each cell's text by its id, and the stamp by its name. */
  get #drafts() {
    return this.memory.get(`drafts ${this.path}`, {});
  }

  set #drafts(drafts) {
    this.memory.set(`drafts ${this.path}`, drafts);
  }

  /**
   * @param {string} id
   * @param {string} source
   */
  write(id, source) {
    const cell = this.cells.find((cell) => cell.id === id);
    if (!cell || cell.source === source) return;
    cell.source = source;
    this.#draft(id, source);
  }

  /** @param {string} stamp */
  sign(stamp) {
    this.#draft(STAMP, (this.stamp = stamp));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #draft(key, text) {
    this.#drafts = { ...this.#drafts, [key]: text };
    this.#saveIn(SAVE_AFTER_MS);
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), delay);
  }

  /** @returns {Promise<Content>} */
  async #stored() {
    try {
      const { content } = await this.files.get(this.path, { type: "notebook", content: true });
      return { ...content, cells: mended(content.cells, this.page) };
    } catch (error) {
      if (/** @type {any} */ (error).response?.status !== 404) throw error;
      return this.#fresh();
    }
  }

  #unreadable() {
    notify("not_read", this.kit.say("not_read", { path: this.path }), { [this.kit.say("close")]() {} });
    return this.#fresh();
  }

  #fresh() {
    return { cells: this.page.cells, metadata: { kernelspec: KERNEL } };
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    return (this.#queue = this.#queue.then(job));
  }

  read() {
    return this.#inTurn(async () => {
      let content;
      while (!content) {
        try {
          content = await this.#stored();
        } catch (error) {
          console.warn(error);
          if (this.cells.length) return;
          // A server that is away still has the answers, and starters in their place would be typed over them.
          if (!this.kit.onSite && error instanceof TypeError) await pause(AGAIN_MS);
          else content = this.#unreadable();
        }
      }
      const { cells, metadata } = withDrafts(content, this.#drafts);
      [this.cells, this.stamp] = [cells, String(metadata[STAMP] ?? "")];
      this.#saveIn(SAVE_AFTER_MS);
    });
  }

  get hasDrafts() {
    return Object.keys(this.#drafts).length > 0;
  }

  async content(drafts = this.#drafts) {
    return { ...withDrafts(await this.#stored(), drafts), nbformat: 4, nbformat_minor: 5 };
  }

  save() {
    return this.#inTurn(async () => {
      const drafts = this.#drafts;
      if (!this.hasDrafts) return;
      try {
        const content = await this.content(drafts);
        await this.files.save(this.path, { type: "notebook", format: "json", content });
        this.#drafts = Object.fromEntries(Object.entries(this.#drafts).filter(([key, text]) => text !== drafts[key]));
        this.#warned = false;
        withdraw("not_saved");
      } catch (error) {
        console.warn(error);
        if (!this.#warned) notify("not_saved", this.kit.say("not_saved"), { [this.kit.say("close")]() {} });
        this.#warned = true;
        this.#saveIn(AGAIN_MS);
      }
    });
  }
}

/**
 * @param {Content} content
 * @param {Record<string, string>} drafts
 * @returns {Content}
 */
function withDrafts(content, drafts) {
  const cells = content.cells.map((cell) => {
    const source = drafts[cell.id] ?? cell.source;
    return source === cell.source ? { ...cell } : { ...cell, source, outputs: [], execution_count: null };
  });
  return { ...content, cells, metadata: { ...content.metadata, ...(STAMP in drafts && { [STAMP]: drafts[STAMP] }) } };
}
