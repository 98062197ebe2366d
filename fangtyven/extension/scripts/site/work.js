// "My work": where the work is kept, a warning when it cannot be, and how to copy it, move it or start again.
import { button, element } from "../dom.js";
import { notify, showDialog, withdraw } from "../notices.js";
import * as backup from "./backup.js";
import { canStore } from "./drive.js";
import { clearDeadWidgets } from "./ordinary.js";
import { Sync } from "./sync.js";

export class Work {
  #stored = true; // whether the browser keeps anything
  #warned = false; // a warning that was closed stays closed until storing has worked again

  /**
   * @param {import("./parts.js").Site} site
   * @param {import("../pupil/mode.js").PupilMode} mode
   * @param {import("./drive.js").Drive} drive
   * @param {any} notebooks JupyterLab's tracker.
   */
  constructor(site, mode, drive, notebooks) {
    this.site = site;
    this.mode = mode;
    this.drive = drive;
    this.notebooks = notebooks;
    this.say = mode.say.bind(mode);
    this.sync = new Sync(drive, (trouble) => this.#warn(trouble || !this.#stored));
    mode.menu.unshift({ key: "work", act: () => this.show() });
    canStore().then((can) => can || this.cannotStore());
    addEventListener("beforeunload", (event) => (this.sync.unsaved.size || !this.#stored) && event.preventDefault());
  }

  // For the ordinary view. Pupil mode has it in its menu.
  button() {
    const made = button(this.say("work"), () => this.show(), "pupil-switch");
    this.mode.addEventListener("switch", () => (made.textContent = this.say("work")));
    return made;
  }

  cannotStore() {
    this.#stored = false;
    this.#warn(true);
  }

  /** @param {boolean} trouble */
  #warn(trouble) {
    const { say } = this;
    if (trouble === this.#warned) return;
    this.#warned = trouble;
    if (trouble) notify("not_stored", say("not_stored"), { [say("download")]: () => this.download(), [say("close")]() {} });
    else withdraw("not_stored");
  }

  /** @returns {any[]} The notebooks that are open in the ordinary view. */
  get #panels() {
    return this.notebooks.filter(() => true);
  }

  /** @returns {string | undefined} */
  get #openPath() {
    return this.mode.isOn ? this.mode.view?.notebook.path : this.notebooks.currentWidget?.context.path;
  }

  async #saveOpen() {
    await this.mode.save();
    for (const { context } of this.#panels) if (context.model.dirty) await context.save();
  }

  async download() {
    await this.mode.save();
    const unsaved = new Map(this.sync.unsaved);
    const encoder = new TextEncoder();
    for (const [path, content] of await this.mode.unsaved()) unsaved.set(path, encoder.encode(JSON.stringify(content)));
    for (const { context } of this.#panels) {
      if (context.model.dirty) unsaved.set(context.path, encoder.encode(context.model.toString()));
    }
    await backup.download(this.drive, unsaved, `${this.say("backup_name")}.json`);
  }

  /**
   * @param {File} file
   * @returns {Promise<string>} The key of a sentence that says how it went.
   */
  async #restore(file) {
    try {
      const files = await backup.unpack(file);
      await this.#saveOpen();
      await this.sync.refresh(); // what Python has just written counts too
      const n = await backup.conflicts(this.drive, files, this.site);
      if (n && !confirm(this.say("replace", { n }))) return "not_restored";
      for (const [path, bytes] of files) await this.drive.write(path, bytes);
      for (const panel of this.#panels.filter(({ context }) => files.has(context.path))) {
        await panel.context.revert();
        clearDeadWidgets(panel);
      }
      await this.sync.refresh();
      // Its steps, its screens and who is working may all be different now.
      if (this.mode.isOn) await this.mode.go(this.mode.place, "replace");
      return "restored";
    } catch (error) {
      console.warn(error);
      return error instanceof backup.BackupError ? error.message : "not_stored";
    }
  }

  /**
   * Keeps the pupil's copy under another name, so that the site's own shows again.
   * @param {string} path
   */
  async #startAfresh(path) {
    const { drive } = this;
    await this.#saveOpen();
    const name = (/** @type {number} */ number) => path.replace(/\.ipynb$/, ` (${this.say("old")} ${number}).ipynb`);
    let number = 1;
    while (await drive.about(name(number))) number++;
    await drive.write(name(number), await drive.read(path));
    await drive.write(path, await backup.handedOut(path));
    location.reload();
  }

  show() {
    const { say } = this;
    const result = element("p", { role: "status" });
    const picker = element("input", { type: "file", accept: ".json", hidden: true });
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (file) result.textContent = say(await this.#restore(file), { file: file.name, limit: backup.LIMIT_MB });
      picker.value = "";
    };
    const path = this.#openPath ?? "";
    const afresh = [button(say("afresh"), () => this.#startAfresh(path)), say("afresh_keeps")];
    const dialog = showDialog(
      say("work"),
      element("p", {}, say(this.#stored ? "where" : "not_stored")),
      element("div", {}, button(say("download"), () => this.download()), button(say("restore"), () => picker.click()), picker),
      result,
      this.#stored && backup.isHandedOut(path, this.site) ? element("div", {}, ...afresh) : "",
      this.mode.isOn ? element("p", {}, element("a", { href: location.pathname, target: "_blank" }, say("all_files"))) : element("p"),
      button(say("close"), () => dialog.close()),
    );
    dialog.id = "ft-my-work";
  }
}
