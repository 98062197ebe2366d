// Looking after the open notebook: its saving, its dead widgets, and a fresh copy of it.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const SAVE_AFTER_MS = 500;

export async function openNotebook(app) {
  while (!app.shell.currentWidget?.sessionContext) await new Promise((resolve) => setTimeout(resolve, 50));
  const panel = app.shell.currentWidget;
  await panel.context.ready;
  return panel;
}

// The kernel that they belonged to went with the last page, so they could only show an error.
export function clearDeadWidgets({ model }) {
  const { dirty } = model;
  for (const cell of model.cells) {
    if (cell.outputs?.toJSON().some((output) => output.data?.[WIDGET])) cell.clearExecution();
  }
  model.dirty = dirty;
}

// Jupyter's own timer would lose what was typed in the last minutes before a tablet drops the tab.
export function saveOnChange({ context }, onFailure) {
  let timer;
  let saving = Promise.resolve(); // two saves at once would each take the other for a stranger's
  const save = () => {
    // One failure ends all later tries, since each would bring up Jupyter's error box.
    saving = saving.then(() => context.model.dirty && context.save());
    saving.catch(onFailure);
  };
  context.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

// A stored copy hides the site's own, also after the site has been updated.
export function isOld({ context }, editions) {
  const newest = editions[context.path];
  return Boolean(newest) && context.model.getMetadata("fangtyven_edition") !== newest;
}

// Keep the pupil's copy under another name, so that the site's own shows again.
export async function startAfresh({ context }, drive, oldWord) {
  await context.save();
  const { path } = context;
  const name = (number) => path.replace(/\.ipynb$/, ` (${oldWord} ${number}).ipynb`);
  let number = 1;
  while (await drive.about(name(number))) number++;
  await drive.write(name(number), await drive.read(path));
  await drive.write(path, null);
  location.reload();
}
