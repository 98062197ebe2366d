// The pupil's place in a live class, and all that the class may do to the page. See launch/member.py.
import { element } from "../dom.js";
import { Door } from "./door.js";
import { hand } from "./hand.js";
import { Line } from "./line.js";
import { Relay } from "./relay.js";
import { Seats } from "./seats.js";
import { sign } from "./sign.js";
import { steered } from "./steered.js";
import { summons } from "./summons.js";
import { layIn } from "./stock.js";
import { rolling } from "./together/rolling.js";
import { voting } from "./together/voting.js";
import { whereabouts } from "./whereabouts.js";

/** @typedef {import("../pupil/mode.js").PupilMode} PupilMode */

const FILES_MS = 1000;

/** @type {((member: Member) => void)[]} Each listens to its own topics. */
const FEATURES = [
  sign,
  layIn,
  voting,
  rolling,
  whereabouts,
  hand,
  steered,
  summons,
];

// It sends the event "change" when the line or the seat has changed.
export class Member extends EventTarget {
  // The class's own buttons in the bar.
  node = element("span", { className: "class-buttons" });
  key = ""; // of the seat that belongs to the pupil at the desk, if they have one
  aside = ""; // the key of a seat that the one at the desk has said is not theirs
  isSure = false; // Python has said that this pupil is at the desk now, and not only was the last
  /** @type {string | undefined} What the line says hello with. */
  token;
  #looking = false;
  #entering = false; // the token is new, and the class has not yet said whose it is
  #arriving = false; // it has, and Python has yet to put that pupil at the desk
  #instead = ""; // the key of a seat that was gone when the newcomer came in

  /**
   * @param {PupilMode} mode
   * @param {URL} address Of the line.
   */
  constructor(mode, address) {
    super();
    this.mode = mode;
    this.seats = new Seats(mode.memory);
    const { arriving } = this.seats;
    this.key = arriving ?? mode.standing.word.seat ?? "";
    this.#arriving = Boolean(arriving);
    if (this.seats.isOpen(this.key)) this.token = this.seats.all[this.key].token;
    this.line = new Line(address, {
      lang: () => mode.lang,
      hello: () => ({ token: this.token }),
      offline: () => mode.say("class_offline"),
    });
    this.python = new Relay(this);
    this.door = new Door(this);
    mode.addEventListener("turn", () => this.line.ping());
    mode.addEventListener("python", () => this.#tellPython());
    addEventListener("storage", ({ key }) => key === `${mode.memory.prefix}standing` && this.lookAround());
    this.line.listen("roll", (roll) => roll && this.#known(roll));
    this.line.addEventListener("change", () => {
      if (this.line.welcome?.in === false) this.#entering = false;
      this.dispatchEvent(new Event("change"));
    });
    for (const feature of FEATURES) feature(this);
  }

  // Online, and known to the class.
  get isIn() {
    return Boolean(this.line.welcome?.in);
  }

  // The one that the line is for, also while offline.
  get seat() {
    const seat = this.seats.all[this.key];
    return this.token && seat?.token === this.token ? seat : undefined;
  }

  // The teacher has removed the pupil or the class, or this is another teacher's server.
  get isGone() {
    return Boolean(this.seat) && this.line.welcome?.in === false;
  }

  /** @param {string} token One that the door has just been opened for. */
  enter(token) {
    [this.#entering, this.#instead, this.aside] = [true, this.isGone ? this.key : "", ""];
    this.#callAs(token);
  }

  // Another Python, in the ordinary view or another tab, may have got work or another pupil. Its files take a moment.
  lookAround() {
    if (this.#looking) return;
    this.#looking = true;
    setTimeout(async () => {
      this.#looking = false;
      (this.seat ? await this.mode.wake() : this.mode.python)?.askStanding();
    }, FILES_MS);
  }

  stepAside() {
    this.aside = this.key;
    this.#callAs(undefined);
  }

  /** @param {import("../pupil/standing.js").Word} word From a Python that may not have heard of the newcomer yet. */
  isAheadOf({ seat }) {
    return this.#entering || (this.#arriving && seat !== this.key);
  }

  /**
   * Python has said who is at the desk.
   * @param {import("../pupil/standing.js").Word} word
   */
  follow({ seat: key = "", sure }) {
    [this.#arriving, this.isSure] = [false, sure];
    this.seats.hideCodesBut(sure ? key : "");
    const token = key !== this.aside && this.seats.isOpen(key) ? this.seats.all[key].token : undefined;
    if (token && sure) this.seats.change(key, { used: Date.now(), arriving: false });
    const same = key === this.key && token === this.token;
    this.key = key;
    if (same) this.dispatchEvent(new Event("change"));
    else this.#callAs(token);
  }

  /** @param {string | undefined} token A new socket, so that nothing on its way is taken for another's. */
  #callAs(token) {
    this.token = token;
    this.line.callAsAnother();
    this.#tellPython();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {import("./seats.js").Roll} roll */
  #known(roll) {
    const { mode, seats } = this;
    if (this.#entering && this.token) {
      this.key = seats.add(roll, this.token, this.#instead);
      [this.#entering, this.#arriving] = [false, true];
      mode.standing.hear({ name: roll.name, sure: true, done: [], badges: [], seat: this.key });
      mode.showStanding();
    }
    seats.change(this.key, { id: roll.id, name: roll.name, class: roll.class });
    this.#tellPython();
    this.dispatchEvent(new Event("change"));
  }

  #tellPython() {
    const { key, seat, mode } = this;
    this.python.tell("seat", seat ? { key, id: seat.id, name: seat.name, arriving: this.#arriving, instead: seat.instead } : null);
    if (!seat || !this.#arriving) return;
    mode.python?.askStanding();
    mode.desk?.report();
  }
}
