// The route to the square under the pointer. The kernel has sent them all, so this takes no message.
/** @import { Point } from "./board.js" */

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

export class WayShown {
  /**
   * @param {HTMLElement} box
   * @param {number[]} frame
   */
  constructor(box, frame) {
    this.layer = shape("svg", { class: "ft-way", viewBox: frame.join(" "), "aria-hidden": "true" });
    /** @type {Point[] | undefined} */
    this.showing = undefined;
    box.append(this.layer);
  }

  /**
   * @param {Point[][]} ways
   * @param {Point} pointer
   */
  show(ways, pointer) {
    const way = ways.find((way) => way[way.length - 1].every((middle, n) => Math.abs(middle - pointer[n]) <= 0.5));
    if (way === this.showing) return;
    this.hide();
    if (!way || way.length < 2) return;
    this.showing = way;
    // It sets out from the edge of the piece, and has a dot for each step.
    const [from, ...steps] = way;
    const points = [from.map((middle, n) => (middle + steps[0][n]) / 2), ...steps].join(" ");
    const dots = steps.map(([cx, cy], n) => shape("circle", { cx, cy, r: n === steps.length - 1 ? 0.27 : 0.16 }));
    this.layer.append(...["ft-rim", "ft-line"].map((name) => shape("polyline", { class: name, points })), ...dots);
  }

  hide() {
    if (this.showing) this.layer.replaceChildren();
    this.showing = undefined;
  }
}
