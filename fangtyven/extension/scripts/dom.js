// Making elements. Children that are strings stay text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
export const button = (text, onclick, className = "") =>
  element("button", { type: "button", onclick, className }, text);
