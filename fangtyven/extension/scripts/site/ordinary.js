// Looks after a notebook in the ordinary view, where the site lacks what a Jupyter server gives.
import { WIDGET } from "../ordinary.js";

const SAVE_AFTER_MS = 500;

/**
 * @param {any} panel
 * @param {() => void} onRefusal The browser would not store it.
 */
export async function lookAfter(panel, onRefusal) {
  await panel.context.ready;
  clearDeadWidgets(panel);
  saveOnChange(panel, onRefusal);
}

/**
 * JupyterLite tells sessions apart by their names, so da/start.ipynb would take en/start.ipynb's.
 * @param {any} sessions
 */
export function keepSessionsApart(sessions) {
  const start = sessions.startNew.bind(sessions);
  sessions.startNew = (/** @type {{path: string}} */ wish, /** @type {unknown} */ options) => start({ ...wish, name: wish.path }, options);
}

/**
 * The kernel that they belonged to went with the last page, so they could only show an error.
 * @param {any} panel
 */
export function clearDeadWidgets({ model }) {
  const { dirty } = model;
  for (const cell of model.cells) {
    if (cell.outputs?.toJSON().some((/** @type {any} */ output) => output.data?.[WIDGET])) cell.clearExecution();
  }
  model.dirty = dirty;
}

/**
 * Jupyter's own timer would lose what was typed in the last minutes before a tablet drops the tab.
 * @param {any} panel
 * @param {() => void} onRefusal
 */
function saveOnChange({ context }, onRefusal) {
  let timer = 0;
  let saving = Promise.resolve(); // two saves at once would each take the other for a stranger's
  const save = () => {
    // One failure ends all later tries, since each would bring up Jupyter's error box.
    saving = saving.then(() => !context.isDisposed && context.model.dirty && context.save());
    saving.catch(() => context.isDisposed || onRefusal());
  };
  context.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
  const saveIfHidden = () => document.hidden && save();
  document.addEventListener("visibilitychange", saveIfHidden);
  context.disposed.connect(() => document.removeEventListener("visibilitychange", saveIfHidden));
}
