// The extension as JupyterLab sees it.
import { Desk } from "./desk.js";
import { serveFramedPages, serveLinks } from "./downloads.js";
import { keepKeys, servePasteButtons, showNewScreens } from "./screens.js";

/**
 * JupyterLab's own objects have no types here, since its packages are not installed.
 * @param {(name: string) => Promise<any>} load Gives one of those packages.
 */
export async function plugin(load) {
  const { INotebookTracker } = await load("@jupyterlab/notebook");
  return {
    id: "fangtyven:plugin",
    autoStart: true,
    requires: [INotebookTracker],
    /** @type {(app: any, notebooks: any) => void} */
    activate(_app, notebooks) {
      const sheet = { rel: "stylesheet", href: new URL("../style.css", import.meta.url) };
      // Last of all, to win over the widgets' own style, which comes later, and over that in old outputs.
      document.body.after(Object.assign(document.createElement("link"), sheet));
      keepKeys();
      showNewScreens();
      servePasteButtons(notebooks);
      serveLinks();
      serveFramedPages();

      /** @type {WeakMap<object, Desk>} */
      const desks = new WeakMap();
      const stir = () => {
        const panel = notebooks.currentWidget;
        if (!panel) return;
        if (!desks.has(panel)) desks.set(panel, new Desk(panel));
        desks.get(panel)?.stir();
      };
      notebooks.currentChanged.connect(stir);
      for (const event of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
        document.addEventListener(event, stir, { capture: true, passive: true });
      }
      stir();
    },
  };
}
