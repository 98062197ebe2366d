// "Who is working now?", in front of the notebook, whose cells still show the last pupil's answers.
import { button, element } from "./dom.js";
import { showDialog } from "./notices.js";

/**
 * @typedef {object} Question
 * @property {string} lang
 * @property {Record<string, string>} texts
 * @property {[string, string][]} pupils The key and the name of each.
 * @property {string} trouble Why the last answer could not be used.
 * @property {boolean} optional Whether the pupil has asked for it.
 *
 * @typedef {{pupil: string} | {name: string}} Answer
 */

/**
 * @param {Question} question
 * @returns {Promise<Answer | null>} null if it is closed with no answer.
 */
export function ask({ lang, texts, pupils, trouble, optional }) {
  /** @type {Answer | null} */
  let chosen = null;
  /** @param {Answer | null} answer */
  const close = (answer) => {
    chosen = answer;
    dialog.close();
  };
  const field = element("input", { placeholder: texts.your_name, required: true, autocomplete: "off" });
  const label = element("label", {}, texts.someone_else, field);
  const form = element("form", {}, label, element("button", {}, texts.save_name));
  form.onsubmit = (event) => {
    event.preventDefault();
    close({ name: field.value });
  };
  const names = element("div", {}, ...pupils.map(([pupil, name]) => button(name, () => close({ pupil }))));
  const dialog = Object.assign(showDialog(texts.who_now, names, form), { lang });
  dialog.classList.add("ft-who-now");
  if (trouble) dialog.append(element("p", { role: "alert" }, trouble));
  if (trouble || optional) form.append(button(texts.close, () => close(null)));
  return new Promise((resolve) => (dialog.onclose = () => resolve(chosen)));
}
