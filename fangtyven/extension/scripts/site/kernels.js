// The page's side of python.js. The first Python is woken before Jupyter has loaded, and waits for its kernel.
import { leashOn } from "./interrupt.js";

/**
 * @typedef {import("./mirror.js").Content} Content
 * @typedef {{type: "loading", fraction: number} | {type: "awake" | "failed"}} Start
 * @typedef {Start | {type: "file", path: string, content: Content}} News What a worker tells the page.
 */

const [WORKER, PYTHON] = ["worker.js", "python.js"].map((name) => new URL(name, import.meta.url));
// The kernel installs these one by one unless it is told that they are there already.
const PRELOADED = ["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"];
const SPEC = { name: "python", display_name: "Python", language: "python", argv: [], resources: {} };

/**
 * @param {Worker} worker
 * @param {(news: News) => void} hear
 */
export const listenTo = (worker, hear) => worker.addEventListener("message", ({ data }) => data?.fangtyven && hear(data.fangtyven));

/**
 * A worker as JupyterLite's kernel uses it, whose messages wait until it is ready for them.
 * @param {Worker} worker
 * @param {Promise<unknown>} ready
 */
const patient = (worker, ready) => ({
  addEventListener: worker.addEventListener.bind(worker),
  removeEventListener: worker.removeEventListener.bind(worker),
  terminate: () => worker.terminate(),
  postMessage: (/** @type {unknown} */ message, /** @type {Transferable[]} */ moved) => ready.then(() => worker.postMessage(message, moved)),
});

export class Kernels {
  /** @type {{worker: Worker, awake: Promise<unknown>} | null} */
  #spare;
  /** @type {Map<string, () => void>} What interrupts each kernel, by its id. */
  #leashes = new Map();

  /**
   * @param {import("./parts.js").Site} site
   * @param {(news: Start) => void} onStart
   */
  constructor(site, onStart) {
    this.site = site;
    this.onStart = onStart;
    this.#spare = this.#wake();
  }

  // If Python fails, it is never awake: only loading the page again can help.
  #wake() {
    const { parts, python } = this.site;
    const worker = new Worker(WORKER, { type: "module" });
    worker.postMessage({ fangtyven: { type: "wake", parts, python } });
    const awake = new Promise((resolve) => {
      worker.onerror = () => this.onStart({ type: "failed" });
      listenTo(worker, (news) => {
        if (news.type !== "file") this.onStart(news);
        if (news.type !== "awake") return;
        worker.onerror = null;
        resolve(null);
      });
    });
    return { worker, awake };
  }

  /**
   * @param {any} specs JupyterLite's register of kernels.
   * @param {any} PyodideKernel
   * @param {import("./sync.js").Sync} sync
   * @param {() => string} lang
   */
  register(specs, PyodideKernel, sync, lang) {
    // On a host that isolates its pages, the kernel would expect JupyterLite's own file system.
    Object.defineProperty(window, "crossOriginIsolated", { value: false });
    class Kernel extends PyodideKernel {
      /** @param {{worker: Worker}} options */
      initWorker({ worker }) {
        return worker;
      }
    }
    // The kernel must be there at once, or a notebook that restarts it takes it for dead.
    const create = async (/** @type {{id: string, location: string}} */ options) => {
      const { worker, awake } = this.#spare ?? this.#wake();
      this.#spare = null;
      const ready = Promise.all([awake, sync.add(worker)]);
      ready.then(() => this.#leashes.set(options.id, leashOn(worker)));
      const loadPyodideOptions = { packages: PRELOADED, folder: options.location, lang: lang() };
      const kernel = Reflect.construct(Kernel, [{ ...options, worker: patient(worker, ready), pyodideUrl: PYTHON.href, loadPyodideOptions }]);
      kernel.disposed.connect(() => sync.remove(worker));
      return kernel;
    };
    specs.register({ spec: SPEC, create });
  }

  /** @param {any} client JupyterLite's, whose own interrupt only drops the cells that are waiting. */
  serveInterrupts(client) {
    const dropWaiting = client.interrupt.bind(client);
    client.interrupt = (/** @type {string} */ id) => {
      this.#leashes.get(id)?.();
      return dropWaiting(id);
    };
  }
}
