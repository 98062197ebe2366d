// The extension as JupyterLab sees it.
import { serveBoards } from "./board/index.js";
import { serveFramedPages, serveLinks } from "./downloads.js";
import { forgetClosedWidgets } from "./forgetting.js";
import { labelWidgets } from "./labels.js";
import { deskOf, editorAbove } from "./ordinary.js";
import { partsOf } from "./pupil/jupyter.js";
import { begin } from "./pupil/mode.js";
import { addSwitch } from "./pupil/switch.js";
import { keepKeys, servePasteButtons, showNewScreens, showOpenedHelp } from "./screens.js";
import { offerStop } from "./stopping.js";
import { serveTables } from "./table.js";

const PACKAGES = ["application", "apputils", "codeeditor", "docmanager", "notebook", "rendermime"];

/**
 * JupyterLab's own objects have no types here, since its packages are not installed.
 * @param {(name: string) => Promise<any>} load Gives one of those packages.
 */
export async function plugin(load) {
  // The home page need not wait for the rest of JupyterLab.
  const { PageConfig } = await load("@jupyterlab/coreutils");
  const token = PageConfig.getToken();
  const beginning = begin(PageConfig.getBaseUrl(), token ? { headers: { Authorization: `token ${token}` } } : {});
  const lab = Object.assign({}, ...(await Promise.all(PACKAGES.map((name) => load(`@jupyterlab/${name}`)))));
  serveBoards(await load("ipycanvas"));
  forgetClosedWidgets(await load("@jupyter-widgets/base"));
  return {
    id: "fangtyven:plugin",
    autoStart: true,
    requires: [lab.INotebookTracker, lab.IDocumentManager, lab.IRenderMimeRegistry, lab.IEditorServices, lab.IRouter],
    /** @type {(...parts: any[]) => Promise<void>} */
    async activate(app, notebooks, documents, rendermime, editors, router) {
      const mode = await beginning;
      keepKeys();
      labelWidgets();
      showNewScreens();
      showOpenedHelp();
      servePasteButtons((button) => mode?.view?.editorAbove(button) ?? editorAbove(notebooks, button));
      serveTables();
      serveLinks();
      serveFramedPages();

      const stir = () => (mode?.isOn ? mode.desk : notebooks.currentWidget && deskOf(notebooks.currentWidget))?.stir();
      notebooks.currentChanged.connect(stir);
      for (const event of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
        document.addEventListener(event, stir, { capture: true, passive: true });
      }
      stir();

      if (!mode) return;
      offerStop(notebooks, mode);
      const jupyter = await partsOf(load, app, rendermime, editors);
      addSwitch(mode, { app, documents, notebooks, router, Dialog: lab.Dialog, Widget: jupyter.Widget });
      app.started.then(() => mode.connect(jupyter)); // by then every kind of widget is known
    },
  };
}
