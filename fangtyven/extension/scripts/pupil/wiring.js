// What the page does when its Python comes, goes or has news, and what the desk may do to the page.
import { Desk } from "../desk.js";
import { notify, withdraw } from "../notices.js";
import { Python } from "./python.js";
import { loading } from "./waiting.js";

/** @typedef {import("./mode.js").PupilMode} PupilMode */

/**
 * @param {PupilMode} mode
 * @param {import("./jupyter.js").Jupyter} jupyter
 */
export function startPython(mode, jupyter) {
  loading(0.2);
  const python = new Python(jupyter, mode.kit, mode.base, {
    loading,
    ready() {
      loading(0.9);
      withdraw("no_python");
      mode.dispatchEvent(new Event("python")); // first, or the desk would ask one who has just joined a class
      mode.desk = new Desk(python.session, cellsAtTheDesk(mode, python));
    },
    lost() {
      loading(0);
      mode.desk = null;
      mode.view?.lost();
    },
    unreachable: () => document.getElementById("ft-no_python") || notify("no_python", mode.say("no_python"), {}),
    standing(word) {
      if (mode.member?.isAheadOf(word)) return;
      mode.standing.hear(word);
      mode.member?.follow(word);
      mode.showStanding();
    },
  });
  return python;
}

/**
 * @param {PupilMode} mode
 * @param {Python} python
 * @returns {import("../desk.js").Cells}
 */
function cellsAtTheDesk(mode, python) {
  return {
    kernel: () => python.session?.kernel,
    notebook: () => mode.isOn && (mode.view?.notebook ?? mode), // the home page has no cells, but may ask for a name
    report() {
      const { cells = [], stamp = "", page } = mode.view?.notebook ?? {};
      const code = cells.filter((cell) => cell.cell_type === "code");
      const saves = Object.keys(page?.tasks ?? {}).length > 0 || Boolean(mode.member?.seat); // a class gets the games too
      return { stamp, saves, sources: Object.fromEntries(code.map(({ id, source }) => [id, source])) };
    },
    turn({ stamp, cells }) {
      mode.view?.replace(cells);
      mode.view?.notebook.sign(stamp);
    },
    changed: () => python.askStanding(),
  };
}
