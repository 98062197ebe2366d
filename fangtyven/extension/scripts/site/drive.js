// JupyterLite's file store (IndexedDB, laid over the files that the site hands out), in plain bytes.
import { FOLDER } from "./mirror.js";

/**
 * @typedef {import("./mirror.js").Content} Content
 * @typedef {{path: string, type: string, last_modified: string}} Entry What the store knows of a file.
 */

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
/** @param {string} path */
export const isNotebook = (path) => path.endsWith(".ipynb");

/** @param {string} path The store takes it for a part of a URL. */
const escaped = (path) => path.replaceAll("%", "%25");

export class Drive {
  /** @param {any} contents Jupyter's contents manager. */
  constructor(contents) {
    this.contents = contents;
  }

  /**
   * @param {string} path
   * @returns {Promise<Entry | null>}
   */
  about(path) {
    return this.contents.get(escaped(path), { content: false }).catch(() => null);
  }

  /** @returns {AsyncGenerator<Entry>} */
  async *list(folder = "") {
    for (const entry of (await this.contents.get(escaped(folder), { content: true })).content) {
      yield entry;
      if (entry.type === "directory") yield* this.list(entry.path);
    }
  }

  /**
   * The files that the site hands out count only once they are changed, and so stored in the browser.
   * @param {Entry} entry
   */
  async isPupils({ type, path }) {
    if (type === "directory") return false;
    const url = await this.contents.getDownloadUrl(encodeURIComponent(path).replaceAll("%2F", "/"));
    URL.revokeObjectURL(url);
    return url.startsWith("blob:");
  }

  /**
   * @param {string} path
   * @returns {Promise<Content>}
   */
  async read(path) {
    const { type, format, content } = await this.contents.get(escaped(path), { content: true });
    if (type === "directory") return FOLDER;
    if (format === "base64") return fromBase64(content ?? "");
    return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : (content ?? ""));
  }

  /**
   * @param {string} path
   * @param {Content} content
   * @returns {Promise<Entry | null>}
   */
  async write(path, content) {
    if (content === null) return this.contents.delete(escaped(path)).then(() => null);
    if (path.includes("/")) await this.write(path.slice(0, path.lastIndexOf("/")), FOLDER);
    if (content !== FOLDER) return this.contents.save(escaped(path), { type: "file", ...encoded(path, content) });
    return (await this.about(path)) ?? this.contents.save(escaped(path), { type: "directory", format: "json" });
  }
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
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
