// The ways to the site's own page for the teacher: the tournament, the plans and the printing. See ../lent.js.
import { element } from "../../dom.js";
import { facts, say } from "../facts.js";
import { newToken } from "../seats.js";
import { card } from "./card.js";

const STEPS = { plans: 1, tournament: 3, paper: 4 }; // of notebooks/source/teacher

/**
 * With no opener, the new tab gets nothing of this one's.
 * @param {keyof typeof STEPS} step
 */
function link(step, className = "button") {
  const href = `lab/index.html?page=${facts.notebook}&step=${STEPS[step]}#teacher=`;
  return element("a", { href, target: "_blank", rel: "noopener", className }, say(`wall.open_${step}`));
}

/** @param {import("./teacher.js").Teacher} teacher */
export function tournament(teacher) {
  const play = link("tournament", "button ft-main");
  const ticket = newToken();
  play.href += ticket;
  // Also for a link that is opened from its menu.
  for (const event of ["click", "auxclick", "contextmenu"]) play.addEventListener(event, () => teacher.act("tournament.lend", { ticket }));
  /** @type {(key: string, ...links: Node[]) => HTMLElement} */
  const offer = (key, ...links) =>
    card(say(`wall.${key}`), element("p", {}, say(`wall.${key}_about`)), element("div", { className: "row" }, ...links));
  teacher.tab(say("wall.tournament")).append(element("div", { className: "cards wall-wide" }, offer("contest", play), offer("materials", link("plans"), link("paper"))));
}
