// Keeps a notebook's cells to the pupil who is working. The kernel decides: see tutor/link.py.
import { ask } from "./question.js";

const TARGET = "fangtyven.desk";
const STAMP = "fangtyven_pupil";
const OURS = /%\s*exercise|my_page/i;
const WIDGET = "application/vnd.jupyter.widget-view+json";
const EVERY_MS = 2000;

/**
 * @typedef {{stamp: string, cells: Record<string, string>, withPanel: string[]}} Turn
 * @typedef {{stir?: true, ask?: import("./question.js").Question, turn?: Turn}} Reply
 */

export class Desk {
  /** @type {any} The line to the kernel. */
  #line = null;
  /** @type {Record<string, string> | null} The cells of the report that awaits its reply. */
  #reported = null;
  #again = false; // whether another report must follow that one
  /** @type {object | null} Who is working, if the pupil has said so and it has not been reported. */
  #answer = null;
  #lastStir = -Infinity;
  #asked = false; // a question that was closed is not put again; the panels under the cells still ask

  /** @param {any} panel A notebook. */
  constructor(panel) {
    this.panel = panel;
    const { sessionContext, context } = panel;
    const connect = () => this.#line || this.#report();
    sessionContext.kernelChanged.connect(() => this.#hangUp());
    sessionContext.connectionStatusChanged.connect(() => {
      this.#hangUp(); // a reply may have been lost
      connect();
    });
    sessionContext.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
      if (status.endsWith("starting") || status === "dead") this.#hangUp();
      if (status === "idle") connect();
    });
    context.ready.then(connect);
  }

  // A sign of life.
  stir() {
    if (performance.now() - this.#lastStir < EVERY_MS || this.#reported) return;
    this.#lastStir = performance.now();
    this.#report();
  }

  /** @returns {any[]} */
  get #cells() {
    return [...this.panel.model.cells].filter((cell) => cell.type === "code");
  }

  #hangUp() {
    if (this.#line) this.#line.onMsg = () => {};
    this.#line = this.#reported = null;
  }

  #report() {
    const { context, sessionContext, model, isVisible } = this.panel;
    const kernel = sessionContext.session?.kernel;
    if (!isVisible || document.hidden || !context.isReady || kernel?.connectionStatus !== "connected") return;
    this.#again = Boolean(this.#reported);
    if (this.#again) return;
    /** @type {[string, string][]} */
    const sources = this.#cells.map((cell) => [cell.id, cell.sharedModel.getSource()]);
    const ours = sources.filter(([, source]) => OURS.test(source));
    if (!ours.length) return;
    if (!this.#line) {
      this.#line = kernel.createComm(TARGET);
      this.#line.commsOverSubshells = "disabled"; // in turn with the cells, and not on a thread beside them
      this.#line.onMsg = (/** @type {{content: {data: Reply}}} */ message) => this.#heard(message.content.data);
      this.#line.open({});
    }
    if (this.#line.isDisposed) return; // a kernel that does not have the tutor
    this.#reported = Object.fromEntries(ours);
    this.#line.send({ ...this.#answer, stamp: String(model.getMetadata(STAMP) ?? ""), cells: this.#reported });
    this.#answer = null;
  }

  /** @param {Reply} reply */
  #heard(reply) {
    if (reply.stir) return this.#report();
    if (reply.turn) this.#turn(reply.turn, this.#reported ?? {});
    this.#reported = null;
    if (reply.ask && (!this.#asked || reply.ask.trouble)) this.#ask(reply.ask);
    this.#asked = Boolean(reply.ask);
    if (this.#again || reply.turn) this.#report(); // after a turn, so that the kernel knows how it went
  }

  /** @param {import("./question.js").Question} question */
  async #ask(question) {
    this.#answer = await ask(question);
    this.#report();
  }

  /**
   * @param {Turn} turn
   * @param {Record<string, string>} reported
   */
  #turn({ stamp, cells, withPanel }, reported) {
    const changing = this.#cells.filter((cell) => Object.hasOwn(cells, cell.id));
    // What has been typed since the report is saved nowhere yet.
    if (changing.some((cell) => cell.sharedModel.getSource() !== reported[cell.id])) return;
    for (const { id, sharedModel, outputs } of changing) {
      sharedModel.setSource(cells[id]);
      sharedModel.clearUndoHistory(); // or undo would bring the other pupil's code back
      // The verdict was on the other code. A living panel follows the pupil by itself.
      for (let index = outputs.length - 1; index >= 0; index--) {
        if (!(withPanel.includes(id) && outputs.get(index).data[WIDGET])) outputs.remove(index);
      }
    }
    this.panel.model.setMetadata(STAMP, stamp);
  }
}
