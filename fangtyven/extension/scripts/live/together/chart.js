// A chart of rolls, as live/parts/dice.py has drawn it.
import { element } from "../../dom.js";
import { imageOf } from "./follow.js";

/** @typedef {{title: string, story: string, frames: string, picture: string, faces: string[]}} Sheet */

export class Chart {
  #caption = element("figcaption");
  #frame = element("div");
  node = element("figure", { className: "pool-chart" }, this.#caption, this.#frame);
  #picture = "";

  /**
   * @param {string} picture
   * @param {(Node | string)[]} caption
   */
  async show(picture, ...caption) {
    this.#caption.replaceChildren(...caption);
    if (picture === this.#picture) return;
    const image = imageOf((this.#picture = picture));
    await image.decode().catch(() => {}); // or it would blink
    if (picture === this.#picture) this.#frame.replaceChildren(image);
  }
}
