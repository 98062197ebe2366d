// A notebook in JupyterLab's ordinary view, as the rest of the extension needs it.
import { Desk, STAMP } from "./desk.js";

export const WIDGET = "application/vnd.jupyter.widget-view+json";

/** @type {WeakMap<object, Desk>} */
const desks = new WeakMap();

/** @param {any} panel */
export function deskOf(panel) {
  if (!desks.has(panel)) {
    const desk = new Desk(panel.sessionContext, cellsOf(panel));
    desks.set(panel, desk);
    panel.context.ready.then(() => desk.report());
  }
  return desks.get(panel);
}

/**
 * @param {any} panel
 * @returns {import("./desk.js").Cells}
 */
function cellsOf(panel) {
  /** @returns {any[]} */
  const code = () => [...(panel.model?.cells ?? [])].filter((cell) => cell.type === "code");
  return {
    kernel: () => panel.sessionContext.session?.kernel,
    notebook: () => panel.isVisible && panel.context.isReady && panel,
    report: () => ({
      stamp: String(panel.model?.getMetadata(STAMP) ?? ""),
      sources: Object.fromEntries(code().map((cell) => [cell.id, cell.sharedModel.getSource()])),
    }),
    turn({ stamp, cells, withPanel }) {
      for (const { id, sharedModel, outputs } of code().filter((cell) => Object.hasOwn(cells, cell.id))) {
        sharedModel.setSource(cells[id]);
        sharedModel.clearUndoHistory(); // or undo would bring the other pupil's code back
        // The verdict was on the other code. A living panel follows the pupil by itself.
        for (let index = outputs.length - 1; index >= 0; index--) {
          if (!(withPanel.includes(id) && outputs.get(index).data[WIDGET])) outputs.remove(index);
        }
      }
      panel.model.setMetadata(STAMP, stamp);
    },
  };
}

/**
 * The editor of the cell that holds this part of an output.
 * @param {any} notebooks JupyterLab's tracker.
 * @param {Node} part
 */
export function editorAbove(notebooks, part) {
  /** @param {{node: Node}} widget */
  const around = (widget) => widget.node.contains(part);
  return notebooks.find(around)?.content.widgets.find(around)?.editor;
}
