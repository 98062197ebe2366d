// The teacher's tab for shared games: see live/parts/lobby.py and games.py.
import { button, element } from "../../dom.js";
import { showDialog } from "../../notices.js";
import { say } from "../facts.js";

/**
 * @typedef {object} Table
 * @property {number} id
 * @property {"waiting" | "playing" | "over"} phase
 * @property {Record<string, string>} names By seat.
 * @property {string[]} away
 * @property {string[]} [bots]
 * @property {string[]} [winners]
 * @property {number} round
 * @property {number} rounds
 */

const SIZES = [2, 3, 4, 5, 6];
const USUAL_SIZE = 3; // the police and two thieves, with no bot

/** @param {Table} table */
function describe({ phase, names, away, bots = [], winners = [], round, rounds }) {
  const seats = [...new Set([...Object.keys(names), ...bots])].sort().map((seat) => {
    const absence = away.includes(seat) ? "away" : "";
    const remark = phase === "playing" && seat in names ? (bots.includes(seat) ? "replaced" : absence) : "";
    const remarks = [seat === "police" ? "police" : "thief", remark, winners.includes(seat) ? "won" : ""];
    const said = remarks.filter(Boolean).map((key) => say(`tables.${key}`));
    const name = element(seat in names ? "b" : "span", {}, names[seat] ?? say("tables.computer"));
    return element("li", { className: remark && "tables-away" }, name, " ", element("span", { className: "quiet" }, said.join(", ")));
  });
  return [element("h3", {}, say(`tables.${phase}`, { round, rounds })), element("ul", {}, ...seats)];
}

/** @param {import("./teacher.js").Teacher} teacher */
export function tables(teacher) {
  /** @type {Map<number, HTMLElement>} A card stays, so that a press on its button is not lost. */
  const cards = new Map();

  /** @type {(key: string, ids: number[]) => void} */
  function end(key, ids) {
    const close = () => dialog.close();
    const yes = button(say(`tables.${key}`), () => teacher.act("games.end", { tables: ids }).then((reply) => reply === undefined || close()), "ft-danger");
    const buttons = element("div", { className: "row" }, yes, button(say("tables.cancel"), close));
    const dialog = showDialog(`${say(`tables.${key}`)}?`, element("p", {}, say("tables.ending")), buttons);
  }

  const size = element("select", {}, ...SIZES.map((n) => element("option", { selected: n === USUAL_SIZE }, String(n))));
  const deal = button(say("tables.deal"), () => teacher.act("lobby.deal", { size: Number(size.value) }), "ft-main");
  const endAll = button(say("tables.end_all"), () => end("end_all", [...cards.keys()]));
  const [free, list] = [element("p", { className: "quiet" }), element("div", { className: "cards" })];
  const none = element("p", {}, say("tables.none"));
  const controls = element("p", { className: "row" }, element("label", { className: "row" }, say("tables.size"), size), deal, endAll);
  const section = teacher.tab(say("tables.title"));
  section.classList.add("tables");
  section.append(controls, free, none, list);

  teacher.line.listen("lobby", (lobby) => {
    free.textContent = say("tables.free", { n: lobby.free });
    deal.disabled = lobby.free < SIZES[0];
  });
  teacher.line.listen("games", (/** @type {Table[]} */ all) => {
    for (const [id, card] of cards) if (!all.some((table) => table.id === id) && cards.delete(id)) card.remove();
    for (const table of all) {
      if (!cards.has(table.id)) {
        const card = element("div", { className: "card" }, element("div"), button(say("tables.end"), () => end("end", [table.id])));
        cards.set(table.id, list.appendChild(card));
      }
      cards.get(table.id)?.firstElementChild?.replaceChildren(...describe(table));
    }
    endAll.hidden = !(none.hidden = all.length > 0);
  });
}
