// One board on the page. It joins the kernel's messages, the taps, the camera and the films.
import { Camera } from "./camera.js";
import { Projector } from "./film.js";
import { listenForTaps } from "./taps.js";
import { WayShown } from "./way.js";

/**
 * @typedef {number[]} Point In squares, as in art/shapes.py.
 * @typedef {object} Notes What ui/canvas.py says about its picture. An empty list is "none".
 * @property {number[]} frame Left, top, width and height.
 * @property {boolean} drags
 * @property {number} decision
 * @property {Point[][]} ways
 * @property {number[]} die Its middle and its size, while it can be tapped.
 * @property {Point} follow
 * @property {string[]} zoom The zoom button's two names.
 */

const RESIZED_MS = 150;

export class Board {
  /** @param {any} view ipycanvas's view of the canvas. */
  constructor(view) {
    this.model = view.model;
    /** @type {HTMLCanvasElement} */
    this.canvas = view.el;
    const box = (this.box = /** @type {HTMLElement} */ (this.canvas.parentElement));
    const [left, top, columns, rows] = this.notes.frame;
    const origin = { left: `${((-left - 0.5) / columns) * 100}%`, top: `${((-top - 0.5) / rows) * 100}%` };
    for (const [name, value] of Object.entries({ columns, rows, ...origin })) box.style.setProperty(`--ft-${name}`, `${value}`);
    box.dataset.live = "";

    this.way = new WayShown(box, this.notes.frame);
    this.projector = new Projector(box, (point) => this.camera.look(point), () => this.rest());
    this.camera = new Camera(box, this.notes);
    this.side = 0;
    this.resizing = 0;

    view.listenTo(this.model, "msg:custom", (/** @type {any} */ film) => this.projector.play(film));
    view.listenTo(this.model, "change:notes", () => this.rest());
    const gone = new AbortController();
    const { signal } = gone;
    const sizes = new ResizeObserver(() => this.rest());
    sizes.observe(box);
    window.addEventListener("resize", () => this.fit(), { signal }); // the screen may be a sharper one
    view.once("remove", () => {
      gone.abort();
      sizes.disconnect();
      clearTimeout(this.resizing);
      this.projector.stop();
    });
    if (!this.notes.drags) listenForTaps(this, signal);
  }

  /** @returns {Notes} */
  get notes() {
    return this.model.get("notes");
  }

  /** @param {object} message */
  send(message) {
    if (this.model.comm_live) this.model.send(message, {});
  }

  /** Cut the film short, and let the computer go on. */
  skip() {
    if (!this.projector.playing) return;
    this.projector.stop();
    this.send({ event: "skip" });
  }

  /** Show the decision at hand, unless a film is in the way. */
  rest() {
    if (this.projector.playing || !this.box.clientWidth) return;
    this.way.hide();
    this.camera.aim(this.notes);
    this.projector.beckon(this.notes.die);
    this.fit();
  }

  /** Ask for a canvas with as many pixels as the screen gives it. */
  fit() {
    const side = this.camera.nearestSide * devicePixelRatio;
    if (!side || side === this.side) return;
    clearTimeout(this.resizing);
    this.resizing = setTimeout(() => this.send({ event: "fit", side }), this.side ? RESIZED_MS : 0);
    this.side = side;
  }

  /** @param {MouseEvent} event */
  pointOf({ clientX, clientY }) {
    const [left, top, columns, rows] = this.notes.frame;
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [left + (columns * (clientX - x)) / width, top + (rows * (clientY - y)) / height];
  }
}
