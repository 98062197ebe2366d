// Where the class is. On its own site that is known. In JupyterLab, and after a move, the pupil types it.
import { button, element } from "../dom.js";
import { showDialog } from "../notices.js";
import { isTeachersTab } from "./lent.js";
import { Line, Refusal } from "./line.js";

const TYPED = "class address";

/** @typedef {import("../pupil/mode.js").PupilMode} PupilMode */

/**
 * A class answers no page from elsewhere, so JupyterLab's own server passes the line on: launch/relay.py.
 * @param {PupilMode} mode
 * @param {string} typed
 */
function lineAt({ kit, base }, typed) {
  if (!kit.onSite) return new URL(`fangtyven/class?address=${encodeURIComponent(typed)}`, base);
  return new URL("class/line", typed.includes("://") ? typed : `${base.protocol}//${typed}`);
}

/**
 * The class's scripts are fetched only for one who has a class.
 * @param {PupilMode} mode
 */
export async function memberOf(mode) {
  const address = mode.kit.onSite ? mode.base.href : mode.memory.get(TYPED, "");
  if (!address) mode.menu.unshift({ key: "class_join_one", act: () => askAddress(mode) });
  if (!address || isTeachersTab(mode)) return null;
  const { Member } = await import("./member.js");
  return new Member(mode, lineAt(mode, address));
}

/**
 * @param {PupilMode} mode
 * @param {string} label
 * @param {(address: URL) => unknown} found Is given the line's address, once a class has answered there.
 */
export function addressForm(mode, label, found) {
  const field = element("input", { required: true, autocapitalize: "off", spellcheck: false, inputMode: "url" });
  const [go, trouble] = [element("button", {}, mode.say("class_connect")), element("p", { role: "alert" })];
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    [go.disabled, trouble.textContent] = [true, ""];
    const typed = field.value.trim().split(/[?#]/)[0];
    const offline = () => mode.say("class_not_there");
    let trial;
    try {
      trial = new Line(lineAt(mode, typed), { lang: () => mode.lang, hello: () => ({}), offline });
      await trial.greeting();
      if (!mode.kit.onSite) mode.memory.set(TYPED, typed);
      found(lineAt(mode, typed));
    } catch (error) {
      trouble.textContent = error instanceof Refusal ? error.message : offline();
    }
    trial?.end();
    go.disabled = false;
  };
  return element("form", { onsubmit }, element("label", {}, mode.say(label), field), go, trouble);
}

/** @param {PupilMode} mode All that a class adds to the page begins with it. */
const beginAnew = (mode) => mode.save().then(() => location.reload());

/** @param {PupilMode} mode */
function askAddress(mode) {
  const form = addressForm(mode, "class_address", () => beginAnew(mode));
  const dialog = showDialog(mode.say("class_join_one"), form, button(mode.say("close"), () => dialog.close()));
  dialog.classList.add("class-mine");
  form.querySelector("input")?.focus();
}

/** @param {PupilMode} mode The seats are kept, for when the address is typed again. */
export function leaveClass(mode) {
  mode.memory.set(TYPED, "");
  beginAnew(mode);
}
