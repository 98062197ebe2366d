// All of a pupil's work as one file, to keep or to take to another computer.
import { fromBase64, toBase64 } from "./drive.js";
import { FOLDER } from "./mirror.js";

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

// How many files of the pupil's own the backup would change.
export async function conflicts(drive, files) {
  let count = 0;
  for (const [path, bytes] of files) {
    const entry = await drive.about(path);
    if (entry && (await isPupils(drive, entry)) && toBase64(await drive.read(path)) !== toBase64(bytes)) count++;
  }
  return count;
}
