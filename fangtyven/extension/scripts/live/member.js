// The pupil's place in a live class, and all that the class may do to the page.
import { element } from "../dom.js";
import { showDialog } from "../notices.js";
import { hand } from "./hand.js";
import { Line } from "./line.js";
import { relay } from "./relay.js";
import { rolling } from "./together/rolling.js";
import { voting } from "./together/voting.js";
import { steered } from "./steered.js";
import { whereabouts } from "./whereabouts.js";

/** @typedef {import("../pupil/mode.js").PupilMode} PupilMode */

/** @type {((member: Member) => void)[]} Each listens to its own topics. */
const FEATURES = [
  relay,
  voting,
  rolling,
  whereabouts,
  hand,
  steered,
];

const newToken = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export class Member {
  // The class's own buttons in the bar.
  node = element("span", { className: "class-buttons" });

  /** @param {PupilMode} mode */
  constructor(mode) {
    this.mode = mode;
    this.token = mode.memory.get("class token", "") || newToken();
    mode.memory.set("class token", this.token);
    this.line = new Line(new URL("class/line", mode.base), {
      lang: () => mode.lang,
      hello: () => ({ token: this.token }),
      offline: () => mode.say("class_offline"),
    });
    mode.addEventListener("turn", () => this.line.ping());
    this.line.addEventListener("change", () => this.line.welcome?.in === false && this.#askName());
    for (const feature of FEATURES) feature(this);
  }

  // Online, and known to the class.
  get isIn() {
    return Boolean(this.line.welcome?.in);
  }

  #askName() {
    if (document.querySelector(".class-door")) return;
    const field = element("input", { required: true });
    const form = element("form", {}, element("label", {}, this.mode.say("class_name"), field), element("button", {}, this.mode.say("class_join")));
    const dialog = showDialog(this.mode.say("class_join"), form);
    dialog.classList.add("class-door");
    form.onsubmit = async (event) => {
      event.preventDefault();
      await this.line.ask("door.join", { name: field.value, token: this.token });
      dialog.close();
      await this.line.hello();
    };
  }
}
