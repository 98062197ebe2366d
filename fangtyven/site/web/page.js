// Runs on every Jupyter page of the site, before JupyterLite, and joins the other scripts up.
import { Bar } from "./bar.js";
import { canStore, Drive, parentOf } from "./drive.js";
import { clearDeadWidgets, isOld, openNotebook, saveOnChange } from "./notebook.js";
import { importPart, ROOT } from "./parts.js";
import { Sync } from "./sync.js";
import { Work } from "./work.js";

const STUCK_AFTER_MS = 15_000;

const openPath = () => new URLSearchParams(location.search).get("path") ?? "";

// Hosts let a browser keep files for hours, which after an update would mix two builds.
function checkEachFetch(site) {
  const realFetch = window.fetch;
  window.fetch = async (resource, options) => {
    const { href } = new URL(resource.url ?? resource, location.href);
    const name = href.startsWith(ROOT.href) ? href.slice(ROOT.href.length) : "";
    if (name.startsWith("api/contents/") && !site.files.includes(decodeURIComponent(name))) {
      return Response.json({ content: [] }); // a pupil's own folder: saving must not wait for the network
    }
    return realFetch(resource, name ? { ...options, cache: "no-cache" } : options);
  };
}

// JupyterLite gives no hold on the kernel's worker, so we listen to each worker that is made.
function listenToKernels(onMessage) {
  // On a host that isolates its pages, the kernel would use JupyterLite's own file system instead.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener("message", ({ data }) => data?.fangtyven && onMessage(this, data.fangtyven));
    }

    terminate() {
      onMessage(this, { type: "ended" });
      super.terminate();
    }
  };
}

// The stop button cannot end a loop in the browser. A restart can.
function offerRestart({ sessionContext }, bar) {
  let timer;
  sessionContext.statusChanged.connect((_, status) => {
    clearTimeout(timer);
    bar.withdraw("stuck");
    if (status !== "busy" || bar.status.dataset.state !== "ready") return;
    const restart = () => sessionContext.restartKernel();
    timer = setTimeout(() => bar.notify("stuck", { restart }), STUCK_AFTER_MS);
  });
}

async function jupyter() {
  while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 20));
  await window.jupyterapp.started;
  return window.jupyterapp;
}

// JupyterLite starts when this returns.
export async function start(site) {
  // Jupyter's largest script, in a quarter of the size. Should this fail, Jupyter fetches the usual one.
  await importPart(site.python.parts.jupyter).catch(console.warn);
  checkEachFetch(site);
  addOurs(site);
}

async function addOurs(site) {
  const lang = openPath().split("/").find((part) => part in site.words.home) ?? site.lang;
  const say = (key, facts = {}) => site.words[key][lang].replace(/{(\w+)}/g, (_, name) => facts[name]);
  const bar = new Bar(say, lang);
  const warn = () => bar.notify("not_stored", { download: () => work.download() });
  const started = jupyter().then((app) => {
    const drive = new Drive(app.serviceManager.contents);
    const onTrouble = (trouble) => (trouble ? warn() : work.stored && bar.withdraw("not_stored"));
    return { app, drive, sync: new Sync(drive, ROOT.href, onTrouble) };
  });

  listenToKernels(async (worker, { type, path, content }) => {
    const { sync } = await started;
    if (type === "file") return sync.store(worker, path, content);
    if (type === "ended") return sync.remove(worker);
    bar.showStatus(type);
    if (type === "failed") bar.notify("no_python", { reload: () => location.reload() });
    if (type === "starting") {
      await sync.add(worker);
      const settings = { type: "settings", python: site.python, folder: parentOf(openPath()), lang };
      worker.postMessage({ fangtyven: settings });
    }
  });

  const { app, drive, sync } = await started;
  const work = new Work(site, bar, drive, sync);
  bar.attach(new URL(`${lang}.html`, ROOT), () => work.show());
  work.stored = await canStore();
  if (!work.stored) warn();
  addEventListener("beforeunload", (event) => (sync.unsaved.size || !work.stored) && event.preventDefault());
  if (document.body.dataset.notebook !== "notebooks") return;

  const notebook = (work.notebook = await openNotebook(app));
  clearDeadWidgets(notebook);
  saveOnChange(notebook, () => {
    work.stored = false;
    warn();
  });
  offerRestart(notebook, bar);
  if (isOld(notebook, site.editions)) bar.notify("updated", { get_new: () => work.startAfresh() });
}
