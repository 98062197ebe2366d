// "Who is working now?", in front of the notebook, whose cells still show the last pupil's answers.

/**
 * @typedef {object} Question
 * @property {string} lang
 * @property {Record<string, string>} texts
 * @property {[string, string][]} pupils The key and the name of each.
 * @property {string} trouble Why the last answer could not be used.
 *
 * @typedef {{pupil: string} | {name: string}} Answer
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {Question} question
 * @returns {Promise<Answer | null>} null if it is closed with no answer.
 */
export function ask({ lang, texts, pupils, trouble }) {
  /** @type {Answer | null} */
  let chosen = null;
  /** @param {Answer | null} answer */
  const close = (answer) => {
    chosen = answer;
    dialog.close();
  };
  /** @type {(text: string, answer: Answer | null) => HTMLElement} */
  const button = (text, answer) => element("button", { type: "button", onclick: () => close(answer) }, text);

  const field = element("input", { placeholder: texts.your_name, required: true, autocomplete: "off" });
  const label = element("label", {}, texts.someone_else, field);
  const form = element("form", {}, label, element("button", {}, texts.save_name));
  form.onsubmit = (event) => {
    event.preventDefault();
    close({ name: field.value });
  };
  // The heading takes the focus, so that a key which was meant for a cell chooses no name.
  const heading = element("h2", { tabIndex: -1, autofocus: true }, texts.who_now);
  const names = element("div", {}, ...pupils.map(([pupil, name]) => button(name, { pupil })));
  const dialog = element("dialog", { className: "ft-question", lang, ariaLabel: texts.who_now });
  dialog.append(heading, names, form);
  if (trouble) dialog.append(element("p", { role: "alert" }, trouble), button(texts.close, null));
  dialog.dataset.lmSuppressShortcuts = "true";
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(chosen);
    };
  });
}
