// The one Python that serves every page, and a new one whenever that is lost. See launch/kernel.py.
// It has a session of its own, which no notebook shares, so JupyterLab asks and tells nothing about it.

const NAME = "fangtyven pupil mode";
const TARGET = "fangtyven.page";
const AGAIN_MS = 3000;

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
  /** @type {(kernel: any) => void} */
  #announce = () => {};
  /** @type {Promise<any>} */
  #kernel = new Promise((resolve) => (this.#announce = resolve));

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
        console.warn(error);
        this.#drop();
        this.listener.unreachable();
        await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
      }
    }
  }

  async #begin() {
    const { services, widgets } = this.jupyter;
    await services.ready;
    const path = `${this.kit.root}notebooks/${this.kit.lang}/${Math.random().toString(36).slice(2)}`;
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
    const { content } = await kernel.requestExecute({ code, silent: true }).done;
    if (content.status !== "ok") throw new Error(`${content.ename}: ${content.evalue}`);

    const check = () => {
      const gone = session.isDisposed || /dead|restarting/.test(kernel.status) || kernel.connectionStatus !== "connected";
      if (gone && this.session === session) this.renew();
    };
    for (const signal of [statusChanged, connectionStatusChanged, session.disposed]) signal.connect(check);
    this.#line = kernel.createComm(TARGET);
    this.#line.commsOverSubshells = "disabled"; // in turn with the cells
    this.#line.onMsg = (/** @type {any} */ message) => this.listener.standing(message.content.data);
    this.#line.open({});
    this.turnTo(this.folder);
    this.#announce(kernel);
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
    if (this.#line) this.#kernel = new Promise((resolve) => (this.#announce = resolve));
    this.session = this.#line = null;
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

  /** @returns {Promise<any>} The kernel, as soon as there is one. */
  whenReady() {
    return this.#kernel;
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
   * Ends a cell. In the browser, or inside one long call, only a new Python can.
   * @param {any} running The cell's future.
   * @param {number} patience Milliseconds.
   */
  async stop(running, patience) {
    const { session } = this;
    let over = false;
    running.done.catch(() => {}).then(() => (over = true));
    session?.kernel.interrupt().catch(console.warn);
    await new Promise((resolve) => setTimeout(resolve, patience));
    if (!over && session === this.session) this.renew();
  }
}
