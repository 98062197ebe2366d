// The dialog that a round puts over a pupil's work. It can be closed, and the bar leads back to it.
import { button, element } from "../../dom.js";
import { Reader } from "../../speech.js";
import { write } from "./follow.js";

export class Cover {
  #heading = element("h2", { tabIndex: -1, autofocus: true });
  #close = button("", () => this.dialog.close());
  #status = element("p", { role: "status" });
  #back = button("", () => this.dialog.showModal(), "together-back");
  dialog = element("dialog", { className: "together together-cover" });
  #moment = "";

  /**
   * @param {import("../member.js").Member} member
   * @param {HTMLElement} contents
   */
  constructor(member, contents) {
    const { mode } = (this.member = member);
    this.dialog.dataset.lmSuppressShortcuts = "true";
    this.dialog.append(element("header", {}, this.#heading, this.#close), contents, this.#status);
    const reader = new Reader(this.dialog, () => ({ lang: mode.lang, words: mode.kit.aids.speech }));
    this.dialog.addEventListener("close", () => {
      reader.stop();
      this.#stayIfPaused();
    });
    let sent = 0;
    member.line.listen("steering", (steering) => {
      if (steering?.sent && steering.sent.time !== sent && this.#moment) this.dialog.close(); // the class is sent on
      sent = steering?.sent?.time;
      this.#stayIfPaused();
    });
    member.line.addEventListener("change", () => this.#stayIfPaused());
  }

  // Under a pause there is no work to go back to, and no bar to come back by.
  #stayIfPaused() {
    const stays = Boolean(this.member.isIn && this.member.line.news.get("steering")?.paused);
    this.#close.hidden = stays;
    if (stays && this.#moment && !this.dialog.open) this.#open();
  }

  // A latecomer sees their personal code first.
  #open() {
    const door = document.querySelector(".class-door[open], .ft-who-now[open]");
    if (door) door.addEventListener("close", () => this.#open(), { once: true });
    else if (this.#moment && !this.dialog.open) this.dialog.showModal();
  }

  /**
   * @param {import("./follow.js").Round} round It opens at each new step.
   * @param {string} kind
   * @param {string} title
   * @param {string} status
   */
  show({ round, step }, kind, title, status) {
    const { mode, isIn, node } = this.member;
    Object.assign(this.dialog, { lang: mode.lang, ariaLabel: kind });
    write(this.#heading, title);
    write(this.#back, kind);
    write(this.#close, mode.say("together_close"));
    write(this.#status, isIn ? status : mode.say("together_offline"));
    this.#status.classList.toggle("together-offline", !isIn);
    if (this.#moment === `${round} ${step}`) return;
    this.#moment = `${round} ${step}`;
    if (!this.#back.parentNode) node.prepend(this.#back);
    if (!this.dialog.isConnected) document.body.append(this.dialog);
    if (this.dialog.open) this.#heading.focus();
    else this.#open();
  }

  hide() {
    this.#moment = "";
    this.dialog.close();
    this.dialog.remove();
    this.#back.remove();
  }
}
