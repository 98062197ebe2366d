// A question with its picture and its options, and later the class's votes and the answer. See live/ballots.py.
import { button, element } from "../../dom.js";
import { GUESS, imageOf, write } from "./follow.js";

/**
 * @typedef {import("./follow.js").Round & {voted?: number, counts?: Record<string, number>, mine?: string[]}} Vote
 * @typedef {{id: string, label: string, picture?: string, box?: number[]}} Option
 *
 * @typedef {object} Sheet
 * @property {"words" | "numbers" | "dice" | "pairs" | "squares"} look
 * @property {boolean} several
 * @property {Option[]} options
 * @property {string} title
 * @property {string} picture
 * @property {string[]} [facts]
 * @property {string} story
 * @property {string} question
 * @property {string[]} [right] This and the rest come with the answer.
 * @property {string} [answer]
 * @property {string} [why]
 * @property {string} [rule]
 */

const WIDE = 2.5; // a picture this many times as wide as it is high, such as one street, goes above the words

/** @type {(className: string, text?: string) => HTMLElement | string} */
const paragraph = (className, text) => (text ? element("p", { className }, text) : "");

export class Ballot {
  node = element("div", { className: "ballot" });
  /** @type {Sheet | null} */
  #sheet = null;
  /** @type {Map<string, {node: HTMLElement, count: HTMLElement}>} */
  #options = new Map();

  /** @param {(option: string) => void} [pick] Without it, it is only to be looked at. */
  constructor(pick) {
    this.pick = pick;
  }

  /**
   * @param {Vote} vote
   * @param {Sheet} sheet
   * @param {string[]} mine
   */
  show({ step, counts }, sheet, mine = []) {
    if (sheet !== this.#sheet) this.#build((this.#sheet = sheet));
    const most = Math.max(1, ...Object.values(counts ?? {}));
    this.node.classList.toggle("ballot-counted", step !== GUESS);
    for (const [id, { node, count }] of this.#options) {
      const votes = counts?.[id] ?? 0;
      node.style.setProperty("--share", String(votes / most));
      node.classList.toggle("ballot-none", !votes);
      write(count, counts ? String(votes) : "");
      if (this.pick) Object.assign(node, { ariaPressed: String(mine.includes(id)), ariaDisabled: String(step !== GUESS) });
    }
  }

  /** @param {Sheet} sheet */
  #build({ look, options, picture, facts = [], story, question, right, answer, why, rule }) {
    this.#options = new Map(options.map((option) => [option.id, this.#option(option, right)]));
    const choices = element("div", { className: `ballot-options ballot-${look}` }, ...[...this.#options.values()].map(({ node }) => node));
    const frame = element("div", { className: "ballot-frame" }, picture ? imageOf(picture) : "");
    const [, width, height] = /viewBox="\S+ \S+ (\d+) (\d+)"/.exec(picture)?.map(Number) ?? [0, 1, 1];
    frame.style.setProperty("--ratio", String(width / height));
    const isPicture = look === "squares" || look === "pairs";
    if (isPicture) frame.append(choices);
    else choices.classList.add("ft-answers"); // which are read aloud
    const left = element("div", { className: "ballot-left" }, element("div", { className: "ballot-picture" }, frame));
    left.append(element("p", { className: "ballot-facts" }, ...facts.map((fact) => element("span", {}, fact))));
    const beside = isPicture ? "" : choices;
    const halves = answer
      ? [element("div", {}, paragraph("ballot-asked", question), beside), element("div", { className: "ballot-answer ft-column" }, paragraph("ft-question", answer), paragraph("", why), paragraph("ballot-rule", rule))]
      : [element("div", {}, paragraph("", story), paragraph("ft-question", question)), beside];
    const side = element("div", { className: "ballot-side ft-column" }, ...halves);
    this.node.classList.toggle("ballot-wide", width / height > WIDE);
    this.node.classList.toggle("ballot-answered", Boolean(answer));
    this.node.replaceChildren(left, side);
  }

  /**
   * @param {Option} option
   * @param {string[]} right
   */
  #option({ id, label, picture, box }, right = []) {
    const { pick } = this;
    const node = pick ? button("", () => pick(id)) : element("div");
    const count = element("b", { ariaHidden: pick ? "true" : null });
    node.append(element("span", {}, picture ? imageOf(picture, label) : label), count);
    node.classList.toggle("ballot-right", right.includes(id));
    if (box) ["left", "top", "width", "height"].forEach((side, at) => node.style.setProperty(side, `${100 * box[at]}%`));
    return { node, count };
  }
}
