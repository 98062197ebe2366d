// The parts of JupyterLab that pupil mode is made of. They have no types here: see plugin.js.

/** @typedef {Awaited<ReturnType<typeof partsOf>>} Jupyter */

/**
 * @param {(name: string) => Promise<any>} load
 * @param {any} app
 * @param {any} rendermime
 * @param {any} editorServices
 */
export async function partsOf(load, app, rendermime, editorServices) {
  const [{ CodeEditor }, { OutputArea, OutputAreaModel }, { RenderMimeRegistry }, { Widget }, state, view, widgets] =
    await Promise.all(
      [
        "@jupyterlab/codeeditor",
        "@jupyterlab/outputarea",
        "@jupyterlab/rendermime",
        "@lumino/widgets",
        "@codemirror/state",
        "@codemirror/view",
        "@jupyter-widgets/jupyterlab-manager",
      ].map(load),
    );
  const running = { services: app.serviceManager, rendermime, editors: editorServices.factoryService };
  return { ...running, CodeEditor, OutputArea, OutputAreaModel, RenderMimeRegistry, Widget, state, view, widgets };
}
