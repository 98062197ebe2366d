// What the site adds to JupyterLite: our Python, the keeping of files, and "My work".
import { Drive } from "./drive.js";
import { keepSessionsApart, lookAfter } from "./ordinary.js";
import { page } from "./start.js";
import { Work } from "./work.js";

const PACKAGES = ["@jupyterlab/notebook", "@jupyterlite/services", "@jupyterlite/pyodide-kernel", "@lumino/widgets"];

/** @param {(name: string) => Promise<any>} load Gives one of Jupyter's packages. */
export async function plugin(load) {
  const [{ INotebookTracker }, { IKernelClient, IKernelSpecs }, { PyodideKernel }, { Widget }] = await Promise.all(PACKAGES.map(load));
  const mode = await page.mode;
  return {
    id: "fangtyven:site",
    autoStart: true,
    requires: [INotebookTracker, IKernelSpecs, IKernelClient],
    /** @type {(app: any, notebooks: any, specs: any, client: any) => Promise<void>} */
    async activate(app, notebooks, specs, client) {
      if (!mode) return;
      const work = new Work(page.site, mode, new Drive(app.serviceManager.contents), notebooks);
      page.kernels.register(specs, PyodideKernel, work.sync, () => mode.lang);
      page.kernels.serveInterrupts(client);
      keepSessionsApart(app.serviceManager.sessions);
      app.shell.add(Object.assign(new Widget({ node: work.button() }), { id: "ft-work" }), "top", { rank: 901 });
      notebooks.widgetAdded.connect((/** @type {unknown} */ _, /** @type {any} */ panel) => lookAfter(panel, () => work.cannotStore()));

      const path = new URLSearchParams(location.search).get("folder"); // from an old link to the list of files
      if (path) app.restored.then(() => app.commands.execute("filebrowser:open-path", { path }));
      await app.serviceManager.kernelspecs.refreshSpecs(); // before anybody asks for a kernel
    },
  };
}
