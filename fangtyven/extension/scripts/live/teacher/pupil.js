// One pupil's card, opened: their code and feedback as it comes, and what the teacher can do about them.
import { button, element } from "../../dom.js";
import { showDialog } from "../../notices.js";
import { say } from "../facts.js";
import { parsed, patch } from "./patch.js";
import { askName, askToDelete, question, submit } from "./questions.js";

/**
 * @typedef {import("./teacher.js").Teacher} Teacher
 *
 * @typedef {object} Card See live/parts/wall.py. Times are the server's, in seconds.
 * @property {number} id
 * @property {string} name
 * @property {boolean} online
 * @property {{page: string, task: string, done: number, tasks: number} | null} place
 * @property {number | null} hand Since when it has been up.
 * @property {{on: string, since: number} | null} stuck
 * @property {number | null} quiet Since when they have done nothing in a lesson, once that is long.
 */

/** @type {(teacher: Teacher) => Card[]} */
const cardsOf = (teacher) => teacher.line.news.get("wall")?.cards ?? [];

/** @param {string} name "Anna (2)" is her own name, and her number among namesakes. */
export const partsOf = (name) => name.split(/ (?=\(\d+\)$)/);

/** @type {(kind: string, text: string, since: number) => HTMLElement} */
function need(kind, text, since) {
  const clock = element("span", { className: "wall-clock" });
  clock.dataset.since = String(since);
  return element("span", { className: `wall-need wall-${kind}` }, element("span", {}, text), clock);
}

/** @param {Card} card */
export const needsOf = ({ hand, stuck, quiet }) => [
  hand ? need("hand", say("wall.hand"), hand) : "",
  stuck ? need("stuck", say("wall.stuck_on", { exercise: stuck.on }), stuck.since) : "",
  quiet && !hand && !stuck ? need("quiet", say("wall.quiet"), quiet) : "",
];

/** @param {Teacher} teacher Sets every clock on the page. */
export function tick(teacher) {
  for (const clock of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".wall-clock"))) {
    const seconds = Math.max(0, Math.floor(teacher.now - Number(clock.dataset.since)));
    const text = seconds < 60 ? say("wall.seconds", { n: seconds }) : say("wall.minutes", { n: Math.floor(seconds / 60) });
    if (clock.textContent !== text) clock.textContent = text;
  }
}

/** @type {(teacher: Teacher, card: Card) => void} */
function askToMerge(teacher, { id, name }) {
  const others = cardsOf(teacher).filter((card) => card.id !== id);
  const choice = element("select", { required: true }, new Option("", ""), ...others.map((card) => new Option(card.name, String(card.id))));
  const parts = [element("p", {}, say("wall.merge_about", { name })), element("label", {}, say("wall.merge_into"), choice)];
  question(say("wall.merge"), parts, submit(say("wall.merge")), () => teacher.act("roll.merge", { pupil: id, into: Number(choice.value) }));
}

/** @type {(teacher: Teacher, card: Card) => Promise<void>} */
async function showCode(teacher, { id, name }) {
  const code = await teacher.act("roll.code", { pupil: id });
  if (!code) return;
  const parts = [element("p", { className: "wall-address", translate: false }, `${code.slice(0, 3)} ${code.slice(3)}`), element("p", {}, say("wall.code_about", { name }))];
  const dialog = showDialog(say("wall.personal_code"), ...parts, button(say("wall.close"), () => dialog.close()));
}

/** @type {(teacher: Teacher, pupil: number) => (() => void) | undefined} What it returns brings the card up to date. */
export function showPupil(teacher, pupil) {
  const { line } = teacher;
  const found = cardsOf(teacher).find(({ id }) => id === pupil);
  if (!found) return;
  let [card, shown, looks] = [found, "", 0];
  /** @type {string | null} Until the teacher chooses one, it is the one that the pupil is at. */
  let exercise = null;

  const [about, work] = [element("div", { className: "wall-about" }), element("div", { className: "wall-work" })];
  const choice = element("select", { ariaLabel: say("wall.exercise"), hidden: true });
  const lower = button(say("wall.lower"), async () => (await teacher.act("wall.lower", { pupil })) === undefined || dialog.close(), "ft-main");
  const rename = () => askName(say("wall.rename"), partsOf(card.name)[0], (name) => teacher.act("roll.rename", { pupil, name }));
  const remove = () => askToDelete(card.name, say("wall.remove_about"), () => teacher.act("roll.remove", { pupil }));
  const merge = button(say("wall.merge"), () => askToMerge(teacher, card));
  const managing = [button(say("wall.personal_code"), () => showCode(teacher, card)), button(say("wall.rename"), rename), merge, button(say("wall.remove"), remove)];
  const top = element("div", { className: "wall-top" }, lower, button(say("wall.close"), () => dialog.close()));
  const dialog = showDialog(card.name, top, about, choice, work, element("div", { className: "wall-managing" }, ...managing));
  dialog.classList.add("wall-pupil");
  dialog.onclick = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };

  async function look() {
    const mine = ++looks;
    const seen = await line.ask("wall.look", { pupil, exercise }).catch(() => void (shown = "")); // and again when the line is back
    if (!seen || mine !== looks) return;
    patch(choice, element("select", {}, ...seen.exercises.map((/** @type {string[]} */ [name, heading]) => new Option(heading, name))));
    Object.assign(choice, { value: seen.exercise, hidden: !seen.exercises.length });
    patch(work, parsed(seen.html).body);
  }
  choice.onchange = () => {
    exercise = choice.value;
    look();
  };

  function follow() {
    if (!dialog.open) return;
    const now = cardsOf(teacher).find(({ id }) => id === pupil);
    if (!now) return dialog.close();
    merge.hidden = cardsOf(teacher).length < 2;
    if (shown === (shown = JSON.stringify((card = now)))) return;
    const where = card.online ? [card.place?.page ?? say("wall.online"), card.place?.task] : [say("wall.away")];
    patch(about, element("div", {}, element("span", {}, where.filter(Boolean).join(" · ")), ...needsOf(card)));
    Object.assign(dialog, { ariaLabel: card.name }).children[0].textContent = card.name;
    lower.hidden = !card.hand;
    tick(teacher);
    look();
  }
  follow();
  return follow;
}
