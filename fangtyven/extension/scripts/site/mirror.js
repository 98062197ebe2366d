// The kernel's side of the pupil's files: a folder in Pyodide's memory that mirrors the browser's store.
//
// Python cannot wait for the browser, so it works on this copy. Each change is posted to the page
// at once, which stores it even if the cell then runs for ever.

export const FOLDER = "folder";

/**
 * @typedef {Uint8Array | typeof FOLDER | null} Content null once it is deleted.
 * @typedef {{path: string, content: Content, time: number}} Change
 */

// Half-written saves and Python's own litter.
const PASSING = /(^|\/)(\.[^/]*\.tmp$|__pycache__)/;
const WRITING = 3; // O_WRONLY | O_RDWR

export class Mirror {
  /** @type {any} Emscripten's file system, once Python is there. */
  #FS = null;
  /** @type {Change[]} */
  #early = [];
  #receiving = false;

  /**
   * @param {string} root
   * @param {(path: string, content: Content) => void} send
   */
  constructor(root, send) {
    this.root = root;
    this.send = send;
  }

  /** @param {any} pyodide */
  attach({ FS, PATH }) {
    this.#FS = FS;
    FS.mkdirTree(this.root);
    for (const change of this.#early.splice(0)) this.receive(change);
    const whole = (/** @type {string} */ path) => PATH.normalize(PATH.isAbs(path) ? path : `${FS.cwd()}/${path}`);
    const written = new Set();
    /** @type {Record<string, (path: string, more: any) => unknown>} */
    const listeners = {
      onOpenFile: (path, flags) => flags & WRITING && written.add(whole(path)),
      onCloseFile: (path) => written.delete(path) && this.#report(path),
      onDeletePath: (path) => this.#report(whole(path)),
      onMovePath: (from, to) => [to, from].forEach((path) => this.#report(whole(path))),
      onMakeDirectory: (path) => {
        // This is called before the folder is made, and also when that will fail.
        const { exists, parentExists } = FS.analyzePath(path);
        if (parentExists && !exists) this.#post(whole(path).replace(/\/$/, ""), () => FOLDER);
      },
    };
    Object.assign(FS.trackingDelegate, listeners);
  }

  /** @param {Change} change Made elsewhere: in another notebook, or by an upload. */
  receive(change) {
    const FS = this.#FS;
    if (!FS) return void this.#early.push(change);
    const path = `${this.root}/${change.path}`;
    this.#receiving = true;
    try {
      if (change.content === null) this.#remove(path);
      else if (change.content === FOLDER) FS.mkdirTree(path);
      else {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, change.content);
        FS.utime(path, change.time, change.time); // saved games are listed by their date
      }
    } catch (error) {
      console.warn(`could not mirror ${path}`, error);
    } finally {
      this.#receiving = false;
    }
  }

  /** @param {string} path */
  #children(path) {
    /** @type {string[]} */
    const names = this.#FS.readdir(path);
    return names.filter((name) => name !== "." && name !== "..").map((name) => `${path}/${name}`);
  }

  /** @param {string} path */
  #remove(path) {
    const FS = this.#FS;
    if (!FS.analyzePath(path).exists) return;
    if (!FS.isDir(FS.lstat(path).mode)) return void FS.unlink(path);
    for (const child of this.#children(path)) this.#remove(child);
    FS.rmdir(path);
  }

  /** @param {string} path */
  #report(path) {
    const FS = this.#FS;
    if (!FS.analyzePath(path).exists) return this.#post(path, () => null);
    if (!FS.isDir(FS.stat(path).mode)) return this.#post(path, () => FS.readFile(path));
    this.#post(path, () => FOLDER);
    for (const child of this.#children(path)) this.#report(child);
  }

  /**
   * @param {string} path
   * @param {() => Content} content
   */
  #post(path, content) {
    if (this.#receiving || !path.startsWith(`${this.root}/`) || PASSING.test(path)) return;
    this.send(path.slice(this.root.length + 1), content());
  }
}
