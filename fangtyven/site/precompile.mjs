// node precompile.mjs PYODIDE_FOLDER
//
// Most of a kernel's start is spent compiling modules. This starts one in the same Python as the
// browser's, and swaps each module that was imported for its bytecode. The rest stays as source,
// which is smaller. It rewrites libraries.zip, and writes stdlib.zip, in the current folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/tmp/libraries.zip", readFileSync("libraries.zip"));

const compile = `
import importlib.util, marshal, site, sys, zipfile

libraries = site.getsitepackages()[0]
stdlib = next(path for path in sys.path if path.endswith(".zip"))
zipfile.ZipFile("/tmp/libraries.zip").extractall(libraries)
importlib.invalidate_caches()

import piplite, pyodide_kernel
sys.stderr = sys.__stderr__  # the kernel took it, and an error would be lost
pyodide_kernel.ipython_shell.send_comm = lambda *message: None  # there is no page to talk to
pyodide_kernel.ipython_shell.Completer.use_jedi = False
import cloudpickle, ipycanvas, ipywidgets, jinja2, pygal, segno, tqdm.notebook
import concurrent.futures, csv, difflib, fractions, statistics, tomllib
pyodide_kernel.ipython_shell.run_cell("1 / 0")  # a traceback has imports of its own
pyodide_kernel.kernel_instance.complete("pri", 3)

imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

def precompile(source, home, target):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data, path = old.read(name), f"{home}/{name}"
            if name.endswith(".py") and path in imported:
                code = compile(data, path, "exec", dont_inherit=True)
                name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            elif name.startswith("pygments/lexers/"):  # for hundreds of other languages
                continue
            new.writestr(zipfile.ZipInfo(name), data)

precompile(stdlib, stdlib, "/tmp/new-stdlib.zip")
precompile("/tmp/libraries.zip", libraries, "/tmp/new-libraries.zip")
`;
try {
  pyodide.runPython(compile);
} catch (error) {
  console.error(error.message); // left to itself, Node prints a megabyte of Pyodide's source
  process.exit(1);
}
for (const name of ["stdlib", "libraries"]) {
  writeFileSync(`${name}.zip`, pyodide.FS.readFile(`/tmp/new-${name}.zip`));
}
