// Devices that ask for a pupil's work with no code. The teacher says whose they are: live/parts/knocks.py.
import { button, element } from "../../dom.js";
import { say } from "../facts.js";

/**
 * @typedef {{id: string, name: string, number: number, alike: number[]}} Knock
 * @typedef {{id: number, name: string, online: boolean}} Pupil
 */

/** @param {import("./teacher.js").Teacher} teacher */
export function knocks(teacher) {
  /** @type {Map<string, {row: HTMLElement, fill: (pupils: Pupil[]) => void}>} A row stays put under a finger. */
  const rows = new Map();

  /** @param {Knock} knock */
  function rowFor({ id, name, number, alike }) {
    const whose = element("select", { ariaLabel: say("knock.whose") });
    const yes = button(say("knock.yes"), () => teacher.act("knocks.nod", { knock: id, pupil: Number(whose.value) }), "ft-main");
    const no = button(say("knock.no"), () => teacher.act("knocks.refuse", { knock: id }));
    const text = element("p", {}, element("b", { className: "knock-number" }, String(number)), say(name ? "knock.named" : "knock.asks", { name }));
    whose.onchange = () => (yes.disabled = !whose.value);
    /** @param {Pupil[]} pupils */
    const fill = (pupils) => {
      if (document.activeElement === whose) return;
      const chosen = whose.length ? whose.value : alike.length === 1 ? String(alike[0]) : "";
      const options = pupils.map((each) => new Option(each.online ? say("knock.online", { name: each.name }) : each.name, String(each.id)));
      whose.replaceChildren(new Option(say("knock.whose"), ""), ...options);
      whose.value = pupils.some((each) => String(each.id) === chosen) ? chosen : "";
      yes.disabled = !whose.value;
    };
    return { row: teacher.urgent.appendChild(element("div", { className: "knock" }, text, whose, yes, no)), fill };
  }

  teacher.line.listen("knocks", (/** @type {{knocks: Knock[], pupils: Pupil[]} | null} */ state) => {
    const { knocks: waiting = [], pupils = [] } = state ?? {};
    for (const [id, { row }] of rows) if (!waiting.some((knock) => knock.id === id) && rows.delete(id)) row.remove();
    for (const knock of waiting) {
      if (!rows.has(knock.id)) rows.set(knock.id, rowFor(knock));
      rows.get(knock.id)?.fill(pupils);
    }
  });
}
