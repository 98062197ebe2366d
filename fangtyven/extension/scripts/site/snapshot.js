// Python as a snapshot of its memory, taken by the build once everything was imported. Waking it takes a
// fraction of the time that starting it does. site/snapshot.mjs takes it, so this module runs in Node too.
// Pyodide has no types here, and keeps snapshots among its private options. Its version is pinned.

/**
 * @typedef {(options: object) => Promise<any>} Maker
 * @typedef {{loadPyodide: Maker, createModule: Maker}} Engine
 * @typedef {[number, number]} Stretch Of memory. Pyodide's own constants lie there, so the snapshot leaves it blank.
 */

const LIBRARIES = "/lib/python3.14/site-packages";
const CONSTANTS_END = 2 ** 22;

// Python notes as it starts whether WebAssembly can pause, which only some browsers and some Nodes let it.
// One snapshot must fit them all, so it can in none.
for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);

/**
 * Writes an archive from site/runtime.py among Python's libraries. Python's own unzipping is far slower.
 * @param {any} pyodide
 * @param {Uint8Array} archive A line of JSON with each file's name and size, and then the files.
 */
export function unpack({ FS }, archive) {
  let at = archive.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  const folders = new Set(Object.keys(sizes).map((name) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(`${LIBRARIES}/${folder}`);
  for (const [name, size] of Object.entries(sizes)) {
    FS.writeFile(`${LIBRARIES}/${name}`, archive.subarray(at, (at += size)), { canOwn: true });
  }
}

/**
 * Where Python notes how it calls C functions. That depends on the browser, so it must not come with the
 * snapshot. With 0 there, it takes a slow way that works everywhere.
 * @param {any} module
 */
function trampoline({ HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset }) {
  const index = (__PyRuntime + HEAP32[offset / 4]) / 4;
  if (!Number.isInteger(index)) throw new Error("This Pyodide keeps its trampoline elsewhere");
  return index;
}

/**
 * The JavaScript objects that Python may hold on to. The snapshot has only their names.
 * @param {any} module
 * @returns {Record<string, unknown>}
 */
const held = ({ API: { public_api: pyodide } }) => ({ pyodide, loadPackagesFromImports: pyodide.loadPackagesFromImports });

/**
 * The part of a snapshot that is memory. The header's second number says where that begins.
 * @param {Uint8Array} snapshot
 */
const memoryIn = (snapshot) => snapshot.subarray(new DataView(snapshot.buffer).getUint32(4, true));

/**
 * @param {Uint8Array} before
 * @param {Uint8Array} after
 * @returns {Stretch}
 */
function longestUnchanged(before, after) {
  let [start, end, from] = [0, 0, 0];
  for (const [at, byte] of before.entries()) {
    if (byte !== after[at]) from = at + 1;
    else if (at - from > end - start) [start, end] = [from, at];
  }
  return [start, end];
}

/**
 * @param {Engine} engine
 * @param {object} options Pyodide's.
 * @param {(pyodide: any) => void} prepare
 */
export async function takeSnapshot({ loadPyodide, createModule }, options, prepare) {
  let unused = new Uint8Array();
  const pyodide = await loadPyodide({
    ...options,
    _makeSnapshot: true,
    createPyodideModule(/** @type {any} */ settings) {
      settings.preRun.push((/** @type {any} */ { HEAPU8 }) => (unused = HEAPU8.slice(0, CONSTANTS_END)));
      return createModule(settings);
    },
  });
  prepare(pyodide);
  const module = pyodide._module;
  const serializer = (/** @type {unknown} */ object) => {
    const [name] = Object.entries(held(module)).find(([, each]) => each === object) ?? [];
    if (!name) throw new Error(`Python holds on to ${object}, which no snapshot can keep`);
    return name;
  };
  module.HEAP32[trampoline(module)] = 0;
  const snapshot = pyodide.makeMemorySnapshot({ serializer });
  const blank = longestUnchanged(unused, memoryIn(snapshot));
  memoryIn(snapshot).fill(0, ...blank);
  return { snapshot, blank };
}

/**
 * @param {Engine} engine
 * @param {object} options Pyodide's.
 * @param {Uint8Array} snapshot
 * @param {Stretch} blank
 */
export async function wake({ loadPyodide, createModule }, options, snapshot, blank) {
  /** @type {any} */
  let module;
  let ownTrampoline = 0;
  const pyodide = await loadPyodide({
    ...options,
    _loadSnapshot: snapshot,
    _snapshotDeserializer: (/** @type {string} */ name) => held(module)[name],
    async createPyodideModule(/** @type {object} */ settings) {
      module = await createModule(settings);
      ownTrampoline = module.HEAP32[trampoline(module)];
      memoryIn(snapshot).set(module.HEAPU8.subarray(...blank), blank[0]);
      module.growMemory(Math.max(snapshot.length, module.HEAPU8.length));
      return module;
    },
  });
  module.HEAP32[trampoline(module)] = ownTrampoline;
  delete pyodide._api.config._loadSnapshot; // or 40 MB would be kept for as long as Python runs
  return pyodide;
}
