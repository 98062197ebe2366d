// The one Python that serves every page, and a new one whenever that is lost. See launch/kernel.py.
// It has a session of its own, which no notebook shares, so JupyterLab asks and tells nothing about it.

const NAME = "fangtyven pupil mode";
const TARGET = "fangtyven.page";
const AGAIN_MS = 3000;
export const PATIENCE_MS = 2500; // for a cell that has been asked to stop

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @typedef {object} Listener
 * @property {(fraction: number) => void} loading
 * @property {() => void} ready
 * @property {() => void} lost Its widgets are dead, and another Python is on its way.
 * @property {() => void} unreachable
 * @property {(word: import("./standing.js").Word) => void} standing
 */

export class Python {
  /** @type {any} */
  session = null;
  /** @type {any} Draws outputs, with this Python's widgets. */
  rendermime = null;
  /** @type {any} */
  #line = null;
  /** @type {any} */
  #widgets = null;
  #ended = false;
  /** @type {Set<string>} The cells that are running, by the id of their message. */
  #unfinished = new Set();
  /** @type {(nothing?: unknown) => void} */
  #announce = () => {};
  #ready = new Promise((resolve) => (this.#announce = resolve));

  /**
   * @param {import("./jupyter.js").Jupyter} jupyter
   * @param {import("./kit.js").Kit} kit
   * @param {URL} base
   * @param {Listener} listener
   */
  constructor(jupyter, kit, base, listener) {
    this.jupyter = jupyter;
    this.kit = kit;
    this.base = base;
    this.listener = listener;
    this.folder = `notebooks/${kit.lang}`;
    this.#start();
  }

  get isReady() {
    return Boolean(this.#line);
  }

  async #start() {
    while (!this.#ended) {
      try {
        return await this.#begin();
      } catch (error) {
        if (this.#ended) return;
        console.warn(error);
        this.#drop();
        this.listener.unreachable();
        await pause(AGAIN_MS);
      }
    }
  }

  async #begin() {
    const { services, widgets } = this.jupyter;
    await services.ready;
    // The one folder that the server has seen to be there.
    const path = `${this.kit.root}notebooks/en/${Math.random().toString(36).slice(2)}`;
    const kernelName = services.kernelspecs.specs.default;
    const session = await services.sessions.startNew({ path, name: NAME, type: "notebook", kernel: { name: kernelName } });
    this.session = session;
    if (this.#ended) return this.#drop();
    this.#sweep();
    this.listener.loading(0.5);

    const { kernel, kernelChanged, statusChanged, connectionStatusChanged } = session;
    const sessionContext = { session, kernelChanged, statusChanged, connectionStatusChanged };
    const notebookLike = { sessionContext, model: { getMetadata() {} }, saveState: { connect() {} } };
    this.rendermime = this.jupyter.rendermime.clone();
    this.#widgets = widgets.registerWidgetManager(notebookLike, this.rendermime, []);

    const settings = `${JSON.stringify(this.base.href)}, ${this.kit.onSite ? "True" : "False"}`;
    const code = `import fangtyven.launch.kernel; fangtyven.launch.kernel.begin(${settings})`;
    const begun = kernel.requestExecute({ code, silent: true });
    const check = () => {
      const gone = session.isDisposed || /dead|restarting/.test(kernel.status) || kernel.connectionStatus !== "connected";
      if (!gone || this.session !== session) return;
      if (this.isReady) this.renew();
      else begun.dispose(); // its reply will never come
    };
    connectionStatusChanged.connect(check);
    session.disposed.connect(check);
    statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => /dead|restarting/.test(status) && check());
    const { content } = await begun.done;
    if (content.status !== "ok") throw new Error(`${content.ename}: ${content.evalue}`);

    kernel.iopubMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { content, parent_header }) => {
      if (content.execution_state === "idle") this.#unfinished.delete(parent_header.msg_id);
    });
    this.#line = kernel.createComm(TARGET);
    this.#line.commsOverSubshells = "disabled"; // in turn with the cells
    this.#line.onMsg = (/** @type {any} */ message) => this.listener.standing(message.content.data);
    this.#line.open({});
    this.turnTo(this.folder);
    this.#announce();
    this.listener.ready();
  }

  // A page that is closed or reloaded leaves its Python behind on the server.
  async #sweep() {
    const { sessions } = this.jupyter.services;
    await sessions.refreshRunning().catch(console.warn);
    for (const { id, name, kernel } of sessions.running()) {
      const left = name === NAME && kernel?.connections === 0 && kernel.execution_state !== "starting";
      if (left && id !== this.session?.id) sessions.shutdown(id).catch(console.warn);
    }
  }

  #drop() {
    const { session } = this;
    if (this.#line) this.#ready = new Promise((resolve) => (this.#announce = resolve));
    this.session = this.#line = null;
    this.#unfinished.clear();
    this.#widgets?.dispose();
    if (!session || session.isDisposed) return;
    this.jupyter.services.sessions.shutdown(session.id).catch(console.warn);
    session.dispose();
  }

  renew() {
    if (!this.isReady) return;
    this.#drop();
    this.listener.lost();
    this.#start();
  }

  end() {
    this.#ended = true;
    this.#drop();
  }

  whenReady() {
    return this.#ready;
  }

  /** @param {string} folder The next page's. */
  turnTo(folder) {
    this.folder = folder;
    this.#line?.send({ folder });
  }

  askStanding() {
    this.#line?.send({});
  }

  /**
   * @param {string} code
   * @param {string} cellId A cell's screens are closed when it is run again.
   * @returns {any} The kernel's future.
   */
  run(code, cellId) {
    const future = this.session.kernel.requestExecute({ code, stop_on_error: false }, false, { cellId });
    this.#unfinished.add(future.msg.header.msg_id);
    return future;
  }

  /**
   * Ends a cell, also one that is no longer shown. Inside one long call, only a new Python can.
   * @param {any} future
   */
  async stop(future) {
    const isRunning = () => this.#unfinished.has(future.msg.header.msg_id);
    if (!isRunning()) return;
    this.session.kernel.interrupt().catch(console.warn);
    await pause(PATIENCE_MS);
    if (isRunning()) this.renew();
  }
}
