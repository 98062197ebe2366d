// In the worker: wakes Python at once, and becomes JupyterLite's kernel when one is wanted.
import { interruptBuffer } from "./interrupt.js";
import { Mirror } from "./mirror.js";
import { addressOfScript, fetchPart, fetchPartNow, ROOT } from "./parts.js";
import { unpack, wake } from "./snapshot.js";

const DRIVE = "/drive";
const NEEDED = ["kernel", "loader", "engine", "wasm", "stdlib", "libraries", "fangtyven"];

/** @param {import("./kernels.js").News} news */
const tellPage = (news) => self.postMessage({ fangtyven: news });

/**
 * @param {string} type
 * @param {(message: any) => void} act
 */
const onMessage = (type, act) => self.addEventListener("message", ({ data }) => data.fangtyven?.type === type && act(data.fangtyven));

/** @param {Uint8Array<ArrayBuffer>} script */
const run = (script) => import(addressOfScript(script));

/** @param {import("./parts.js").Site["parts"]} parts */
function download(parts) {
  const slices = Object.keys(parts).filter((name) => name.startsWith("snapshot")); // they are in order
  const all = [...NEEDED, ...slices].reduce((sum, name) => sum + parts[name].size, 0);
  let [arrived, told] = [0, 0];
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    if (arrived - told > all / 50) tellPage({ type: "loading", fraction: (told = arrived) / all });
  };
  const fetched = (/** @type {string} */ name) => fetchPart(parts[name], count);
  const others = NEEDED.map(fetched);
  const snapshot = Promise.all(slices.map(fetched)).then((pieces) => {
    const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
    for (const [number, piece] of pieces.entries()) whole.set(piece, number * pieces[0].length);
    return whole;
  });
  return [snapshot, ...others];
}

/** @param {Pick<import("./parts.js").Site, "parts" | "python">} site */
async function wakePython({ parts, python }) {
  const [snapshot, kernel, loader, engine, wasm, stdlib, ...archives] = download(parts);
  const [{ loadPyodide }, { default: createModule }, memory] = await Promise.all([
    loader.then(run),
    engine.then(run),
    snapshot,
    kernel.then(run), // JupyterLite's own worker, which from here on listens to the page too
    wasm,
    stdlib,
    ...archives,
  ]);

  // While it loads, Pyodide fetches these two by name.
  const realFetch = self.fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await stdlib);
  const options = { indexURL: ROOT.href, packageBaseUrl: ROOT.href, lockFileContents: python.lock };
  const pyodide = await wake({ loadPyodide, createModule }, options, memory, python.blank);
  self.fetch = realFetch;

  for (const archive of archives) unpack(pyodide, await archive);
  pyodide.pyimport("fangtyven.site.kernel").wake(fetchPartNow.bind(null, parts.numpy));
  return pyodide;
}

const mirror = new Mirror(DRIVE, (path, content) => tellPage({ type: "file", path, content }));
const interrupts = interruptBuffer();
onMessage("file", (file) => mirror.receive(file));

/** @type {Promise<any>} */
const awake = new Promise((resolve) => onMessage("wake", resolve)).then(wakePython);
awake.then(
  () => tellPage({ type: "awake" }),
  (error) => {
    console.error(error);
    tellPage({ type: "failed" });
  },
);

/**
 * JupyterLite's worker takes this module for Pyodide's own.
 * @param {{folder: string, lang: string}} options
 */
export async function loadPyodide({ folder, lang }) {
  const pyodide = await awake;
  mirror.attach(pyodide);
  pyodide.setInterruptBuffer(interrupts);
  pyodide.pyimport("fangtyven.site.kernel").start(DRIVE, folder, lang);
  return pyodide;
}
