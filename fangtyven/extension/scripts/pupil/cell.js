// A code cell: its output, and unless it runs itself, its editor and the Run button.
import { button, element } from "../dom.js";
import { keyRow } from "../keys.js";
import { exerciseOf } from "./edition.js";
import { makeEditor } from "./editor.js";
import { waiting } from "./waiting.js";

const STOP_AFTER_MS = 1200; // so that the second half of a double click is no Stop
const GRACE_MS = 4000; // for a cell that is left while it runs: a verdict is saved by then

export class CodeCell {
  /** @type {any} */
  editor = null;
  /** @type {any} */
  #output = null;
  /** @type {any} The kernel's future, or true while Python is waited for. */
  #running = null;
  #stopped = false;

  /**
   * @param {HTMLElement} parent It must be in the document.
   * @param {import("./steps.js").Part} part
   * @param {import("./page.js").PageView} view
   */
  constructor(parent, { cell, original, auto }, view) {
    this.id = cell.id;
    this.auto = auto;
    this.original = original;
    this.view = view;
    this.result = element("div", { className: "pupil-result" });
    this.node = element("div", { className: auto ? "pupil-cell pupil-auto" : "pupil-cell" }, this.result);
    this.runButton = button(view.kit.say("run"), () => this.#pressed(), "pupil-run");
    parent.append(this.node);
    if (!auto) this.#addEditor(cell.source);
  }

  /** @param {string} source */
  #addEditor(source) {
    const { jupyter, kit, notebook } = this.view;
    const host = element("div", { className: "pupil-code", tabIndex: -1 });
    // The way out of the editor must not lead back into it.
    host.onfocus = () => this.runButton.focus();
    const again = button(kit.say("as_it_was"), () => this.editor.model.sharedModel.setSource(this.original), "pupil-again");
    this.result.before(element("div", { className: "pupil-coding" }, host, this.runButton), again);
    this.result.ariaLive = "polite";
    this.editor = makeEditor(host, source, jupyter, kit, () => this.run());
    again.before(keyRow(this.editor, kit.aids.keys, { ...kit.aids.speech.code, ...kit.aids.speech.signs }));
    const changed = () => {
      // An exercise has the tutor's own button for this.
      again.hidden = this.original === undefined || this.source === this.original || Boolean(exerciseOf(this));
    };
    changed();
    if (notebook.stamp && exerciseOf(this)) this.#waitForWho();
    this.editor.model.sharedModel.changed.connect(() => {
      changed();
      notebook.write(this.id, this.source);
    });
  }

  // The answer may be the last pupil's. What is typed before Python has asked would be kept as theirs.
  async #waitForWho() {
    const { kit, python } = this.view;
    if (python.isReady) return;
    const note = waiting(kit.say("waking"));
    this.result.append(note);
    this.editor.setOption("readOnly", true);
    await python.whenReady();
    note.remove();
    if (!this.editor.isDisposed) this.editor.setOption("readOnly", false);
  }

  /** @returns {string} */
  get source() {
    return this.editor ? this.editor.model.sharedModel.getSource() : (this.original ?? "");
  }

  /**
   * Shows text that came from elsewhere: another tab, or another pupil's saved answer.
   * @param {string} source
   */
  replace(source) {
    if (!this.editor || source === this.source) return;
    this.editor.model.sharedModel.setSource(source);
    this.editor.model.sharedModel.clearUndoHistory(); // or undo would bring the other pupil's code back
    this.clear();
  }

  #pressed() {
    if (this.runButton.classList.contains("pupil-stop")) this.stop();
    else this.run();
  }

  stop() {
    this.#stopped = true;
    this.view.python.stop(this.#running);
  }

  // With its Stop out of sight, a loop must not hold up what is shown next.
  leave() {
    const future = this.#running;
    if (!this.auto && future?.msg) setTimeout(() => this.node.offsetParent || this.view.python.stop(future), GRACE_MS);
  }

  async run() {
    if (this.#running) return;
    const { jupyter, kit, page, python } = this.view;
    const ticket = (this.#running = { waiting: true });
    this.#stopped = false;
    this.node.ariaBusy = "true";
    this.result.style.minHeight = this.auto ? "" : `${this.result.offsetHeight}px`; // so that the page stays put
    this.#empty();
    if (this.auto) this.result.append(waiting(kit.say("coming", { title: page.title }), this.view.emblem()));
    else if (!python.isReady) this.result.append(waiting(kit.say("waking")));
    await python.whenReady();
    if (this.#running !== ticket) return;

    const model = new jupyter.OutputAreaModel({ trusted: true });
    this.#output = new jupyter.OutputArea({ model, rendermime: python.rendermime });
    jupyter.Widget.attach(this.#output, this.result);
    const future = python.run(this.source, this.id);
    this.#output.future = this.#running = future;
    if (!this.node.offsetParent) this.leave();
    const timer = setTimeout(() => this.#running === future && this.#offerStop(true), STOP_AFTER_MS);
    const reply = await future.done.catch(() => {}); // a Python that is lost is seen to by `lost`
    clearTimeout(timer);
    if (this.#running !== future) return;
    this.#rest();
    this.node.classList.add("pupil-has-run");
    if (reply?.content.status === "ok") this.node.classList.add("pupil-has-worked");
    if (!this.auto || !model.length) this.result.querySelector(".pupil-waiting")?.remove();
    this.view.hasRun(this);
  }

  /** @param {boolean} stop */
  #offerStop(stop) {
    this.runButton.textContent = this.view.kit.say(stop ? "stop" : "run");
    this.runButton.classList.toggle("pupil-stop", stop);
  }

  #rest() {
    this.#running = null;
    this.node.ariaBusy = "false";
    this.#offerStop(false);
  }

  #empty() {
    this.#output?.dispose();
    this.#output = null;
    this.result.replaceChildren();
  }

  clear() {
    this.#rest();
    this.#empty();
    this.result.style.minHeight = "";
  }

  // Python is gone, and with it whatever this cell showed.
  lost() {
    const interrupted = this.#running && !this.auto;
    this.clear();
    const key = this.#stopped ? "stopped" : "started_anew";
    if (interrupted) this.result.append(element("p", { className: "pupil-remark" }, this.view.kit.say(key)));
  }

  dispose() {
    this.leave();
    this.clear();
    this.editor?.dispose();
  }
}
