// Plays the films of art/film.py. Only transforms and opacity change, so no script runs for a frame.
/** @import { Point } from "./board.js" */
import { element } from "../dom.js";
import { playSounds } from "./sound.js";

/**
 * @typedef {[time: number, x: number, y: number, size: number, turn: number, solid: number, ease: string]} Pose
 * @typedef {object} Film
 * @property {number} seconds
 * @property {number} speed
 * @property {string[]} still What does not move, from the back. Each is SVG, as is each actor.
 * @property {[string, Pose[]][]} actors
 * @property {[number, string][]} sounds
 * @property {[number, Point][]} sights
 */

const MOST_WAITING = 6;

const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} innerHTML From our own kernel, never from a file. */
function sprite(innerHTML, part = "sprite") {
  const made = element("div", { innerHTML, part });
  made.firstElementChild?.setAttribute("part", "picture");
  return made;
}

/** @type {(x: number, y: number, size: number, turn?: number) => string} */
const placed = (x, y, size, turn = 0) => `translate(${x * 100}%, ${y * 100}%) rotate(${turn}deg) scale(${size})`;

export class Projector {
  /**
   * @param {HTMLElement} box
   * @param {(point: Point) => void} look
   * @param {() => void} ended Called when there is nothing more to play.
   */
  constructor(box, look, ended) {
    this.box = box;
    this.look = look;
    this.ended = ended;
    // In a shadow, the shapes are spared Jupyter's thousands of style rules, and the page's observers.
    const screen = element("div", { className: "ft-films", tabIndex: -1 });
    this.backdrop = element("div", { part: "backdrop" });
    this.stage = element("div");
    screen.attachShadow({ mode: "open" }).append(this.backdrop, this.stage);
    /** @type {Map<string, HTMLElement>} */
    this.still = new Map();
    /** @type {Film[]} The first is playing. */
    this.films = [];
    /** @type {(() => void)[]} What it takes to cut it short. */
    this.undo = [];
    this.hush = () => {};
    box.append(screen);
  }

  get playing() {
    return this.films.length > 0;
  }

  /** @param {Film} film */
  play(film) {
    if (document.hidden || !this.box.isConnected) return;
    if (calm()) return void playSounds(film.sounds, film.speed);
    this.films.push(film);
    if (this.films.length > MOST_WAITING) this.films.splice(1, 1);
    if (this.films.length === 1) this.start();
  }

  start() {
    const [film] = this.films;
    const speed = film.speed * (this.films.length > 2 ? 2 : 1); // to catch up
    const ms = 1000 / speed;
    const cast = film.actors.map(([picture]) => sprite(picture, "sprite actor"));
    this.clear();
    this.dress(film.still);
    this.stage.append(...cast);
    this.box.dataset.playing = "";
    film.actors.forEach(([, poses], n) => {
      const [from, to] = [poses[0][0], poses[poses.length - 1][0]];
      const frames = poses.map(([time, x, y, size, turn, opacity, easing]) => ({
        offset: to > from ? (time - from) / (to - from) : null,
        transform: placed(x, y, size, turn),
        opacity,
        easing,
      }));
      cast[n].animate(frames, { delay: from * ms, duration: (to - from) * ms, fill: to < film.seconds ? "none" : "forwards" });
    });
    // An animation with nothing to move keeps the same time as the others.
    const clock = this.stage.animate(null, film.seconds * ms);
    clock.onfinish = () => this.next();
    const timers = film.sights.map(([time, point]) => setTimeout(this.look, time * ms, point));
    this.undo = [() => timers.forEach(clearTimeout), () => (clock.onfinish = null)];
    this.hush = playSounds(film.sounds, speed);
  }

  /**
   * Most pieces stand where they stood in the last film, and need not be drawn again.
   * @param {string[]} pictures
   */
  dress(pictures) {
    const still = new Map(pictures.map((picture) => [picture, this.still.get(picture) ?? sprite(picture)]));
    for (const [picture, old] of this.still) if (!still.has(picture)) old.remove();
    [...still.values()].forEach((one, n) => {
      const there = this.backdrop.children[n] ?? null;
      if (there !== one) this.backdrop.insertBefore(one, there);
    });
    this.still = still;
  }

  next() {
    this.films.shift();
    if (this.playing) return this.start();
    this.clear();
    delete this.box.dataset.playing;
    this.ended();
  }

  /** Skip to the picture on the canvas. */
  stop() {
    if (!this.playing) return;
    this.hush();
    this.films.length = 1;
    this.next();
  }

  clear() {
    for (const undo of this.undo.splice(0)) undo();
    for (const animation of this.stage.getAnimations({ subtree: true })) animation.cancel();
    this.stage.replaceChildren();
  }

  /** @param {number[]} die While it waits to be tapped, rings spread from it now and then. */
  beckon([x, y, size]) {
    this.clear();
    if (!size || calm()) return;
    const ring = sprite("", "sprite actor beckon");
    const frames = [{ transform: placed(x, y, size * 1.1), opacity: 1 }, { transform: placed(x, y, size * 1.8), opacity: 0 }];
    this.stage.append(ring);
    ring.animate(frames, { delay: 1500, duration: 1000, iterations: 5, easing: "ease-out" });
  }
}
