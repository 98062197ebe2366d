// The page's side of the pupil's files: stores what the kernel writes, and tells it what others wrote.
import { isNotebook } from "./drive.js";

export class Sync {
  unsaved = new Map(); // path -> content: written by the kernel, and not yet in the store
  #kernels = new Map(); // worker -> (path -> the date of the version that it has)
  #queue = Promise.resolve();

  // `onTrouble(true)` means that the store refused a file, `onTrouble(false)` that all is stored again.
  constructor(drive, site, onTrouble) {
    this.drive = drive;
    this.onTrouble = onTrouble;
    this.tabs = new BroadcastChannel(`fangtyven ${site}`);
    this.tabs.onmessage = ({ data: path }) => this.#later(() => this.#share(path));
    drive.contents.fileChanged.connect((_, { oldValue, newValue }) => {
      for (const path of new Set([oldValue?.path, newValue?.path])) {
        if (!path || isNotebook(path)) continue;
        this.tabs.postMessage(path);
        this.#later(() => this.#share(path));
      }
    });
    // A tab in the background may have been asleep, and missed messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  // One thing at a time, so that a file never goes back to an earlier version.
  #later(job) {
    return (this.#queue = this.#queue.then(job).catch((error) => console.warn(error)));
  }

  add(worker) {
    this.#kernels.set(worker, new Map());
    return this.refresh();
  }

  remove(worker) {
    this.#kernels.delete(worker);
  }

  store(worker, path, content) {
    this.unsaved.delete(path); // to the back of the line: a folder may be deleted, then made again
    this.unsaved.set(path, content);
    this.#later(() => this.#storeAll(worker));
  }

  async #storeAll(worker) {
    let refused = false;
    for (const [path, content] of [...this.unsaved]) {
      try {
        const stored = await this.drive.write(path, content);
        this.#kernels.get(worker)?.set(path, stored?.last_modified);
        if (this.unsaved.get(path) === content) this.unsaved.delete(path);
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
        if (!isNotebook(entry.path)) await this.#offer(entry.path, entry).catch(console.warn);
      }
      for (const path of gone) await this.#offer(path, null);
      for (const [path, content] of this.unsaved) {
        for (const [worker, dates] of this.#kernels) if (!dates.has(path)) send(worker, path, content, Date.now());
      }
    });
  }

  async #share(path) {
    if (this.#kernels.size) await this.#offer(path, await this.drive.about(path));
  }

  async #offer(path, entry) {
    for (const [worker, dates] of this.#kernels) {
      if (dates.get(path) === entry?.last_modified) continue;
      const content = entry && (await this.drive.read(path));
      if (this.unsaved.has(path)) return; // the kernel's own version is newer
      dates.set(path, entry?.last_modified);
      send(worker, path, content, Date.parse(entry?.last_modified));
    }
  }
}

function send(worker, path, content, time) {
  worker.postMessage({ fangtyven: { type: "file", path, content, time } });
}
