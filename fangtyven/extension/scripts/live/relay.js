// Lets the pupil's Python speak on the page's line to the class. ui/class_line.py is the other end.

const TARGET = "fangtyven.class";

// What Python has to say to the page itself comes as an event, named by its topic.
export class Relay extends EventTarget {
  /** @type {any} */
  #comm = null;

  /** @param {import("./member.js").Member} member */
  constructor(member) {
    super();
    const { line, mode } = member;
    this.line = line;
    this.mode = mode;
    mode.addEventListener("python", () => {
      const comm = (this.#comm = mode.python?.session.kernel.createComm(TARGET));
      comm.commsOverSubshells = "disabled"; // in turn with the cells
      comm.onMsg = (/** @type {any} */ message) => this.#heard(message.content.data);
      comm.open({});
      for (const [topic, state] of line.news) this.tell(topic, state);
      this.tell("online", member.isIn);
    });
    line.listen(null, (state, topic) => this.tell(topic, state));
    line.addEventListener("change", () => this.tell("online", member.isIn));
  }

  /** @type {(topic: string, state: unknown) => void} */
  tell(news, state) {
    this.#pass({ news, state });
  }

  /** @param {object} message It goes as text, since the site's Python would not make null into None. */
  #pass(message) {
    if (this.mode.python?.isReady && this.#comm && !this.#comm.isDisposed) this.#comm.send({ json: JSON.stringify(message) });
  }

  /** @param {{id: number, do: string, facts: object, news?: string, state?: unknown}} message */
  async #heard({ id, do: action, facts, news, state }) {
    if (news) return void this.dispatchEvent(new CustomEvent(news, { detail: state }));
    const asker = this.#comm;
    const reply = await this.line.ask(action, facts).then(
      (ok) => ({ ok }),
      ({ key, message }) => ({ error: key, text: message }),
    );
    if (this.#comm === asker) this.#pass({ id, ...reply });
  }
}
