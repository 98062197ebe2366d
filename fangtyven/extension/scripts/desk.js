// Keeps a notebook's cells to the pupil who is working. The kernel decides: see tutor/link.py.
import { ask } from "./question.js";

export const STAMP = "fangtyven_pupil"; // in a notebook's metadata: whose answers it shows
const TARGET = "fangtyven.desk";
const OURS = /%\s*exercise|my_page/i;
const EVERY_MS = 2000;

/**
 * @typedef {{stamp: string, cells: Record<string, string>, withPanel: string[]}} Turn
 * @typedef {{stir?: true, ask?: import("./question.js").Question, turn?: Turn}} Reply
 *
 * @typedef {object} Cells A notebook, in either view.
 * @property {() => any} kernel
 * @property {() => unknown} notebook The one that is shown; nothing while it is out of sight.
 * @property {() => {stamp: string, sources: Record<string, string>, saves?: boolean}} report
 *   With `saves`, the page has work to save, so somebody must say who they are.
 * @property {(turn: Turn) => void} turn
 * @property {() => void} [changed] The pupil, or the pupil's work, may have changed.
 */

export class Desk {
  /** @type {any} The line to the kernel. */
  #line = null;
  /** @type {{notebook: unknown, cells: Record<string, string>} | null} The report that awaits its reply. */
  #reported = null;
  #again = false; // whether another report must follow that one
  /** @type {object | null} What the pupil has said or asked for, if that has not been reported. */
  #answer = null;
  #lastStir = -Infinity;
  #asked = false; // a question that was closed is not put again; the panels under the cells still ask

  /**
   * @param {any} session It signals what happens to the kernel.
   * @param {Cells} cells
   */
  constructor(session, cells) {
    this.cells = cells;
    const connect = () => this.#line || this.report();
    session.kernelChanged.connect(() => this.#hangUp());
    session.connectionStatusChanged.connect(() => {
      this.#hangUp(); // a reply may have been lost
      connect();
    });
    session.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
      if (status.endsWith("starting") || status === "dead") this.#hangUp();
      if (status === "idle") connect();
    });
    connect();
  }

  // A sign of life.
  stir() {
    if (performance.now() - this.#lastStir < EVERY_MS || this.#reported) return;
    this.#lastStir = performance.now();
    this.report();
  }

  askWho() {
    [this.#answer, this.#asked] = [{ who: true }, false];
    this.report();
  }

  #hangUp() {
    if (this.#line) this.#line.onMsg = () => {};
    this.#line = this.#reported = null;
  }

  report() {
    const [kernel, notebook] = [this.cells.kernel(), this.cells.notebook()];
    if (!notebook || document.hidden || kernel?.connectionStatus !== "connected") return;
    this.#again = Boolean(this.#reported);
    if (this.#again) return;
    const { stamp, sources, saves } = this.cells.report();
    const ours = Object.entries(sources).filter(([, source]) => OURS.test(source));
    if (!ours.length && saves === undefined) return;
    if (!this.#line) {
      this.#line = kernel.createComm(TARGET);
      this.#line.commsOverSubshells = "disabled"; // in turn with the cells, and not on a thread beside them
      this.#line.onMsg = (/** @type {{content: {data: Reply}}} */ message) => this.#heard(message.content.data);
      this.#line.open({});
    }
    if (this.#line.isDisposed) return; // a kernel that does not have the tutor
    this.#reported = { notebook, cells: Object.fromEntries(ours) };
    this.#line.send({ ...this.#answer, stamp, saves, cells: this.#reported.cells });
    if (this.#answer) this.cells.changed?.();
    this.#answer = null;
  }

  /** @param {Reply} reply */
  #heard(reply) {
    if (reply.stir || (reply.ask && !this.#asked)) this.cells.changed?.();
    if (reply.stir) return this.report();
    if (reply.turn && this.#stillHolds(reply.turn)) this.cells.turn(reply.turn);
    this.#reported = null;
    if (reply.ask && (!this.#asked || reply.ask.trouble)) this.#ask(reply.ask);
    this.#asked = Boolean(reply.ask);
    if (this.#again || reply.turn) this.report(); // after a turn, so that the kernel knows how it went
  }

  /** @param {import("./question.js").Question} question */
  async #ask(question) {
    if (document.querySelector(".ft-who-now, .class-door")) return;
    this.#answer = await ask(question);
    this.report();
  }

  /**
   * What has been typed since the report is saved nowhere yet.
   * @param {Turn} turn
   */
  #stillHolds({ cells }) {
    const [then, now] = [this.#reported, this.cells.report().sources];
    return then?.notebook === this.cells.notebook() && Object.keys(cells).every((id) => now[id] === then?.cells[id]);
  }
}
