// The frame of the teacher's page: its line, its tabs and its notices.
import { button, element } from "../../dom.js";
import { notify } from "../../notices.js";
import { lang, say } from "../facts.js";
import { Line, Refusal } from "../line.js";
import { takeKey } from "./key.js";

export class Teacher {
  key = takeKey();
  line = new Line(new URL("class/teacher", location.href), {
    lang: () => lang,
    hello: () => ({ key: this.key }),
    offline: () => say("wall.offline"),
  });
  // What waits for the teacher, whichever tab is shown.
  urgent = element("div", { className: "wall-urgent" });
  #tabs = element("nav");
  #main = element("main");

  constructor() {
    document.body.append(element("header", {}, this.#tabs), this.urgent, this.#main);
  }

  /**
   * @param {string} title
   * @returns {HTMLElement} The new tab's contents.
   */
  tab(title) {
    const section = element("section", { hidden: this.#main.hasChildNodes(), ariaLabel: title });
    const show = () => this.#main.childNodes.forEach((each) => Object.assign(each, { hidden: each !== section }));
    this.#tabs.append(button(title, show));
    this.#main.append(section);
    return section;
  }

  /**
   * Asks the server, and shows a refusal.
   * @param {string} action
   * @param {object} [facts]
   * @returns {Promise<any>} The reply, or undefined if it was refused.
   */
  async act(action, facts) {
    try {
      return await this.line.ask(action, facts);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      notify("refused", refusal.message, { [say("wall.close")]: () => {} });
    }
  }
}
