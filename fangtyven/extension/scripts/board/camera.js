// Which part of the town is in view. It is all of it, unless the squares would be too small.
/** @import { Notes, Point } from "./board.js" */
import { button } from "../dom.js";

// A square's side in pixels: below the first the camera zooms in, at most to the second.
const FINGER = [40, 48];
const MOUSE = [22, 36];
const UNTAPPABLE = 28; // here a finger only says where to zoom in
const BUTTON = 50;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  /**
   * @param {HTMLElement} box
   * @param {Notes} notes
   */
  constructor(box, notes) {
    this.box = box;
    this.notes = notes;
    this.side = 0; // with the whole town in view
    this.view = [0, 0]; // how many squares the box then has room for
    this.nearest = 1;
    this.zoom = 1;
    this.middle = [0, 0];
    this.whole = false; // the player's wish, until they zoom in again
    this.button = button("", () => this.toggle(), "ft-zoom");
    this.button.hidden = true;
    box.append(this.button);
  }

  get nearestSide() {
    return this.side * this.nearest;
  }

  get tooSmall() {
    return this.nearest > 1 && this.side * this.zoom < UNTAPPABLE;
  }

  /** The squares that the decision needs. */
  get wanted() {
    const { follow, die, ways } = this.notes;
    return [follow, die, ...ways.map((way) => way[way.length - 1])].filter((point) => point.length);
  }

  /**
   * Go as near as it can with all that is wanted in view.
   * @param {Notes} notes
   */
  aim(notes) {
    this.notes = notes;
    const [least, most] = matchMedia("(pointer: coarse)").matches ? FINGER : MOUSE;
    this.side = this.box.clientWidth / notes.frame[2];
    const nearest = notes.zoom.length && this.side < least ? most / this.side : 1;
    if (nearest === 1 && this.nearest === 1) return;
    this.nearest = nearest;
    this.box.style.setProperty("--ft-nearest", `${nearest}`);
    this.box.style.setProperty("--ft-tallest", `${nearest > 1 ? most * notes.frame[3] : 0}px`);
    this.view = [notes.frame[2], this.box.clientHeight / this.side];
    if (this.whole || !notes.follow.length) return this.move(1, this.middle);
    const spans = [0, 1].map((n) => this.wanted.map((point) => point[n])).map((all) => [Math.min(...all), Math.max(...all)]);
    const fitting = spans.map(([low, high], n) => this.view[n] / (high - low + 2));
    this.move(clamp(Math.min(...fitting), 1, nearest), spans.map(([low, high]) => (low + high) / 2));
  }

  /** @param {Point} point Something happens here. */
  look(point) {
    if (this.zoom > 1) this.move(this.zoom, point);
  }

  /** @param {Point} point */
  zoomIn(point) {
    this.whole = false;
    this.move(this.nearest, point);
  }

  toggle() {
    this.whole = this.zoom > 1;
    if (this.whole) this.move(1, this.middle);
    else this.zoomIn(this.wanted[0] ?? this.middle);
  }

  /** @type {(right: number, down: number) => void} In pixels. */
  pan(right, down) {
    if (this.zoom === 1) return;
    this.box.dataset.held = "";
    const side = this.side * this.zoom;
    this.move(this.zoom, [this.middle[0] - right / side, this.middle[1] - down / side]);
  }

  letGo() {
    delete this.box.dataset.held;
  }

  /** @type {(zoom: number, middle: Point) => void} */
  move(zoom, middle) {
    const { frame } = this.notes;
    const seen = this.view.map((squares) => squares / zoom);
    const spare = seen.map((squares, n) => frame[2 + n] - squares);
    const corner = [0, 1].map((n) => frame[n] + (spare[n] < 0 ? spare[n] / 2 : clamp(middle[n] - seen[n] / 2 - frame[n], 0, spare[n])));
    this.zoom = zoom;
    this.middle = corner.map((edge, n) => edge + seen[n] / 2);
    const shift = corner.map((edge, n) => `${(100 * (frame[n] - edge)) / frame[2 + n]}%`);
    this.box.style.setProperty("--ft-camera", `scale(${zoom / this.nearest}) translate(${shift})`);
    this.box.toggleAttribute("data-near", zoom > 1);
    this.showButton(corner, seen);
  }

  /**
   * It keeps to a corner where it hides nothing that is wanted.
   * @param {Point} corner
   * @param {number[]} seen
   */
  showButton(corner, seen) {
    const reach = BUTTON / (this.side * this.zoom) + 0.4;
    const corners = [[1, 0], [0, 0], [1, 1], [0, 1]];
    /** @param {number[]} far */
    const hides = (far) => this.wanted.some((point) => far.every((is, n) => Math.abs(corner[n] + is * seen[n] - point[n]) < reach));
    const [right, low] = corners.find((far) => !hides(far)) ?? corners[0];
    const near = this.zoom > 1;
    const title = this.notes.zoom[Number(near)];
    Object.assign(this.button, { hidden: this.nearest === 1, textContent: near ? "−" : "+", title, ariaLabel: title });
    this.button.style.inset = `${low ? "auto" : 0} ${right ? 0 : "auto"} ${low ? 0 : "auto"} ${right ? "auto" : 0}`;
  }
}
