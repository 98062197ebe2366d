// All of a pupil's work as one file, to keep or to take to another computer.
import { fromBase64, isNotebook, toBase64 } from "./drive.js";
import { FOLDER } from "./mirror.js";
import { ROOT } from "./parts.js";

const FORMAT = "fangtyven backup";
const VERSION = 1;
export const LIMIT_MB = 50;

export class BackupError extends Error {} // its message is the key of a sentence

// The files that the site hands out count only once they are changed, and so stored in the browser.
async function isPupils(drive, entry) {
  if (entry.type === "directory") return false;
  const url = await drive.contents.getDownloadUrl(encodeURIComponent(entry.path).replaceAll("%2F", "/"));
  URL.revokeObjectURL(url);
  return url.startsWith("blob:");
}

export async function download(drive, unsaved, name) {
  const files = new Map();
  for await (const entry of drive.list()) {
    if (await isPupils(drive, entry)) files.set(entry.path, await drive.read(entry.path));
  }
  for (const [path, content] of unsaved) {
    if (content === null) files.delete(path);
    else if (content !== FOLDER) files.set(path, content);
  }
  const encoded = Object.fromEntries([...files].map(([path, bytes]) => [path, toBase64(bytes)]));
  const blob = new Blob([JSON.stringify({ format: FORMAT, version: VERSION, files: encoded })]);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
}

// The files in a backup, as a map from path to bytes.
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
    const plain = (path) => path.split("/").every((part) => !["", ".", ".."].includes(part));
    if ([...files.keys()].every(plain)) return files;
  } catch {
    // as for a path that leads out of the folder
  }
  throw new BackupError("damaged");
}

// What a pupil made of a file. Only opening a notebook changes it, but not the text of its cells.
function substance(path, bytes) {
  try {
    const { cells } = JSON.parse(new TextDecoder().decode(bytes));
    if (isNotebook(path)) return JSON.stringify(cells.map((cell) => [cell.source].flat().join("")));
  } catch {
    // no notebook
  }
  return toBase64(bytes);
}

async function handedOut(path) {
  const response = await fetch(new URL(`files/${encodeURI(path)}`, ROOT));
  return substance(path, new Uint8Array(await response.arrayBuffer()));
}

// How many files with the pupil's own work in them the backup would change.
export async function conflicts(drive, files, editions) {
  let count = 0;
  for (const [path, bytes] of files) {
    const entry = await drive.about(path);
    if (!entry || !(await isPupils(drive, entry))) continue;
    const here = substance(path, await drive.read(path));
    const untouched = path in editions && here === (await handedOut(path).catch(() => null));
    if (!untouched && here !== substance(path, bytes)) count++;
  }
  return count;
}
