// The way into the class: a first name, or for one who has been here before, the code or the teacher's nod.
import { button, element } from "../dom.js";
import { notify, showDialog } from "../notices.js";
import { pause } from "../pupil/python.js";
import { OFFLINE, Refusal } from "./line.js";
import { newToken } from "./seats.js";

const KNOCK_EVERY_MS = 1000;
const NO_WAY_IN = [OFFLINE, "live.closed", "live.class_full", "live.not_kept", "live.other_version"];

/** @typedef {"name" | "namesake" | "before" | "nod" | "entering" | "in" | "which"} Step */

/** @param {import("./member.js").Member} member */
export function codeSign({ seats, key, mode }) {
  const code = seats.codeOf(key);
  if (!code) return [element("p", {}, mode.say("class_code_hidden"))];
  const sign = element("p", { className: "class-code", translate: false }, `${code.slice(0, 3)} ${code.slice(3)}`);
  return [element("p", {}, mode.say("class_your_code")), sign];
}

export class Door {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {Step} */
  #step = "name";
  #name = element("input", { required: true, autocomplete: "off", autocapitalize: "words", spellcheck: false });
  #code = element("input", { required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: false });
  #class = element("p", { className: "class-title" });
  #number = element("p", { className: "class-code", role: "status" });
  #trouble = element("p", { role: "alert" });
  #remark = ""; // the key of a sentence on why the door is there
  #whose = ""; // the pupil at the desk whom it was opened for
  /** @type {string | null} The key of the seat whose pupil has chosen to go on without the class. */
  #alone = null;
  #placed = ""; // the key of a seat whose pupil need not be asked which class they are in
  #stuck = false;
  #notThem = ""; // a name that the pupil has said is somebody else's too
  /** @type {Map<string, string>} For each name, so that a second try makes no second pupil. */
  #tokens = new Map();

  /** @param {import("./member.js").Member} member */
  constructor(member) {
    this.member = member;
    this.mode = member.mode;
    member.addEventListener("change", () => this.#follow());
    this.mode.addEventListener("turn", () => {
      const wasOpen = this.#dialog;
      this.#follow();
      if (wasOpen && this.#dialog) this.#show(this.#step); // in another language
    });
    this.mode.addEventListener("switch", () => this.mode.isOn || this.#follow());
  }

  open() {
    this.#alone = null;
    this.#follow();
  }

  #follow() {
    const { member, mode } = this;
    this.#class.textContent = member.line.welcome?.class ?? this.#class.textContent;
    if (this.#step === "entering") return void (member.line.welcome && this.#show(member.isIn ? "in" : "name"));
    const outside = !member.seat || member.isGone;
    if (this.#step === "in" && !outside) return;
    if (!outside && member.isIn && !member.line.welcome?.elsewhere) this.#placed = member.key;
    const isAstray = !outside && member.line.welcome?.elsewhere && this.#placed !== member.key;
    if (!(outside || isAstray) || !mode.isOn || this.#alone === member.key || mode.place.name === "notebooks/teacher") return this.#close();
    const seat = member.seats.all[member.key];
    // The last pupil's name must not be offered to the next, who would knock as them.
    const isTheirs = seat ? member.key !== member.aside && (member.isGone || member.isSure) : mode.standing.word.sure;
    const name = isTheirs ? (seat ?? mode.standing.word).name : "";
    const whose = `${member.key} ${name}`;
    if (document.querySelector(".ft-who-now[open]")) return;
    if (isAstray) return void (this.#step === "which" || this.#show("which"));
    if (this.#dialog && whose === this.#whose && !["in", "which"].includes(this.#step)) return;
    if (whose !== this.#whose) this.#name.value = name;
    this.#whose = whose;
    this.#remark = member.isGone ? "class_gone" : seat && isTheirs ? "class_locked" : "";
    this.#show(this.#remark === "class_locked" ? "before" : "name");
  }

  #close() {
    const dialog = this.#dialog;
    [this.#dialog, this.#step, this.#stuck, this.#notThem, this.#code.value] = [null, "name", false, "", ""];
    dialog?.close();
  }

  /**
   * @param {Step} step
   * @param {string} trouble
   */
  #show(step, trouble = "") {
    const { mode } = this;
    if (!this.#dialog) {
      const dialog = (this.#dialog = showDialog(""));
      dialog.classList.add("class-door");
      dialog.oncancel = (event) => this.#step === "in" || event.preventDefault();
      dialog.onclose = () => {
        if (this.#dialog !== dialog) return;
        this.#close(); // the browser lets a second Escape through
        this.#follow();
      };
    }
    this.#step = step;
    const [title, ...parts] = this.#parts(step);
    const heading = element("h2", { tabIndex: -1 }, title);
    this.#trouble.textContent = trouble;
    Object.assign(this.#dialog, { lang: mode.lang, ariaLabel: title });
    this.#dialog.replaceChildren(element("div", { className: "class-top" }, this.#class, ...mode.bar.languages()), heading, ...parts);
    (this.#dialog.querySelector("input") ?? heading).focus();
  }

  /**
   * @param {Step} step
   * @returns {[string, ...(Node | string)[]]} The title, and what is under it.
   */
  #parts(step) {
    const { member, mode } = this;
    const name = member.seat?.name ?? "";
    const typed = { name: this.#name.value.trim() };
    /** @type {(key: string, act: () => unknown, look?: string) => HTMLElement} */
    const press = (key, act, look) => button(mode.say(key), act, look);
    const row = (/** @type {(Node | string)[]} */ ...children) => element("div", {}, ...children);
    const text = (/** @type {string} */ key, className = "") => (key ? element("p", { className }, mode.say(key, typed)) : "");
    const others = [
      Object.keys(member.seats.all).some((key) => key !== member.key) ? press("class_other", () => this.#askWho()) : "",
      this.#stuck || !mode.kit.onSite || this.#remark === "class_gone" ? press("class_without", () => this.#goAlone()) : "",
    ];
    switch (step) {
      case "name":
        return [
          mode.say("class_join"),
          text(this.#remark === "class_gone" ? this.#remark : ""),
          this.#form("class_name", this.#name, "class_go", () => this.#join()),
          this.#trouble,
          text("class_seen", "class-small"),
          row(press("class_before", () => this.#show("before")), ...others),
        ];
      case "namesake": {
        const another = () => {
          this.#notThem = typed.name;
          this.#show("name", mode.say("class_add_letter"));
        };
        return [
          mode.say("class_is_it_you"),
          text("class_namesake"),
          row(press("class_same", () => this.#show("before"), "class-main"), press("class_not_same", another)),
        ];
      }
      case "before":
        return [
          mode.say("class_welcome_back"),
          text(this.#remark === "class_locked" ? this.#remark : ""),
          this.#form("class_your_code", this.#code, "class_fetch", () => this.#giveCode()),
          this.#trouble,
          row(press("class_no_code", () => this.#knock()), press("class_new", () => this.#show("name")), ...others),
        ];
      case "nod":
        return [
          mode.say("class_ask_teacher"),
          text("class_show_number"),
          this.#number,
          this.#trouble,
          row(press("back", () => this.#show("before"))),
        ];
      case "which": {
        const [own, chosen] = [member.seat?.class, member.line.welcome?.class].map((each) => each || mode.say("class_unnamed"));
        return [
          mode.say("class_which"),
          element("p", {}, mode.say("class_elsewhere", { name, own, chosen })),
          row(button(own, () => this.#stay()), button(chosen, () => member.stepAside())),
        ];
      }
      case "entering":
        return [mode.say("class_entering")];
      case "in":
        return [
          mode.say("class_in", { name }),
          ...codeSign(member),
          text("class_keep_code"),
          row(press("class_begin", () => this.#close(), "class-main")),
        ];
    }
  }

  /**
   * @param {string} label
   * @param {HTMLInputElement} field
   * @param {string} action
   * @param {() => Promise<void>} act
   */
  #form(label, field, action, act) {
    const { mode } = this;
    const go = element("button", { className: "class-main" }, mode.say(action));
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      go.disabled = true;
      await act().catch((refusal) => this.#refused(refusal));
      go.disabled = false;
    };
    return element("form", { onsubmit }, element("label", {}, mode.say(label), field), go);
  }

  /** @param {unknown} refusal */
  #refused(refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (!this.#dialog) return;
    if (refusal.key === "live.namesake") return this.#show("namesake");
    this.#stuck ||= NO_WAY_IN.includes(refusal.key);
    this.#show(this.#step === "nod" ? "before" : this.#step, refusal.message);
  }

  /**
   * @param {string} action
   * @param {object} facts
   */
  async #ask(action, facts) {
    await this.member.line.greeting();
    return this.member.line.ask(action, facts);
  }

  async #join() {
    const name = this.#name.value.trim();
    const token = this.#tokens.get(name) ?? newToken();
    this.#tokens.set(name, token);
    await this.#ask("door.join", { name, token, unless_known: name === this.#notThem ? null : true });
    this.#enter(token);
  }

  async #giveCode() {
    const token = newToken();
    await this.#ask("door.code", { code: this.#code.value, token });
    this.#enter(token);
  }

  async #knock() {
    const number = (this.#number = element("p", { className: "class-code", role: "status" }, "…"));
    const facts = { name: this.#name.value.trim() || null, token: newToken() };
    this.#show("nod");
    while (number.isConnected) {
      try {
        const shown = await this.#ask("door.knock", facts);
        if (!number.isConnected) return;
        if (!shown) return this.#enter(facts.token);
        if (number.textContent !== String(shown)) number.textContent = String(shown);
        this.#trouble.textContent = "";
      } catch (refusal) {
        if (!number.isConnected) return;
        if (!(refusal instanceof Refusal) || ![OFFLINE, "live.many_knocks"].includes(refusal.key)) return this.#refused(refusal);
        this.#trouble.textContent = refusal.message;
      }
      await pause(KNOCK_EVERY_MS);
    }
  }

  /** @param {string} token */
  #enter(token) {
    this.#tokens.clear();
    this.#show("entering");
    this.member.enter(token);
  }

  #stay() {
    const { member, mode } = this;
    this.#placed = member.key;
    this.#close();
    if (!mode.standing.word.sure) mode.askWho(); // the door has kept the desk from asking
    notify("class_tell", mode.say("class_tell"), { [mode.say("close")]() {} });
  }

  #goAlone() {
    this.#alone = this.member.key;
    this.#close();
  }

  #askWho() {
    this.#close();
    this.mode.askWho();
  }
}
