// What stands in a screen's place while Python starts: what is coming, and how far it is.
import { element } from "../dom.js";

let farthest = 0;

/**
 * @param {string} text
 * @param {Node | string} picture
 */
export function waiting(text, picture = "") {
  const bar = element("progress", { value: farthest, ariaLabel: text });
  return element("div", { className: "pupil-waiting" }, picture, element("p", { role: "status" }, text), bar);
}

/** @param {number} fraction It never goes back, but for 0, which begins anew. */
export function loading(fraction) {
  farthest = fraction && Math.max(farthest, fraction);
  for (const bar of document.querySelectorAll(".pupil-waiting progress")) bar.setAttribute("value", String(farthest));
}
