// All of a pupil's work as one file, to keep or to take to another computer. docs/site.md has its format.
import { saveAs } from "../downloads.js";
import { fromBase64, isNotebook, toBase64 } from "./drive.js";
import { ROOT } from "./parts.js";

/**
 * @typedef {import("./drive.js").Drive} Drive
 * @typedef {import("./mirror.js").Content} Content
 * @typedef {import("./parts.js").Site} Site
 */

const FORMAT = "fangtyven backup";
const VERSION = 1;
export const LIMIT_MB = 50;

export class BackupError extends Error {} // its message is the key of a sentence

/**
 * @param {Drive} drive
 * @param {Map<string, Content>} unsaved What is newer than the store.
 * @param {string} name
 */
export async function download(drive, unsaved, name) {
  /** @type {Map<string, Content>} */
  const contents = new Map();
  for await (const entry of drive.list()) {
    if (await drive.isPupils(entry)) contents.set(entry.path, await drive.read(entry.path));
  }
  /** @type {Record<string, string>} */
  const files = Object.create(null);
  for (const [path, content] of new Map([...contents, ...unsaved])) {
    if (content instanceof Uint8Array) files[path] = toBase64(content);
  }
  saveAs(name, new Blob([JSON.stringify({ format: FORMAT, version: VERSION, files })]));
}

/**
 * @param {File} file
 * @returns {Promise<Map<string, Uint8Array>>} The files in a backup, by their paths.
 */
export async function unpack(file) {
  if (file.size > LIMIT_MB * 1e6) throw new BackupError("too_large");
  const text = await file.text();
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BackupError(text.includes(FORMAT) || !text.trim() ? "damaged" : "foreign");
  }
  if (backup?.format !== FORMAT) throw new BackupError("foreign");
  if (backup.version > VERSION) throw new BackupError("newer");
  try {
    const files = new Map(Object.entries(backup.files).map(([path, data]) => [path, fromBase64(data)]));
    const plain = (/** @type {string} */ path) => path.split("/").every((part) => !["", ".", ".."].includes(part));
    if ([...files.keys()].every(plain)) return files;
  } catch {
    // as for a path that leads out of the folder
  }
  throw new BackupError("damaged");
}

/**
 * What a pupil made of a file. Only opening a notebook changes it, but not the text of its cells.
 * @param {string} path
 * @param {Content} content
 */
function substance(path, content) {
  if (!(content instanceof Uint8Array)) return content;
  try {
    /** @type {{cells: {source: string | string[]}[]}} */
    const { cells } = JSON.parse(new TextDecoder().decode(content));
    if (isNotebook(path)) return JSON.stringify(cells.map((cell) => [cell.source].flat().join("")));
  } catch {
    // no notebook
  }
  return toBase64(content);
}

/** @type {(path: string, site: Site) => boolean} */
export const isHandedOut = (path, site) => site.files.includes(`files/${path}`);

/** @param {string} path */
export async function handedOut(path) {
  const response = await fetch(new URL(`files/${encodeURI(path)}`, ROOT));
  if (!response.ok) throw new Error(`${response.status} ${path}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * How many files with the pupil's own work in them the backup would change.
 * @param {Drive} drive
 * @param {Map<string, Uint8Array>} files
 * @param {Site} site
 */
export async function conflicts(drive, files, site) {
  let count = 0;
  for (const [path, bytes] of files) {
    const entry = await drive.about(path);
    if (!entry || !(await drive.isPupils(entry))) continue;
    const here = substance(path, await drive.read(path));
    const untouched = isHandedOut(path, site) && here === substance(path, await handedOut(path).catch(() => null));
    if (!untouched && here !== substance(path, bytes)) count++;
  }
  return count;
}
