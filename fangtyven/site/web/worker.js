// Starts Python in the kernel's worker. JupyterLite takes this module for Pyodide's own.
import { Mirror } from "./mirror.js";
import { fetchPart, importPart, ROOT } from "./parts.js";

const DRIVE = "/drive";

const tellPage = (message) => self.postMessage({ fangtyven: message });

async function startPython({ parts, lock }, options) {
  const [loader, engine, wasm, stdlib, ...packages] = await Promise.all([
    importPart(parts.loader),
    importPart(parts.engine),
    fetchPart(parts.wasm, "application/wasm"),
    ...[parts.stdlib, parts.libraries, parts.fangtyven].map((path) => fetchPart(path)),
  ]);

  // While it loads, Pyodide fetches these two by name.
  const realFetch = self.fetch;
  const ownFiles = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  self.fetch = async (url) => new Response(ownFiles[String(url).split("/").pop()]);
  const pyodide = await loader.loadPyodide({
    ...options,
    packages: [],
    lockFileContents: lock,
    packageBaseUrl: ROOT.href,
    createPyodideModule: engine.default,
  });
  self.fetch = realFetch;

  const extractDir = pyodide.runPython("__import__('site').getsitepackages()[0]");
  for (const archive of packages) pyodide.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir });
  return pyodide;
}

export async function loadPyodide(options) {
  const mirror = new Mirror(DRIVE, (path, content) => tellPage({ type: "file", path, content }));
  const settings = new Promise((resolve) => {
    self.addEventListener("message", ({ data }) => {
      if (data.fangtyven?.type === "settings") resolve(data.fangtyven);
      if (data.fangtyven?.type === "file") mirror.receive(data.fangtyven);
    });
  });
  tellPage({ type: "starting" });
  try {
    const { python, folder, lang } = await settings;
    const pyodide = await startPython(python, options);
    mirror.attach(pyodide);
    const shell = pyodide.pyimport("pyodide_kernel").ipython_shell;
    pyodide.pyimport("fangtyven.site.kernel").start(shell, DRIVE, folder, lang);
    tellPage({ type: "ready" });
    return pyodide;
  } catch (error) {
    tellPage({ type: "failed" });
    throw error;
  }
}
