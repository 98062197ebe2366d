// Lets the pupil's Python speak on the page's line to the class. ui/class_line.py is the other end.

const TARGET = "fangtyven.class";

/** @param {import("./member.js").Member} member */
export function relay(member) {
  const { line, mode } = member;
  /** @type {any} */
  let comm = null;
  /** @param {object} message */
  const pass = (message) => mode.python?.isReady && comm && !comm.isDisposed && comm.send(message);

  /** @param {{id: number, do: string, facts: object}} message */
  async function ask({ id, do: action, facts }) {
    const asker = comm;
    const reply = await line.ask(action, facts).then(
      (ok) => ({ ok }),
      ({ key, message }) => ({ error: key, text: message }),
    );
    if (comm === asker) pass({ id, ...reply });
  }

  mode.addEventListener("python", () => {
    comm = mode.python?.session.kernel.createComm(TARGET);
    comm.commsOverSubshells = "disabled"; // in turn with the cells
    comm.onMsg = (/** @type {any} */ message) => ask(message.content.data);
    comm.open({});
    for (const [news, state] of line.news) pass({ news, state });
    pass({ news: "online", state: member.isIn });
  });
  line.listen(null, (state, news) => pass({ news, state }));
  line.addEventListener("change", () => pass({ news: "online", state: member.isIn }));
}
