// The kernel's side of the pupil's files: a folder in Pyodide's memory that mirrors the browser's store.
//
// Python cannot wait for the browser, so it works on this copy. Each change is posted to the page
// at once, which stores it even if the cell then runs for ever. A file's content is its bytes,
// FOLDER, or null once it is deleted.

export const FOLDER = "folder";

// Half-written saves and Python's own litter.
const PASSING = /(^|\/)(\.[^/]*\.tmp$|__pycache__)/;
const WRITING = 3; // O_WRONLY | O_RDWR

export class Mirror {
  #early = [];
  #written = new Set();
  #receiving = false;

  constructor(root, send) {
    this.root = root;
    this.send = send;
  }

  attach({ FS, PATH }) {
    this.FS = FS;
    FS.mkdirTree(this.root);
    for (const file of this.#early.splice(0)) this.receive(file);
    const whole = (path) => PATH.normalize(PATH.isAbs(path) ? path : `${FS.cwd()}/${path}`);
    Object.assign(FS.trackingDelegate, {
      onOpenFile: (path, flags) => flags & WRITING && this.#written.add(whole(path)),
      onCloseFile: (path) => this.#written.delete(path) && this.#report(path),
      onDeletePath: (path) => this.#report(whole(path)),
      onMovePath: (from, to) => [to, from].forEach((path) => this.#report(whole(path))),
      onMakeDirectory: (path) => {
        // This is called before the folder is made, and also when that will fail.
        const { exists, parentExists } = FS.analyzePath(path);
        if (parentExists && !exists) this.#post(whole(path).replace(/\/$/, ""), () => FOLDER);
      },
    });
  }

  // A change made elsewhere: in another notebook, or by an upload.
  receive(file) {
    const { FS } = this;
    if (!FS) return this.#early.push(file);
    const path = `${this.root}/${file.path}`;
    this.#receiving = true;
    try {
      if (file.content === null) this.#remove(path);
      else if (file.content === FOLDER) FS.mkdirTree(path);
      else {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, file.content);
        FS.utime(path, file.time, file.time); // saved games are listed by their date
      }
    } catch (error) {
      console.warn(`could not mirror ${path}`, error);
    } finally {
      this.#receiving = false;
    }
  }

  #children(path) {
    const names = this.FS.readdir(path).filter((name) => name !== "." && name !== "..");
    return names.map((name) => `${path}/${name}`);
  }

  #remove(path) {
    const { FS } = this;
    if (!FS.analyzePath(path).exists) return;
    if (!FS.isDir(FS.lstat(path).mode)) return FS.unlink(path);
    for (const child of this.#children(path)) this.#remove(child);
    FS.rmdir(path);
  }

  #report(path) {
    const { FS } = this;
    if (!FS.analyzePath(path).exists) return this.#post(path, () => null);
    if (!FS.isDir(FS.stat(path).mode)) return this.#post(path, () => FS.readFile(path));
    this.#post(path, () => FOLDER);
    for (const child of this.#children(path)) this.#report(child);
  }

  #post(path, content) {
    if (this.#receiving || !path.startsWith(`${this.root}/`) || PASSING.test(path)) return;
    this.send(path.slice(this.root.length + 1), content());
  }
}
