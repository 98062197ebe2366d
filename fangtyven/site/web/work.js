// The dialog "My work": where the work is kept, and how to copy it, move it or start again.
import * as backup from "./backup.js";
import { button, element } from "./bar.js";
import { startAfresh } from "./notebook.js";

export class Work {
  notebook = null; // the open one, if this page has one
  stored = true; // whether the browser keeps anything

  constructor(site, bar, drive, sync) {
    Object.assign(this, { site, bar, drive, sync, say: bar.say });
  }

  async download() {
    const unsaved = new Map(this.sync.unsaved);
    const context = this.notebook?.context;
    if (context?.model.dirty) unsaved.set(context.path, new TextEncoder().encode(context.model.toString()));
    await backup.download(this.drive, unsaved, `${this.say("backup_name")}.json`);
  }

  // Returns the key of a sentence that says how it went.
  async restore(file) {
    const { drive, say } = this;
    try {
      const files = await backup.unpack(file);
      const context = this.notebook?.context;
      if (context?.model.dirty) await context.save();
      const n = await backup.conflicts(drive, files, this.site.editions);
      if (n && !confirm(say("replace", { n }))) return "not_restored";
      for (const [path, bytes] of files) await drive.write(path, bytes);
      if (files.has(context?.path)) await context.revert();
      await this.sync.refresh();
      return "restored";
    } catch (error) {
      console.warn(error);
      return error instanceof backup.BackupError ? error.message : "not_stored";
    }
  }

  startAfresh() {
    return startAfresh(this.notebook, this.drive, this.say("old"));
  }

  show() {
    const { say } = this;
    const line = (...children) => element("p", {}, ...children);
    const result = element("p", { role: "status" });
    const picker = element("input", { type: "file", accept: ".json", hidden: true });
    picker.onchange = async () => {
      const [file] = picker.files;
      result.textContent = say(await this.restore(file), { file: file.name, limit: backup.LIMIT_MB });
      picker.value = "";
    };
    const handedOut = this.stored && this.notebook?.context.path in this.site.editions;
    this.bar.dialog(
      say("work"),
      line(say(this.stored ? "where" : "not_stored")),
      line(button(say("download"), () => this.download()), button(say("restore"), () => picker.click()), picker),
      result,
      handedOut ? line(button(say("afresh"), () => this.startAfresh()), say("afresh_keeps")) : "",
      line(element("a", { href: "../tree/index.html", target: "_blank" }, say("all_files"))),
    );
  }
}
