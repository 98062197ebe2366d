// Takes a pupil's work and token off a shared device, once the class has it all. See launch/member.py.
import { button, element } from "../dom.js";
import { showDialog } from "../notices.js";
import { exerciseOf } from "../pupil/edition.js";
import { codeSign } from "./door.js";

/** @param {import("./member.js").Member} member */
export function leaveDevice(member) {
  const { mode } = member;
  const trouble = element("p", { role: "alert" });
  const leave = async () => {
    yes.disabled = no.disabled = true;
    if (await removeAll(member)) return dialog.close();
    trouble.textContent = mode.say("class_not_left");
    yes.disabled = no.disabled = false;
  };
  const [yes, no] = [button(mode.say("class_leave_yes"), leave, "class-main"), button(mode.say("back"), () => dialog.close())];
  const text = element("p", {}, mode.say("class_leave_means"));
  const dialog = showDialog(mode.say("class_leave"), text, ...codeSign(member), trouble, element("div", {}, yes, no));
  dialog.classList.add("class-mine");
}

/** @param {import("./member.js").Member} member */
async function removeAll(member) {
  const { mode, python, key, token } = member;
  await mode.save();
  await mode.go({ lang: mode.lang }, "replace"); // an open screen would go on saving
  const notebooks = await mode.notebooks((page) => page.cells.some(exerciseOf));
  await mode.python?.whenReady();
  const reports = notebooks.map(({ path, stamp, kit, cells }) => {
    const answers = Object.fromEntries(cells.filter(exerciseOf).map(({ id, source }) => [id, source]));
    return [path, { stamp, lang: kit.lang, cells: answers }];
  });
  /** @type {Record<string, Record<string, string>> | null} What each notebook's cells are now to hold. */
  const starters = await new Promise((resolve) => {
    python.addEventListener("left", (event) => resolve(/** @type {CustomEvent} */ (event).detail), { once: true });
    mode.addEventListener("python", () => resolve(null), { once: true }); // it has died meanwhile
    python.tell("leave", Object.fromEntries(reports));
  });
  if (!starters) return false;
  member.line.ask("door.leave", { token }).catch(() => {}); // it is forgotten here in any case
  member.seats.change(key, null);
  mode.standing.forget();
  for (const notebook of notebooks.filter(({ path }) => path in starters)) {
    for (const [id, source] of Object.entries(starters[notebook.path])) notebook.write(id, source);
    notebook.sign("");
    await notebook.save();
  }
  mode.python?.askStanding();
  return true;
}
