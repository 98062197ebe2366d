// Between pupil mode and the ordinary view. While pupil mode is on, JupyterLab is kept quiet behind it.
import { button } from "../dom.js";

/**
 * @param {import("./mode.js").PupilMode} mode
 * @param {{app: any, documents: any, notebooks: any, router: any, Dialog: any, Widget: any}} lab
 */
export function addSwitch(mode, { app, documents, notebooks, router, Dialog, Widget }) {
  /** @param {import("./address.js").Place} place */
  const openInLab = async ({ name, lang }) => {
    const page = mode.kit.page(name ?? "notebooks/start");
    await app.restored;
    await app.commands.execute("docmanager:open", { path: mode.kit.root + page?.paths[lang] });
  };
  const toLab = async () => {
    await mode.save();
    if (mode.view?.notebook.hasDrafts) return; // a notice says so; they would later undo what is typed there
    mode.memory.set("chosen", false);
    await mode.leave();
    await openInLab(mode.place);
  };
  const toPupilMode = async () => {
    const place = mode.kit.findFile(notebooks.currentWidget?.context.path ?? "");
    for (const panel of notebooks.filter((/** @type {any} */ { context }) => mode.kit.findFile(context.path))) {
      if (panel.context.model.dirty) await panel.context.save();
      await panel.sessionContext.shutdown();
      panel.dispose();
    }
    mode.memory.set("chosen", true);
    await mode.go(place ?? { lang: mode.lang });
  };
  mode.menu.push({ key: "to_jupyter", act: toLab });
  const node = button(mode.say("to_pupil"), toPupilMode, "pupil-switch");
  app.shell.add(Object.assign(new Widget({ node }), { id: "pupil-switch" }), "top", { rank: 900 });
  if (mode.asked && !mode.isChosen) openInLab(mode.asked);

  // In a class, pupil mode's Python also carries the work that a notebook's own has saved.
  /** @param {any} panel */
  const follow = ({ sessionContext }) =>
    sessionContext.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => status === "idle" && mode.member?.lookAround());
  notebooks.forEach(follow);
  notebooks.widgetAdded.connect((/** @type {unknown} */ _, /** @type {any} */ panel) => follow(panel));

  // A kit's notebook must not open behind the page as well: it would start a Python, and be saved twice.
  let restored = false;
  const open = documents.openOrReveal.bind(documents);
  documents.openOrReveal = (/** @type {string} */ path, /** @type {string} */ way = "default", /** @type {any[]} */ ...rest) => {
    const place = mode.isChosen && ["default", "Notebook"].includes(way) && mode.kit.findFile(path);
    if (!place) return open(path, way, ...rest);
    if (restored && !mode.isOn) mode.go(place); // else it is JupyterLab that asks, and not the user
  };
  app.restored.then(() => {
    restored = true;
    mode.showAddress();
  });
  // The address and the title are pupil mode's, or a reload would end up in JupyterLab's file list.
  const navigate = router.navigate.bind(router);
  router.navigate = (/** @type {string} */ path, /** @type {any} */ how) => (mode.isOn && !how?.hard) || navigate(path, how);
  app.shell.currentPathChanged.connect(() => setTimeout(() => mode.showAddress()));

  // Its dialogs are in English, take the keyboard, and are about things that pupil mode sees to itself.
  Dialog.tracker.widgetAdded.connect((/** @type {unknown} */ _, /** @type {any} */ dialog) => {
    if (mode.isOn) setTimeout(() => dialog.reject());
  });
  const { commands } = app;
  const shortcut = commands.processKeydownEvent.bind(commands);
  commands.processKeydownEvent = (/** @type {KeyboardEvent} */ event) => mode.isOn || shortcut(event);
  addEventListener("contextmenu", (event) => mode.isOn && event.stopPropagation(), true);

  const hideOrShow = () => {
    app.shell.setHidden(mode.isOn);
    if (!mode.isOn) app.shell.fit();
  };
  mode.addEventListener("switch", hideOrShow);
  hideOrShow();
}
