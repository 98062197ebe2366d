// The teacher's buttons for votes and dice. They are the same on the teacher's page and on the projector.
import { button, element } from "../../dom.js";
import { showDialog } from "../../notices.js";
import { say } from "../facts.js";
import { ANSWER, GUESS, SPREAD } from "./follow.js";

/** @typedef {[name: string, text: string]} Entry */

export class Controls {
  node = element("div", { className: "together-controls" });
  // It stays in its place, and keeps the focus, from step to step.
  main = button("", () => {}, "ft-main");
  #others = element("span");
  /** @type {[title: string, entries: Entry[]][]} */
  #questions = [];
  /** @type {Entry[]} */
  #experiments = [];
  #drawn = "";

  /**
   * @param {import("../line.js").Line} line
   * @param {(action: string, facts: object) => unknown} act
   */
  constructor(line, act) {
    this.line = line;
    this.act = act;
    this.node.hidden = true;
    this.node.append(this.#others, this.main);
    // The second tap of a double one would show the answer too soon.
    this.main.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
    line.listen(null, () => this.#draw());
    line.addEventListener("change", () => this.#fetch());
  }

  // Whoever may not lead is refused, and sees no buttons.
  async #fetch() {
    if (!this.line.welcome || !this.node.hidden) return;
    const lists = await Promise.all(["vote.list", "dice.list"].map((action) => this.line.ask(action))).catch(() => null);
    if (!lists) return;
    [this.#questions, this.#experiments] = lists;
    [this.node.hidden, this.#drawn] = [false, ""];
    this.#draw();
  }

  #draw() {
    const [vote, dice] = ["vote", "dice"].map((topic) => this.line.news.get(topic));
    const moment = JSON.stringify([vote?.round, vote?.step, dice?.round, dice?.step]);
    if (moment === this.#drawn) return;
    this.#drawn = moment;
    /** @type {(topic: string, step: number) => () => unknown} */
    const stepTo = (topic, step) => () => this.act(`${topic}.step`, { round: (vote ?? dice).round, step });
    /** @type {[key: string, act: () => unknown][]} */
    const others = [["vote", () => this.#chooseQuestion()], ["dice", () => this.#chooseExperiment()]];
    /** @type {[key: string, act: () => unknown] | undefined} */
    let main;
    if (vote) {
      const names = this.#questions.flatMap(([, entries]) => entries.map(([name]) => name));
      const next = names[names.indexOf(vote.name) + 1];
      others.push(["end", () => this.act("vote.end", { round: vote.round })]);
      if (vote.step === SPREAD) others.push(["again", stepTo("vote", GUESS)]);
      if (vote.step !== ANSWER) main = [vote.step === GUESS ? "spread" : "answer", stepTo("vote", vote.step + 1)];
      else if (next) main = ["next", () => this.#open("vote", next)];
    } else if (dice) {
      others.push(["end", () => this.#ifSure("end", () => this.act("dice.end", { round: dice.round }))]);
      others.push(["afresh", () => this.#ifSure("afresh", () => this.#open("dice", dice.name))]);
      main = [dice.step ? "no_exact" : "exact", stepTo("dice", 1 - dice.step)];
    }
    this.#others.replaceChildren(...others.map(([key, act]) => button(say(`projector.${key}`), act)));
    Object.assign(this.main, { hidden: !main, textContent: main ? say(`projector.${main[0]}`) : "", onclick: main?.[1] });
  }

  /** @type {(topic: string, name: string) => void} */
  #open(topic, name) {
    this.act(`${topic}.open`, { name, round: Date.now() });
  }

  /** @type {(key: string, act: () => unknown) => void} */
  #ifSure(key, act) {
    if (this.line.news.get("dice")?.chart.tries) this.#ask("sure", button(say(`projector.${key}`), act, "ft-danger"));
    else act();
  }

  /** @type {(topic: string, entries: Entry[]) => HTMLElement[]} */
  #entries(topic, entries) {
    return entries.map(([name, text]) => button(text, () => this.#open(topic, name)));
  }

  #chooseQuestion() {
    const current = this.line.news.get("vote")?.name;
    const shelves = this.#questions.map(([title, entries]) => {
      const open = entries.some(([name]) => name === current);
      return element("details", { name: "shelf", open }, element("summary", {}, title), ...this.#entries("vote", entries));
    });
    this.#ask("choose_vote", ...shelves);
  }

  #chooseExperiment() {
    this.#ask("choose_dice", ...this.#entries("dice", this.#experiments));
  }

  /** @type {(key: string, ...choices: HTMLElement[]) => void} Any button closes it. */
  #ask(key, ...choices) {
    const dialog = showDialog(say(`projector.${key}`), element("section", {}, ...choices), button(say("projector.cancel"), () => {}));
    dialog.classList.add("together-choice");
    dialog.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && dialog.close());
  }
}
