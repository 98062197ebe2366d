// A notebook, shown one step at a time.
import { element } from "../dom.js";
import { CodeCell } from "./cell.js";
import { isTagged } from "./edition.js";
import { emblemOf, medalOf } from "./home.js";
import { prose } from "./prose.js";
import { stepsOf } from "./steps.js";

const LEAST_ROOM = 380; // px. On a lower screen than this, the page scrolls.

export class PageView {
  node = element("div", { className: "pupil-steps" });
  at = 0;
  /** @type {Map<number, {section: HTMLElement, cells: CodeCell[]}>} A step is drawn when first shown. */
  #drawn = new Map();
  #disposed = false;

  /**
   * @param {import("./notebook.js").Notebook} notebook
   * @param {import("./jupyter.js").Jupyter} jupyter
   * @param {import("./python.js").Python} python
   * @param {import("./standing.js").Standing} standing
   */
  constructor(notebook, jupyter, python, standing) {
    this.notebook = notebook;
    this.jupyter = jupyter;
    this.python = python;
    this.standing = standing;
    this.kit = notebook.kit;
    this.page = notebook.page;
    this.steps = stepsOf(notebook.cells, this.page);
    this.medal = medalOf(this.page, this.kit);
  }

  get cells() {
    return [...this.#drawn.values()].flatMap(({ cells }) => cells);
  }

  // A page that is one screen and nothing else, as the game is.
  get isBare() {
    return this.steps.length === 1 && this.steps[0].parts.every((part) => part.auto);
  }

  emblem() {
    return emblemOf(this.page, this.kit);
  }

  /** @param {Node} part Of an output. */
  editorAbove(part) {
    return this.cells.find((cell) => cell.node.contains(part))?.editor;
  }

  /** @param {number} index */
  async show(index) {
    const at = (this.at = Math.max(0, Math.min(Math.floor(index), this.steps.length - 1)));
    const { parts } = this.steps[at];
    const isCode = (/** @type {import("./steps.js").Part} */ part) => part.cell.cell_type === "code";
    const texts = this.#drawn.has(at) ? [] : await Promise.all(parts.map((part) => isCode(part) || prose(part.cell.source, this)));
    if (at !== this.at || this.#disposed) return;
    for (const cell of this.cells) cell.leave();
    for (const [each, { section }] of this.#drawn) section.hidden = each !== at;
    if (!this.#drawn.has(at)) this.#draw(at, texts);
    this.node.parentElement?.scrollTo(0, 0);
    this.#drawn.get(at)?.section.focus({ preventScroll: true });
    this.showStanding();
    this.#runUnasked();
  }

  /**
   * A step is its task, then the work, and then a remark on that.
   * @param {number} at
   * @param {(HTMLElement | true)[]} texts
   */
  #draw(at, texts) {
    const { parts } = this.steps[at];
    const [task, work, after] = ["task", "work", "after"].map((name) => element("div", { className: `pupil-${name}` }));
    const section = element("section", { className: "pupil-step", tabIndex: -1 }, task, work, after);
    this.node.append(section);
    const toRun = parts.findIndex((part, index) => texts[index] === true && !part.auto);
    const [first, last] = [toRun < 0 ? texts.indexOf(true) : toRun, texts.lastIndexOf(true)];
    /** @type {CodeCell[]} */
    const cells = [];
    for (const [index, text] of texts.entries()) {
      const names = isTagged(parts[index].cell, "names"); // what the code's English names mean
      const place = first < 0 || (index < first && !names) ? task : index > last ? after : work;
      if (text !== true) text.classList.toggle("pupil-names", names);
      // The notebook may have been read again, or turned to another pupil, since it was cut into steps.
      const cell = this.notebook.cells.find(({ id }) => id === parts[index].cell.id) ?? parts[index].cell;
      if (text === true) cells.push(new CodeCell(place, { ...parts[index], cell }, this));
      else if (text.textContent?.trim() || text.querySelector("img")) place.append(text);
    }
    section.dataset.kind = cells.some((cell) => !cell.auto) ? "coding" : cells.length ? "screen" : "reading";
    if (this.medal && at === this.steps.length - 1) section.append(this.medal);
    this.#drawn.set(at, { section, cells });
  }

  #runUnasked() {
    this.fit();
    for (const cell of this.#drawn.get(this.at)?.cells ?? []) if (cell.auto) cell.run();
  }

  // Tells the screens how high they may be.
  fit() {
    const section = this.#drawn.get(this.at)?.section;
    const [main, work] = [this.node.parentElement, section?.querySelector(".pupil-work")];
    if (!section || !work || !main) return;
    const above = work.getBoundingClientRect().top - main.getBoundingClientRect().top + main.scrollTop;
    const below = parseFloat(getComputedStyle(section).paddingBottom);
    const room = Math.min(main.clientHeight, innerHeight) - above - below;
    section.style.setProperty("--ft-room", `${Math.max(Math.floor(room), LEAST_ROOM)}px`);
  }

  showStanding() {
    if (this.medal) this.medal.hidden = !this.standing.hasBadge(this.page);
    for (const [at, { section, cells }] of this.#drawn) {
      const { tasks } = this.steps[at];
      const ran = cells.every((cell) => cell.auto || cell.node.classList.contains("pupil-has-worked"));
      section.classList.toggle("pupil-done", tasks.length ? tasks.every((task) => this.standing.has(task)) : ran);
    }
  }

  /** @param {CodeCell} cell */
  hasRun(cell) {
    this.showStanding();
    if (cell.auto) return;
    this.python.askStanding();
    // On a low screen the answer may lie below the edge. The code stays in sight if both can.
    const main = /** @type {HTMLElement} */ (this.node.parentElement);
    const hidden = cell.result.getBoundingClientRect().top + 160 - Math.min(main.getBoundingClientRect().bottom, innerHeight);
    if (hidden > 0) {
      cell.result.style.minHeight = "160px";
      for (const scroller of [main, main.parentElement]) scroller?.scrollBy(0, hidden);
    }
  }

  /** @param {Record<string, string>} sources By the cells' ids. */
  replace(sources) {
    for (const [id, source] of Object.entries(sources)) this.notebook.write(id, source);
    this.#follow();
  }

  // Another tab may have written to the file.
  async reread() {
    await this.notebook.read();
    if (!this.#disposed) this.#follow();
  }

  #follow() {
    for (const cell of this.cells) cell.replace(this.notebook.cells.find(({ id }) => id === cell.id)?.source ?? cell.source);
  }

  lost() {
    for (const cell of this.cells) cell.lost();
    this.#runUnasked();
  }

  dispose() {
    this.#disposed = true;
    for (const cell of this.cells) cell.dispose();
    this.node.remove();
    return this.notebook.save();
  }
}
