// Pupil mode: a page of our own in front of JupyterLab. It can show itself before JupyterLab has loaded.
import { element } from "../dom.js";
import { withdraw } from "../notices.js";
import { addressOf, bareAddress, languageOf, placeOf } from "./address.js";
import { Bar } from "./bar.js";
import { emblemOf, listOf, showHowFar } from "./home.js";
import { Kit } from "./kit.js";
import { followLinks } from "./links.js";
import { Memory } from "./memory.js";
import { Notebook } from "./notebook.js";
import { PageView } from "./page.js";
import { Standing } from "./standing.js";
import { loading, waiting } from "./waiting.js";
import { onward, Way } from "./way.js";
import { startPython } from "./wiring.js";

/**
 * @typedef {import("./address.js").Place} Place
 * @typedef {import("./jupyter.js").Jupyter} Jupyter
 */

/** @type {Promise<PupilMode | null> | undefined} */
let begun;

/**
 * Shows the place that the address names, if it is the kit's. It is done once, however often it is asked.
 * @param {URL | string} base Jupyter's, or the site's.
 * @param {RequestInit} [options] For a server that wants a token.
 * @param {string} lang For an address that names none.
 * @returns {Promise<PupilMode | null>} null where there is no kit.
 */
export function begin(base, options, lang = "da") {
  return (begun ??= start(new URL(base, location.href), options, lang));
}

/**
 * @param {URL} base
 * @param {RequestInit | undefined} options
 * @param {string} usual
 */
async function start(base, options, usual) {
  const address = new URL(location.href);
  // Last of all, to win over the widgets' own style, which comes later, and over that in old outputs.
  const sheet = element("link", { rel: "stylesheet", href: new URL("../../style.css", import.meta.url) });
  const styled = new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
  document.body.after(sheet);
  const fetchKit = (/** @type {string} */ lang) => Kit.fetch(base, lang, options);
  const kit = (await fetchKit(languageOf(address) ?? usual)) ?? (await fetchKit(usual));
  if (!kit) return null;
  await styled;
  const mode = new PupilMode(base, kit, fetchKit);
  if (!kit.onSite || "ftClass" in document.body.dataset) mode.member = await (await import("../live/address.js")).memberOf(mode);
  mode.asked = placeOf(address, kit);
  if (mode.asked && mode.isChosen) mode.go(mode.asked, "replace");
  return mode;
}

export class PupilMode extends EventTarget {
  main = element("main");
  node = element("div", { id: "ft-pupil", tabIndex: -1 });
  isOn = false;
  /** @type {Place | undefined} What the first address asked for. */
  asked;
  /** @type {{key: string, act: () => unknown}[]} */
  menu = [{ key: "teacher", act: () => this.go({ lang: this.lang, name: "notebooks/teacher" }) }];
  /** @type {PageView | null} */
  view = null;
  /** @type {Way | null} */
  #way = null;
  /** @type {import("./python.js").Python | null} */
  python = null;
  /** @type {import("../desk.js").Desk | null} */
  desk = null;
  /** @type {import("../live/member.js").Member | null} */
  member = null;
  /** @type {(jupyter: Jupyter) => void} */
  connect = () => {};
  /** @type {Promise<Jupyter>} */
  #jupyter = new Promise((resolve) => (this.connect = resolve));
  #journeys = 0;

  /**
   * @param {URL} base
   * @param {Kit} kit
   * @param {(lang: string) => Promise<Kit | null>} fetchKit
   */
  constructor(base, kit, fetchKit) {
    super();
    this.base = base;
    this.kit = kit;
    this.fetchKit = fetchKit;
    /** @type {Place} */
    this.place = { lang: kit.lang };
    this.memory = new Memory(`${base.pathname}${kit.place}`);
    this.standing = new Standing(this.memory);
    this.bar = new Bar(this);
    this.node.dataset.lmSuppressShortcuts = "true";
    this.node.append(this.bar.node, this.main);

    followLinks(this);
    const back = () => (document.hidden ? this.save() : this.reread());
    document.addEventListener("visibilitychange", back);
    addEventListener("focus", back);
    this.addEventListener("turn", () => this.node.scrollTo(0, 0)); // on a low screen it is this that scrolls
    new ResizeObserver(() => this.view?.fit()).observe(this.main);
  }

  get lang() {
    return this.kit.lang;
  }

  // Whether the kit's notebooks are to be shown this way.
  get isChosen() {
    return this.memory.get("chosen", true);
  }

  /** @type {Kit["say"]} */
  say(key, facts) {
    return this.kit.say(key, facts);
  }

  /** @param {number} fraction How far Python is in starting. */
  loading(fraction) {
    loading(fraction);
  }

  async save() {
    await this.view?.notebook.save();
  }

  /** @returns {Promise<[string, object][]>} Each notebook that could not be saved, and what it should hold. */
  async unsaved() {
    const { contents } = (await this.#jupyter).services;
    const notebooks = this.kit.pages.map((page) => new Notebook(page, this.kit, this.memory, contents));
    return Promise.all(notebooks.filter((each) => each.hasDrafts).map(async (each) => [each.path, await each.content()]));
  }

  /**
   * These pages' notebooks as they are stored, in every language.
   * @param {(page: import("./kit.js").Page) => boolean} wanted
   */
  async notebooks(wanted) {
    const { contents } = (await this.#jupyter).services;
    const kits = await Promise.all(Object.keys(this.kit.languages).map(this.fetchKit));
    const found = kits.flatMap((kit) => kit?.pages.filter(wanted).map((page) => new Notebook(page, kit, this.memory, contents)) ?? []);
    await Promise.all(found.map((notebook) => notebook.read()));
    return found;
  }

  async reread() {
    await this.view?.reread();
    this.python?.askStanding();
  }

  async wake() {
    const jupyter = await this.#jupyter;
    return (this.python ??= startPython(this, jupyter));
  }

  async askWho() {
    await (await this.wake()).whenReady();
    this.desk?.askWho();
  }

  /**
   * @param {Place} place
   * @param {"push" | "replace"} history Whether the browser's Back should lead to where we are now.
   */
  async go(place, history = "push") {
    const journey = ++this.#journeys;
    const overtaken = () => journey !== this.#journeys;
    const kit = place.lang === this.lang ? this.kit : ((await this.fetchKit(place.lang)) ?? this.kit);
    if (overtaken()) return;
    this.kit = kit;
    this.place = { ...place, lang: kit.lang };
    this.#switch(true);
    this.showAddress(history);
    const saved = this.#leavePage();
    const page = kit.page(place.name ?? "");
    this.bar.draw(this.#title);
    this.main.replaceChildren(page ? waiting(kit.say("coming", { title: page.title }), emblemOf(page, kit)) : listOf(kit, this.#list));
    this.showStanding();
    this.node.focus();

    const jupyter = await this.#jupyter;
    if (overtaken()) return;
    this.python ??= startPython(this, jupyter);
    this.python.turnTo(page?.paths[kit.lang].replace(/\/[^/]*$/, "") ?? `notebooks/${kit.lang}`);
    if (!page) return;
    const notebook = new Notebook(page, kit, this.memory, jupyter.services.contents);
    await saved;
    await notebook.read();
    if (overtaken()) return;
    const view = (this.view = new PageView(notebook, jupyter, this.python, this.standing));
    this.main.replaceChildren(view.node);
    if (view.isBare) this.bar.draw(page.title, onward(view));
    else this.node.append((this.#way = new Way(view, (step) => step === view.at || this.#goToStep(step))).node);
    this.#way?.draw();
    this.#goToStep(place.step ?? this.standing.bookmarks.steps[page.name] ?? 0);
    this.desk?.report();
  }

  /** @param {number} step */
  async #goToStep(step) {
    const { view } = this;
    this.dispatchEvent(new Event("turn"));
    await view?.show(step);
    if (!view || view !== this.view) return;
    this.place.step = view.at;
    this.standing.mark(view.page, view.at);
    this.showAddress();
    this.#way?.draw();
  }

  /** @param {"push" | "replace"} how */
  showAddress(how = "replace") {
    if (!this.isOn) return;
    history[`${how}State`](null, "", addressOf(this.place, this.kit));
    this.node.lang = document.documentElement.lang = this.lang;
    document.title = this.#title;
  }

  get #list() {
    const { list = "" } = this.place;
    return Object.hasOwn(this.kit.lists, list) ? list : "";
  }

  get #title() {
    return this.kit.page(this.place.name ?? "")?.title ?? (this.#list ? this.say(this.#list) : "Fang tyven");
  }

  #leavePage() {
    this.dispatchEvent(new Event("turn"));
    const saved = this.view?.dispose();
    this.#way?.node.remove();
    this.view = this.#way = null;
    withdraw("not_read");
    return saved;
  }

  showStanding() {
    showHowFar(this.main, this.kit, this.standing);
    this.bar.showName();
    this.view?.showStanding();
    this.#way?.draw();
    this.dispatchEvent(new Event("standing"));
  }

  /** @param {boolean} on */
  #switch(on) {
    if (on === this.isOn) return;
    this.isOn = on;
    document.body.classList.toggle("pupil-mode", on);
    if (on) document.body.append(this.node);
    else this.node.remove();
    this.dispatchEvent(new Event("switch"));
  }

  // Steps aside for the ordinary view.
  async leave() {
    this.#journeys++;
    await this.#leavePage();
    this.python?.end();
    this.python = this.desk = null;
    withdraw("no_python");
    history.replaceState(null, "", bareAddress());
    this.#switch(false);
  }
}
