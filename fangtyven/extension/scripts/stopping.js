// A Stop button in the ordinary view, whose own is small and says nothing. Pupil mode has its own.
import { notify, withdraw } from "./notices.js";
import { PATIENCE_MS, pause } from "./pupil/python.js";

const KIT_FOLDER = /(?:^|\/)(?:notebooks|exercises)\/([^/]+)\/[^/]+$/;
const TICK_MS = 500;
const OFFER_AFTER = 5; // ticks

/**
 * @param {any} notebooks JupyterLab's tracker.
 * @param {import("./pupil/mode.js").PupilMode} mode
 */
export function offerStop(notebooks, mode) {
  let ticks = 0;
  setInterval(async () => {
    const panel = notebooks.currentWidget;
    const folder = KIT_FOLDER.exec(panel?.context.path ?? "")?.[1] ?? "";
    // On the site, Jupyter's own button stops nothing, so there every notebook gets this one.
    const lang = Object.hasOwn(mode.kit.languages, folder) ? folder : mode.kit.onSite && mode.lang;
    if (mode.isOn || !panel?.isVisible || !lang || !running(panel).length) {
      ticks = 0;
      return withdraw("running");
    }
    // A cell that waits for Python to start is not yet to be stopped.
    if ((ticks || panel.sessionContext.session?.kernel?.status === "busy") && ++ticks === OFFER_AFTER) {
      const kit = (await mode.fetchKit(lang)) ?? mode.kit;
      notify("running", kit.say("running"), { [kit.say("stop")]: () => stop(panel, kit) });
    }
  }, TICK_MS);
}

/** @type {(panel: any) => any[]} */
const running = (panel) => [...panel.model.cells].filter((cell) => cell.executionState === "running");

/**
 * Inside one long call, or a loop that catches every error, only a new Python helps.
 * @param {any} panel
 * @param {import("./pupil/kit.js").Kit} kit
 */
async function stop(panel, kit) {
  const { sessionContext } = panel;
  const [cell] = running(panel);
  let over = !cell;
  const ended = () => (over ||= cell.executionState !== "running");
  cell?.stateChanged.connect(ended);
  sessionContext.session?.kernel?.interrupt().catch(console.warn);
  await pause(PATIENCE_MS);
  cell?.stateChanged.disconnect(ended);
  if (ended()) return;
  notify("started_anew", kit.say("started_anew"), { [kit.say("close")]: () => {} });
  await sessionContext.restartKernel();
}
