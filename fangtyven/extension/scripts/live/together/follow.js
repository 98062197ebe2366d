// The news of a round is small. What is large, such as its picture, is asked for once: see live/parts/together.py.
import { element } from "../../dom.js";

export const [GUESS, SPREAD, ANSWER] = [0, 1, 2]; // the steps of a vote
const AGAIN_MS = 2000;

/**
 * @typedef {{round: number, name: string, step: number}} Round
 * @typedef {import("../line.js").Line} Line
 */

/**
 * @template {Round} State
 * @template Sheet
 * @param {Line} line
 * @param {"vote" | "dice"} topic
 * @param {(now: {state: State, sheet: Sheet} | null) => void} show
 * @returns {() => void} Looks again, as when the page has got another language.
 */
export function follow(line, topic, show) {
  let [have, asking, timer] = ["", "", 0];
  /** @type {Sheet} */
  let sheet;

  async function update() {
    clearTimeout(timer);
    const state = line.news.get(topic);
    if (!state) return show(null);
    const wanted = `${state.round} ${topic === "vote" && state.step === ANSWER} ${line.caller.lang()}`;
    if (wanted === have) return show({ state, sheet });
    if (wanted === asking) return;
    asking = wanted;
    const reply = await line.ask(`${topic}.look`, { round: state.round }).catch(() => null);
    if (asking !== wanted) return;
    asking = "";
    if (reply) [sheet, have] = [reply, wanted];
    timer = setTimeout(update, reply ? 0 : AGAIN_MS);
  }
  line.listen(topic, update);
  line.addEventListener("change", update);
  return update;
}

/**
 * As an image, in which nothing can run.
 * @param {string} svg
 */
export const imageOf = (svg, alt = "") => element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt, draggable: false });

/**
 * Leaves it alone if nothing is new, so that it is neither announced again nor cut off while it is read aloud.
 * @param {Element} place
 * @param {string} text
 */
export function write(place, text) {
  if (place.textContent !== text) place.textContent = text;
}
