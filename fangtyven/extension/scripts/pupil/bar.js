// The bar on top of every page: the way home, the title, read aloud, the pupil's name, the language and the menu.
import { button, element } from "../dom.js";
import { showDialog } from "../notices.js";
import { Reader } from "../speech.js";
import { addressOf } from "./address.js";

/** @typedef {import("./mode.js").PupilMode} PupilMode */

export class Bar {
  node = element("header", { className: "pupil-bar" });
  #name = element("span");

  /** @param {PupilMode} mode */
  constructor(mode) {
    this.mode = mode;
    this.reader = new Reader(mode.main, () => ({ lang: mode.lang, words: mode.kit.aids.speech }));
    mode.addEventListener("turn", () => this.reader.stop());
  }

  /**
   * @param {string} title
   * @param {Node | string} onward The next page, where no row of steps leads to it.
   */
  draw(title, onward = "") {
    const { kit, place } = this.mode;
    const atHome = !place.name && !place.list;
    const home = element("a", { className: "pupil-to-home", href: addressOf({ lang: kit.lang }, kit) }, kit.say("home"));
    const name = element("button", { type: "button", className: "pupil-name", onclick: () => this.mode.askWho() }, this.#name);
    const read = this.reader.button(kit.aids.speech.read, "pupil-read");
    const menu = button(kit.say("menu"), () => this.#showMenu(), "pupil-menu");
    const languages = Object.keys(kit.languages).length === 2 ? this.languages() : [];
    this.node.replaceChildren(atHome ? "" : home, element("h1", {}, title), onward, this.mode.member?.node ?? "", read, name, ...languages, menu);
    this.showName();
  }

  showName() {
    const { kit, standing } = this.mode;
    const { name, sure } = standing.word;
    this.#name.textContent = !name ? kit.say("who") : sure ? name : kit.say("not_sure", { name });
  }

  // The same place in each other language.
  languages() {
    const { kit, place } = this.mode;
    return Object.entries(kit.languages)
      .filter(([lang]) => lang !== kit.lang)
      .map(([lang, name]) => {
        const href = addressOf({ ...place, lang, step: undefined }, kit);
        return element("a", { className: "pupil-language", lang, href }, name);
      });
  }

  #showMenu() {
    const { kit, menu } = this.mode;
    const choices = menu.map(({ key, act }) => button(kit.say(key), act));
    const list = element("div", { className: "pupil-choices" }, ...this.languages(), ...choices, button(kit.say("close"), () => {}));
    const dialog = showDialog(kit.say("menu"), list);
    dialog.addEventListener("click", ({ target }) => target !== list && dialog.close(), true);
  }
}
