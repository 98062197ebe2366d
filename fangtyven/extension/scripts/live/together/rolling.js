// Pooled dice, on a pupil's page: a die, and their own chart beside the class's.
import { button, element } from "../../dom.js";
import { OFFLINE, Refusal } from "../line.js";
import { Chart } from "./chart.js";
import { Cover } from "./cover.js";
import { follow, imageOf, write } from "./follow.js";

const TICK_MS = 400;
const QUIET_TICKS = 5; // between two looks at the class's chart, for a pupil who is not rolling
const SHAKE = [{ rotate: "-90deg", scale: 0.7 }, {}];

/**
 * @typedef {import("./follow.js").Round & {had: number, left: number, latest: number[], text: string}} Rolls
 * @typedef {{state: Rolls, sheet: import("./chart.js").Sheet}} Now
 */

class Rolling {
  /** @type {Now | null} */
  #now = null;
  /** @type {{round: number, had?: number}[]} They are sent one at a time, each with the number of rolls before it. */
  #unsent = [];
  #sending = false;
  #had = 0;
  #isReal = false;
  #trouble = "";
  #drawn = { of: "", left: -1, tries: -1, ticks: 0, busy: false };

  #about = element("div", { className: "pool-about ft-column" });
  #die = button("", () => this.#roll({}), "pool-die");
  #many = button("", () => this.#roll({ many: true }));
  #faces = element("div", { className: "pool-faces", role: "group" });
  #switch = button("", () => this.#useReal(!this.#isReal), "pool-switch");
  #latest = element("div", { className: "pool-latest" });
  #mine = new Chart();
  #all = new Chart();

  /** @param {import("../member.js").Member} member */
  constructor(member) {
    this.member = member;
    const hand = element("div", { className: "pool-hand" }, this.#die, this.#faces, element("div", {}, this.#latest, this.#many, this.#switch));
    this.cover = new Cover(member, element("div", { className: "pool" }, this.#about, hand, this.#mine.node, this.#all.node));
    member.mode.addEventListener("turn", follow(member.line, "dice", (/** @type {Now | null} */ now) => this.#hear(now)));
    member.line.addEventListener("change", () => this.#send());
    setInterval(() => this.#drawCharts(), TICK_MS);
  }

  /** @param {Now | null} now */
  #hear(now) {
    if (now?.state.round !== this.#now?.state.round) [this.#unsent, this.#trouble] = [[], ""];
    if (now && now.sheet !== this.#now?.sheet) {
      const { story, picture, faces } = now.sheet;
      this.#about.replaceChildren(element("p", { className: "ft-question" }, story), picture && imageOf(picture));
      const tap = (/** @type {number} */ pips) => element("button", { type: "button", onclick: () => this.#roll({ pips }) }, imageOf(faces[pips - 1], String(pips)));
      this.#faces.replaceChildren(...faces.map((_, at) => tap(at + 1)));
    }
    [this.#now, this.#had] = [now, now?.state.had ?? 0];
    this.#draw();
    if (now?.state.had === 0) this.#drawCharts();
  }

  /** @param {boolean} isReal */
  #useReal(isReal) {
    this.#isReal = isReal;
    this.#draw();
  }

  /** @param {{pips?: number, many?: true}} how What a real die showed is kept until there is a line. */
  #roll(how) {
    if (!this.#now?.state.left || !(this.member.isIn || how.pips)) return;
    this.#unsent.push({ round: this.#now.state.round, ...how });
    this.#trouble = "";
    if (!matchMedia("(prefers-reduced-motion)").matches) (how.pips ? this.#latest : this.#die).animate(how.pips ? [{ opacity: 0 }, {}] : SHAKE, 250);
    this.#send();
    this.#draw();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      for (const unsent = this.#unsent; unsent.length && this.member.isIn; unsent.shift()) {
        unsent[0].had ??= this.#had;
        this.#had = await this.member.line.ask("dice.roll", unsent[0]);
      }
    } catch (refusal) {
      if (refusal instanceof Refusal && refusal.key !== OFFLINE) [this.#unsent, this.#trouble] = [[], refusal.message];
    }
    this.#sending = false;
    this.#draw();
  }

  #draw() {
    if (!this.#now) return this.cover.hide();
    const { state, sheet } = this.#now;
    const { mode, isIn } = this.member;
    const face = (/** @type {number} */ pips) => imageOf(sheet.faces[pips - 1], String(pips));
    const last = state.latest.at(-1);
    const waiting = !isIn && this.#unsent.length ? mode.say("dice_waiting", { n: this.#unsent.length }) : "";
    this.#die.replaceChildren(imageOf(sheet.faces[(last ?? 5) - 1]), mode.say("dice_roll"));
    this.#latest.replaceChildren(...state.latest.map(face), element("span", {}, waiting || state.text || (this.#isReal ? mode.say("dice_which") : "")));
    write(this.#many, mode.say("dice_many"));
    write(this.#switch, mode.say(this.#isReal ? "dice_screen" : "dice_real"));
    this.#faces.ariaLabel = mode.say("dice_which");
    this.#die.hidden = this.#many.hidden = this.#isReal;
    this.#faces.hidden = !this.#isReal;
    this.#die.ariaDisabled = this.#many.ariaDisabled = String(!state.left || !isIn);
    for (const each of this.#faces.children) each.ariaDisabled = String(!state.left);
    const left = state.left ? mode.say("dice_left", { n: state.left }) : mode.say("dice_done");
    this.cover.show(state, mode.say("dice_title"), sheet.title, this.#trouble || (state.step ? sheet.frames : left));
  }

  async #drawCharts() {
    const { line, mode, isIn } = this.member;
    const drawn = this.#drawn;
    if (!this.#now || !isIn || !this.cover.dialog.open || document.hidden || drawn.busy) return;
    const { round, step, left } = this.#now.state;
    const of = `${round} ${step} ${mode.lang}`;
    const isNew = of !== drawn.of || left !== drawn.left;
    if (!isNew && ++drawn.ticks % QUIET_TICKS) return;
    /** @type {(chart: Chart, whose: string, reply: {picture: string, text: string, tries: number}) => unknown} */
    const show = (chart, whose, { picture, text, tries }) => chart.show(picture, element("b", {}, mode.say(whose)), " ", tries ? text : "");
    drawn.busy = true;
    try {
      if (isNew) show(this.#mine, "dice_mine", await line.ask("dice.chart", { round, own: true }));
      const all = await line.ask("dice.chart", { round, own: false, seen: of === drawn.of ? drawn.tries : null });
      if (all) show(this.#all, "dice_all", all);
      // Their own last roll may not be in the class's chart yet, so it is looked at once more.
      Object.assign(drawn, { of, left, tries: all?.tries ?? drawn.tries, ticks: isNew ? -1 : 0 });
    } catch {
      // The next tick tries again.
    }
    drawn.busy = false;
  }
}

/** @param {import("../member.js").Member} member */
export const rolling = (member) => new Rolling(member);
