// The pupil's page, when the teacher sends everybody to one page or pauses the screens.
import { element } from "../dom.js";

const SENT = "class sent";
const ALONE_MS = 30_000; // with no word from the class for this long, a pause is over

/** @param {import("./member.js").Member} member */
export function steered(member) {
  const { line, mode } = member;
  const cover = new Cover(mode);
  let alone = 0;

  function follow() {
    const { sent, paused } = line.news.get("steering") ?? {};
    if (!line.welcome) return void (alone ||= setTimeout(() => cover.lift(), ALONE_MS));
    clearTimeout(alone);
    alone = 0;
    if (sent && !document.hidden && mode.memory.get(SENT, 0) !== sent.time) {
      mode.memory.set(SENT, sent.time);
      const isThere = mode.isOn && (mode.place.name ?? "") === sent.page && !mode.place.list;
      // JupyterLab's ordinary view may have the same notebook open, and is left alone.
      if (!isThere && mode.isChosen) mode.go({ lang: mode.lang, name: sent.page || undefined });
    }
    if (paused) cover.lay();
    else cover.lift();
  }

  line.listen("steering", follow);
  line.addEventListener("change", follow);
  document.addEventListener("visibilitychange", follow);
  mode.addEventListener("switch", follow);
}

// It is no dialog, so that a vote's is above it, whichever came first.
class Cover {
  node = element("div", { className: "class-pause", tabIndex: -1, role: "alert" });
  /** @type {HTMLElement[]} */
  #covered = [];
  /** @type {Element | null} */
  #focused = null;

  /** @param {import("../pupil/mode.js").PupilMode} mode */
  constructor(mode) {
    this.mode = mode;
    /** @param {Event} event Shortcuts listen to the whole page. */
    const keepOut = (event) => this.node.isConnected && !document.querySelector("dialog[open]") && event.stopImmediatePropagation();
    addEventListener("keydown", keepOut, true);
  }

  lay() {
    const { mode, node } = this;
    if (!node.isConnected) {
      this.#focused = document.activeElement;
      mode.bar.reader.stop();
      mode.save();
      node.lang = mode.lang;
      node.replaceChildren(element("h1", {}, mode.say("pause_title")), element("p", {}, mode.say("pause_text")));
      document.body.append(node);
      node.focus();
    }
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#ft-pupil, body > #main"))) {
      part.inert = true;
      this.#covered.push(part);
    }
  }

  lift() {
    this.node.remove();
    for (const part of this.#covered.splice(0)) part.inert = false;
    /** @type {HTMLElement | null} */ (this.#focused)?.focus({ preventScroll: true });
    this.#focused = null;
  }
}
