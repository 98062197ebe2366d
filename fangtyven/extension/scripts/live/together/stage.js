// A round as the whole class sees it: on the projector, and on the teacher's page.
import { element } from "../../dom.js";
import { say } from "../facts.js";
import { Ballot } from "./ballot.js";
import { Chart } from "./chart.js";
import { follow, imageOf, write } from "./follow.js";

const SMALLEST = 0.6; // of the usual type

export class Stage {
  #title = element("h2");
  #remark = element("p", { className: "together-remark" });
  #ballot = new Ballot();
  #chart = new Chart();
  #about = element("div", { className: "pool-about" });
  #pool = element("div", { className: "pool" }, this.#about, this.#chart.node);
  node = element("div", { className: "together together-stage", hidden: true }, element("header", {}, this.#title, this.#remark), this.#ballot.node, this.#pool);
  /** @type {unknown} */
  #sheet = null;

  /** @param {import("../line.js").Line} line */
  constructor(line) {
    const vote = follow(line, "vote", (/** @type {import("./voting.js").Now | null} */ now) => {
      if (now) {
        const n = now.state.voted ?? 0;
        this.#ballot.show(now.state, now.sheet);
        write(this.#remark, say("projector.voted", { n, of: Math.max(n, line.news.get("roll")?.online ?? 0) }));
      }
      this.#show(this.#ballot.node, now?.sheet);
    });
    line.listen("roll", vote);
    follow(line, "dice", (/** @type {{state: any, sheet: import("./chart.js").Sheet} | null} */ now) => {
      if (now) {
        const { state, sheet } = now;
        if (sheet !== this.#sheet) this.#about.replaceChildren(element("p", {}, sheet.story), sheet.picture && imageOf(sheet.picture));
        this.#chart.show(state.chart.picture, state.step ? sheet.frames : "");
        write(this.#remark, state.chart.text);
      }
      this.#show(this.#pool, now?.sheet);
    });
    new ResizeObserver(() => this.#fit()).observe(this.node);
  }

  /**
   * @param {HTMLElement} part
   * @param {{title: string}} [sheet]
   */
  #show(part, sheet) {
    part.hidden = !sheet;
    this.node.hidden = Boolean(this.#ballot.node.hidden && this.#pool.hidden);
    if (!sheet) return;
    this.#sheet = sheet;
    write(this.#title, sheet.title);
    this.#fit();
  }

  // Nobody scrolls a projector, so a long text gets smaller type.
  #fit() {
    for (let scale = 1; scale > SMALLEST; scale -= 0.04) {
      this.node.style.setProperty("--scale", String(scale));
      if (this.node.scrollHeight <= this.node.clientHeight) break;
    }
  }
}
