// The frame of the teacher's page: its line, its tabs and its notices.
import { element } from "../../dom.js";
import { notify } from "../../notices.js";
import { facts, lang, say } from "../facts.js";
import { Line, Refusal } from "../line.js";
import { takeKey } from "./key.js";

const CHOSEN_TAB = "fangtyven teacher's tab";
const GRACE_MS = 1500; // a line that is back by then is not worth a warning

export class Teacher {
  key = takeKey();
  line = new Line(new URL("class/teacher", location.href), {
    lang: () => lang,
    hello: () => ({ key: this.key }),
    offline: () => say("wall.offline"),
  });
  // What waits for the teacher, whichever tab is shown. Each child is a row of text and buttons.
  urgent = element("div", { className: "wall-urgent" });
  // Buttons in the header.
  tools = element("div", { className: "wall-tools" });
  #tabs = element("nav");
  #main = element("main", { tabIndex: 0 }); // so that the keyboard can scroll it
  #warnings = element("div", { className: "wall-warnings", role: "alert" });
  #timer = 0;
  #ahead = 0; // seconds that the server's clock is ahead of this device's

  constructor() {
    const title = element("h1", {}, "Fang tyven");
    const languages = Object.entries(facts.languages)
      .filter(([each]) => each !== lang)
      .map(([each, name]) => element("a", { href: `?lang=${each}`, lang: each }, name));
    const bar = element("div", { className: "wall-bar" }, title, this.tools, ...languages);
    document.body.classList.add("wall");
    document.body.append(element("header", {}, bar, this.#tabs, this.#warnings, this.urgent), this.#main);

    this.line.listen("roll", (roll) => {
      document.title = title.textContent = roll.class || "Fang tyven";
      this.#warn();
    });
    let chosen = "";
    this.line.listen("school", (school) => {
      // What a dialog is about is in another class by now.
      if (chosen !== school.chosen) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      chosen = school.chosen;
      this.#warn();
    });
    this.line.addEventListener("change", () => {
      if (!this.line.welcome) return this.#warnSoon();
      this.#warn();
      this.line.ask("wall.clock").then((now) => (this.#ahead = now - Date.now() / 1000), console.warn);
    });
    this.#warnSoon();
    queueMicrotask(() => {
      const buttons = [...this.#tabs.querySelectorAll("button")];
      (buttons[Number(sessionStorage.getItem(CHOSEN_TAB))] ?? buttons[0])?.click();
    });
  }

  // On the server's clock, in seconds.
  get now() {
    return Date.now() / 1000 + this.#ahead;
  }

  /**
   * @param {string} title
   * @param {Node | string} badge Stands after the title.
   * @returns {HTMLElement} The new tab's contents. It gets the event "show" each time that it is chosen.
   */
  tab(title, badge = "") {
    const section = element("section", { hidden: true, ariaLabel: title });
    const place = this.#tabs.childElementCount;
    const show = () => {
      for (const [at, each] of [...this.#tabs.children].entries()) {
        each.ariaCurrent = at === place ? "page" : null;
        this.#main.children[at].toggleAttribute("hidden", at !== place);
      }
      sessionStorage.setItem(CHOSEN_TAB, String(place));
      section.dispatchEvent(new Event("show"));
    };
    this.#tabs.append(element("button", { type: "button", onclick: show }, title, badge));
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
      this.complain(refusal.message);
    }
  }

  /** @param {string} text Is shown in the topmost dialog, which would hide a notice. */
  complain(text) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!dialog) return notify("refused", text, { [say("wall.close")]: () => {} });
    dialog.querySelector(":scope > [role=alert]")?.remove();
    dialog.append(element("p", { role: "alert" }, text));
  }

  #warnSoon() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      document.body.classList.toggle("wall-offline", !this.line.welcome);
      this.#warn();
    }, GRACE_MS);
  }

  #warn() {
    const { welcome, refused, news } = this.line;
    if (welcome) document.body.classList.remove("wall-offline");
    const offline = document.body.classList.contains("wall-offline") && (refused?.message ?? say("wall.offline"));
    const texts = [offline, news.get("roll")?.trouble, ...(news.get("school")?.unread ?? [])].filter(Boolean);
    if (texts.join("") !== this.#warnings.textContent) this.#warnings.replaceChildren(...texts.map((text) => element("p", {}, text)));
  }
}
