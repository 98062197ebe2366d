// JupyterLite's file store (IndexedDB, laid over the files that the site hands out), in plain bytes.
import { FOLDER } from "./mirror.js";

export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
export const parentOf = (path) => path.split("/").slice(0, -1).join("/");
export const isNotebook = (path) => path.endsWith(".ipynb");

const escaped = (path) => path.replaceAll("%", "%25"); // the store takes paths for parts of a URL

export class Drive {
  constructor(contents) {
    this.contents = contents;
  }

  // What the store knows of a file, or null if there is none.
  about(path) {
    return this.contents.get(escaped(path), { content: false }).catch(() => null);
  }

  async *list(folder = "") {
    for (const entry of (await this.contents.get(escaped(folder), { content: true })).content) {
      yield entry;
      if (entry.type === "directory") yield* this.list(entry.path);
    }
  }

  async read(path) {
    const { type, format, content } = await this.contents.get(escaped(path), { content: true });
    if (type === "directory") return FOLDER;
    if (format === "base64") return fromBase64(content ?? "");
    return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : (content ?? ""));
  }

  // Returns what the store now knows of the file.
  async write(path, content) {
    if (content === null) return this.contents.delete(escaped(path)).then(() => null);
    if (parentOf(path)) await this.write(parentOf(path), FOLDER);
    if (content === FOLDER) {
      return (await this.about(path)) ?? this.#save(path, { type: "directory", format: "json" });
    }
    return this.#save(path, { type: "file", ...encoded(path, content) });
  }

  #save(path, model) {
    return this.contents.save(escaped(path), model);
  }
}

function encoded(path, bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return isNotebook(path) ? { format: "json", content: JSON.parse(text) } : { format: "text", content: text };
  } catch {
    return { format: "base64", content: toBase64(bytes) };
  }
}

// False if the browser lets the page store nothing. JupyterLite then keeps files in memory, silently.
export function canStore() {
  return new Promise((resolve) => {
    const request = indexedDB.open("fangtyven probe");
    request.onerror = () => resolve(false);
    request.onsuccess = () => {
      request.result.close();
      resolve(true);
    };
  }).catch(() => false);
}
