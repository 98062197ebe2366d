// node snapshot.mjs PYODIDE_FOLDER
//
// Starts the browser's Python from stdlib.zip and the archive `libraries` in the current folder, and lets
// warming.py prepare it. Writes its memory as `snapshot`, and what runtime.py must know as snapshot.json.
import { takeSnapshot, unpack } from "../extension/scripts/site/snapshot.js";

// By names that tsc does not follow, since Node's types are not installed.
const [fs, path, process, url] = await Promise.all(["fs", "path", "process", "url"].map((name) => import(`node:${name}`)));

/** @param {string} name */
const pyodides = (name) => import(url.pathToFileURL(path.join(process.argv[2], name)));

try {
  const { loadPyodide } = await pyodides("pyodide.mjs");
  const { default: createModule } = await pyodides("pyodide.asm.mjs");
  const options = { stdLibURL: path.resolve("stdlib.zip"), _sysExecutable: "python", env: { PYTHONDONTWRITEBYTECODE: "1" } };
  let imported;
  const { snapshot, blank } = await takeSnapshot({ loadPyodide, createModule }, options, (pyodide) => {
    unpack(pyodide, new Uint8Array(fs.readFileSync("libraries")));
    imported = JSON.parse(pyodide.runPython("__import__('fangtyven.site.warming').site.warming.prepare()"));
  });
  fs.writeFileSync("snapshot", snapshot);
  fs.writeFileSync("snapshot.json", JSON.stringify({ imported, blank }));
} catch (error) {
  console.error(String(error)); // left to itself, Node prints a megabyte of Pyodide's source
  process.exit(1);
}
