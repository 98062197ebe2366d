// A line to the class's server, which calls again whenever it is lost. See live/lines.py.

const PROTOCOL = 1;
const PING_MS = 4000; // weak Wi-Fi does not close a line, it only falls silent
const SILENT_MS = 10000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [200, 4000];
export const OFFLINE = "offline";

// The server's no, with a sentence to show. With the key OFFLINE, it may or may not have heard.
export class Refusal extends Error {
  /**
   * @param {string} key
   * @param {string} text
   */
  constructor(key, text) {
    super(text);
    this.key = key;
  }
}

/**
 * @typedef {{in: boolean, class: string, elsewhere: boolean}} Welcome
 *   `class` is the one that the teacher has chosen. The caller may be in another, `elsewhere`.
 *
 * @typedef {object} Caller
 * @property {() => string} lang
 * @property {() => object} hello Who is calling: a `token`, or the teacher's `key`.
 * @property {() => string} offline The sentence for a message that gets no reply.
 */

// It sends the event "change" when it comes or goes.
export class Line extends EventTarget {
  /** @type {Welcome | null} The reply to "hello"; null while offline. */
  welcome = null;
  /** @type {Refusal | null} Why "hello" was refused. */
  refused = null;
  /** @type {Map<string, any>} How each topic last stood. It is kept while offline. */
  news = new Map();
  /** @type {((topic: string, state: any) => void)[]} */
  #listeners = [];
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (refusal: Refusal) => void}>} */
  #waiting = new Map();
  /** @type {Set<string>} The topics that have had no news since the latest "hello". */
  #stale = new Set();
  /** @type {((nothing?: unknown) => void)[]} Who waits to hear how the call goes. */
  #callers = [];
  #sent = 0;
  #pause = FIRST_PAUSE_MS;
  #timer = 0;

  /**
   * @param {URL | string} address
   * @param {Caller} caller
   */
  constructor(address, caller) {
    super();
    this.address = address;
    this.caller = caller;
    addEventListener("online", () => this.#timer && !this.#socket && this.call());
    addEventListener("offline", () => this.#socket && this.#expect(PING_MS / 2));
    this.call();
  }

  // Anew, as after a change of address.
  call() {
    this.end();
    const socket = (this.#socket = new WebSocket(String(this.address).replace(/^http/, "ws")));
    this.#expect(SILENT_MS);
    socket.onopen = () => this.hello();
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = () => this.#lost();
  }

  // Nothing that was meant for the last caller is heard, or kept.
  callAsAnother() {
    this.call();
    for (const topic of this.news.keys()) this.#tell(topic, null);
  }

  /** @param {URL} address */
  moveTo(address) {
    this.address = address;
    this.call();
  }

  // Waits for the call that is being made, or the next. Rejects with a Refusal.
  async greeting() {
    if (!this.welcome) await new Promise((resolve) => this.#callers.push(resolve));
    if (!this.welcome) throw this.refused ?? new Refusal(OFFLINE, this.caller.offline());
  }

  end() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    for (const { reject } of this.#waiting.values()) reject(new Refusal(OFFLINE, this.caller.offline()));
    this.#waiting.clear();
    if (this.welcome) this.#greeted(null);
  }

  // Says who is calling, also when that has become somebody else.
  async hello() {
    this.#stale = new Set(this.news.keys());
    try {
      const welcome = await this.ask("hello", { protocol: PROTOCOL, ...this.caller.hello() });
      for (const topic of this.#stale) this.#tell(topic, null);
      [this.#pause, this.refused] = [FIRST_PAUSE_MS, null];
      this.#greeted(welcome);
      for (const resolve of this.#callers.splice(0)) resolve();
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal.key === OFFLINE) return;
      this.refused = refusal;
      this.#greeted(null);
      this.#lost();
    }
  }

  /**
   * @param {string} action Such as "vote.cast".
   * @param {object} facts
   * @returns {Promise<any>} Rejects with a Refusal.
   */
  ask(action, facts = {}) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) return reject(new Refusal(OFFLINE, this.caller.offline()));
      this.#waiting.set(++this.#sent, { resolve, reject });
      this.#socket.send(JSON.stringify({ ...facts, id: this.#sent, do: action, lang: this.caller.lang() }));
    });
  }

  // Which also tells the server the page's language.
  ping() {
    this.ask("ping").catch(() => {});
  }

  /**
   * @param {string | null} topic With null, every one.
   * @param {(state: any, topic: string) => void} listener Is told at once what is known.
   */
  listen(topic, listener) {
    /** @type {(about: string, state: any) => void} */
    const hear = (about, state) => void ((topic ?? about) === about && listener(state, about));
    this.#listeners.push(hear);
    for (const [about, state] of this.news) hear(about, state);
  }

  /** @param {Welcome | null} welcome */
  #greeted(welcome) {
    this.welcome = welcome;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {{news?: string, state?: unknown, id: number, ok?: unknown, error?: string, text: string}} message */
  #heard({ news, state, id, ok, error, text }) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#expect(SILENT_MS), PING_MS);
    if (news) return this.#tell(news, state);
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) waiting?.reject(new Refusal(error, text));
    else waiting?.resolve(ok);
  }

  /** @type {(topic: string, state: unknown) => void} */
  #tell(topic, state) {
    this.#stale.delete(topic);
    this.news.set(topic, state);
    for (const hear of this.#listeners) hear(topic, state);
  }

  /** @param {number} ms How long the server has to say anything at all. */
  #expect(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), ms);
    this.ping();
  }

  #lost() {
    this.end();
    for (const resolve of this.#callers.splice(0)) resolve();
    // Not all at the same moment, when a server comes back.
    this.#timer = setTimeout(() => this.call(), this.#pause * (0.5 + Math.random() / 2));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }
}
