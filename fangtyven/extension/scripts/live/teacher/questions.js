// The dialogs in which the teacher is asked before something is done.
import { button, element } from "../../dom.js";
import { showDialog } from "../../notices.js";
import { say } from "../facts.js";

/**
 * It stays open, with the reason, if the server refuses.
 * @param {string} title
 * @param {Node[]} parts
 * @param {HTMLButtonElement} yes
 * @param {() => Promise<unknown>} act Gives undefined if it was refused.
 */
export function question(title, parts, yes, act) {
  const no = button(say("wall.cancel"), () => dialog.close());
  const form = element("form", { className: "wall-question" }, ...parts, element("div", {}, yes, no));
  const dialog = showDialog(title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    yes.disabled = true;
    if ((await act()) !== undefined) dialog.close();
    yes.disabled = false;
  };
  return dialog;
}

/** @type {(text: string, className?: string) => HTMLButtonElement} */
export const submit = (text, className = "ft-main") => element("button", { className }, text);

/**
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<unknown>} act
 */
export function askName(title, value, act) {
  const field = element("input", { value, required: true, autocomplete: "off" });
  question(title, [element("label", {}, say("wall.name"), field)], submit(say("wall.save")), () => act(field.value));
  field.focus();
  field.select();
}

/**
 * @param {string} name A pupil's or a class's.
 * @param {string} warning
 * @param {() => Promise<unknown>} act
 */
export function askToDelete(name, warning, act) {
  question(say("wall.delete_title", { name }), [element("p", {}, warning)], submit(say("wall.delete_yes"), "ft-danger"), act);
}
