// The places in a class that this browser has the tokens for: one for each pupil who has joined on it.
// A seat's key is also written in the pupil's folder (storage/satchel.py). Its token is only here.

const HOUR = 3600e3;
const A_LESSON = 2 * HOUR; // for so long, two who share a device may take turns with no code
const A_MONTH = 30 * 24 * HOUR; // for so long, a device that two have used counts as shared
const A_BREAK = HOUR / 6; // as in storage/progress.py

/**
 * @typedef {{id: string, name: string, code: string, class: string}} Roll See live/parts/roll.py.
 * @typedef {Roll & {token: string, used: number, arriving: boolean, instead: string}} Seat
 *   It is `arriving` until Python has put its pupil at the desk. It may come `instead` of one that is gone.
 *   It has the `code` only from the door until the next break, or the next pupil.
 */

export const newToken = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export class Seats {
  /** @param {import("../pupil/memory.js").Memory} memory */
  constructor(memory) {
    this.memory = memory;
  }

  /** @returns {Record<string, Seat>} Another tab may have changed them. */
  get all() {
    return this.memory.get("class seats", {});
  }

  // The key of one who came in just before the page was loaded again.
  get arriving() {
    return Object.entries(this.all).find(([, { arriving, used }]) => arriving && Date.now() - used < A_BREAK)?.[0];
  }

  /**
   * Anybody can tap a name at the desk. So on a shared device, the code is needed again in the next lesson.
   * @param {string} key
   */
  isOpen(key) {
    const { [key]: seat, ...others } = this.all;
    if (!seat) return false;
    return Date.now() - seat.used < A_LESSON || Object.values(others).every(({ used }) => used < seat.used - A_MONTH);
  }

  /** @param {string} key The code opens the work from anywhere, so a name is not enough to be shown it. */
  codeOf(key) {
    const seat = this.all[key];
    return seat && Date.now() - seat.used < A_BREAK ? seat.code : "";
  }

  /** @param {string} key Whose pupil is surely at the desk, if anybody's. */
  hideCodesBut(key) {
    for (const [each, { code, arriving }] of Object.entries(this.all)) {
      if (code && !arriving && each !== key) this.change(each, { code: "" });
    }
  }

  /**
   * @param {Roll} roll
   * @param {string} token
   * @param {string} instead
   * @returns {string} The key. It stays the same when the teacher merges two pupils, and the id does not.
   */
  add(roll, token, instead) {
    const { all } = this;
    const key = Object.keys(all).find((each) => all[each].id === roll.id) ?? roll.id;
    this.memory.set("class seats", { ...all, [key]: { ...roll, token, used: Date.now(), arriving: true, instead } });
    return key;
  }

  /**
   * @param {string} key
   * @param {Partial<Seat> | null} changes With null, the seat is forgotten.
   */
  change(key, changes) {
    const { [key]: seat, ...others } = this.all;
    this.memory.set("class seats", seat && changes ? { ...others, [key]: { ...seat, ...changes } } : others);
  }
}
