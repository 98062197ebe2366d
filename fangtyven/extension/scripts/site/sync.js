// The page's side of the pupil's files: stores what a kernel writes, and tells it what others wrote.
import { isNotebook } from "./drive.js";
import { listenTo } from "./kernels.js";
import { ROOT } from "./parts.js";

/** @typedef {import("./mirror.js").Content} Content */

export class Sync {
  /** @type {Map<string, Content>} Written by a kernel, and not yet in the store. */
  unsaved = new Map();
  /** @type {Map<Worker, Map<string, string | undefined>>} For each kernel, the date of each file that it has. */
  #kernels = new Map();
  /** @type {Map<string, Worker>} Who wrote each unsaved file. */
  #writers = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("./drive.js").Drive} drive
   * @param {(trouble: boolean) => void} onTrouble true if the store refused a file, false once all is stored.
   */
  constructor(drive, onTrouble) {
    this.drive = drive;
    this.onTrouble = onTrouble;
    const tabs = new BroadcastChannel(`fangtyven ${ROOT.href}`);
    tabs.onmessage = ({ data: path }) => this.#share(path);
    drive.contents.fileChanged.connect((/** @type {unknown} */ _, /** @type {any} */ { oldValue, newValue }) => {
      for (const path of new Set([oldValue?.path, newValue?.path])) {
        if (!path || isNotebook(path)) continue;
        tabs.postMessage(path);
        this.#share(path);
      }
    });
    // A tab in the background may have been asleep, and missed messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  /**
   * One thing at a time, so that a file never goes back to an earlier version.
   * @param {() => Promise<unknown>} job
   */
  #later(job) {
    return (this.#queue = this.#queue.then(job).catch(console.warn));
  }

  /** @param {Worker} worker */
  add(worker) {
    this.#kernels.set(worker, new Map());
    listenTo(worker, (news) => {
      if (news.type !== "file") return;
      this.unsaved.delete(news.path); // to the back of the line: a folder may be deleted, then made again
      this.unsaved.set(news.path, news.content);
      this.#writers.set(news.path, worker);
      this.#later(() => this.#storeAll());
    });
    return this.refresh();
  }

  /** @param {Worker} worker */
  remove(worker) {
    this.#kernels.delete(worker);
  }

  async #storeAll() {
    let refused = false;
    for (const [path, content] of [...this.unsaved]) {
      const dates = this.#kernels.get(/** @type {Worker} */ (this.#writers.get(path)));
      try {
        const stored = await this.drive.write(path, content);
        dates?.set(path, stored?.last_modified);
        if (this.unsaved.get(path) !== content) continue;
        this.unsaved.delete(path);
        this.#writers.delete(path);
      } catch (error) {
        console.warn(`could not store ${path}`, error);
        refused = true; // it stays, to be tried again and to go into the download
      }
    }
    this.onTrouble(refused);
  }

  refresh() {
    return this.#later(async () => {
      const gone = new Set([...this.#kernels.values()].flatMap((dates) => [...dates.keys()]));
      for await (const entry of this.drive.list()) {
        gone.delete(entry.path);
        // One of the site's own files may be out of reach. The pupil's must still get through.
        if (!isNotebook(entry.path)) await this.#offer(entry.path, entry.last_modified).catch(console.warn);
      }
      for (const path of gone) await this.#offer(path);
      for (const [path, content] of this.unsaved) {
        for (const worker of this.#kernels.keys()) {
          if (worker !== this.#writers.get(path)) send(worker, { path, content, time: Date.now() });
        }
      }
    });
  }

  /** @param {string} path */
  #share(path) {
    this.#later(async () => this.#kernels.size && this.#offer(path, (await this.drive.about(path))?.last_modified));
  }

  /**
   * @param {string} path
   * @param {string} [date] None, if the file is gone.
   */
  async #offer(path, date) {
    for (const [worker, dates] of this.#kernels) {
      if (dates.get(path) === date) continue;
      const content = date === undefined ? null : await this.drive.read(path);
      if (this.unsaved.has(path)) return; // a kernel's own version is newer
      dates.set(path, date);
      send(worker, { path, content, time: Date.parse(date ?? "") });
    }
  }
}

/** @type {(worker: Worker, change: import("./mirror.js").Change) => void} */
const send = (worker, change) => worker.postMessage({ fangtyven: { type: "file", ...change } });
