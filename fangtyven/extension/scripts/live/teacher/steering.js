// The buttons in the header: send everybody to one page, and pause the screens.
import { button, element } from "../../dom.js";
import { facts, say } from "../facts.js";
import { projectorLink } from "./invitation.js";
import { question, submit } from "./questions.js";

/** @type {[string, string, string][]} Each page's name, its heading, and its shelf if it is on one. */
const PAGES = facts.pages;

/** @param {import("./teacher.js").Teacher} teacher */
function askWhere(teacher) {
  const sent = teacher.line.news.get("steering")?.sent;
  const choice = element("select");
  for (const shelf of new Set(PAGES.map((page) => page[2]))) {
    const options = PAGES.filter((page) => page[2] === shelf).map(([name, heading]) => new Option(heading, name, false, name === sent?.page));
    choice.append(...(shelf ? [element("optgroup", { label: shelf }, ...options)] : options));
  }
  /** @type {HTMLElement[]} */
  const parts = [element("label", {}, say("wall.send_to"), choice), element("p", {}, say("wall.send_about", { n: facts.lesson_minutes }))];
  if (sent) {
    const stop = button(say("wall.send_stop"), async () => (await teacher.act("steering.send")) === undefined || dialog.close());
    parts.push(element("p", {}, say("wall.sent", { page: choice.selectedOptions[0].text }), " ", stop));
  }
  const dialog = question(say("wall.send"), parts, submit(say("wall.send_yes")), () => teacher.act("steering.send", { page: choice.value }));
}

/** @param {import("./teacher.js").Teacher} teacher */
export function steering(teacher) {
  const pauseEnds = () => teacher.line.news.get("steering")?.paused;
  const setPause = (/** @type {boolean} */ paused) => teacher.act("steering.pause", { paused });
  const pause = button("", () => setPause(!pauseEnds()), "wall-pause");
  const left = element("span");
  const banner = element("p", { hidden: true }, left, button(say("wall.pause_longer"), () => setPause(true)));
  teacher.tools.append(button(say("wall.send"), () => askWhere(teacher)), pause, projectorLink());
  teacher.urgent.append(banner);

  function draw() {
    const ends = pauseEnds();
    pause.textContent = say(ends ? "wall.resume" : "wall.pause");
    pause.classList.toggle("wall-on", Boolean(ends));
    banner.hidden = !ends;
    if (ends) left.textContent = say("wall.paused", { n: Math.max(1, Math.round((ends - teacher.now) / 60)) });
  }
  teacher.line.listen("steering", draw);
  setInterval(() => pauseEnds() && draw(), 5000);
  draw();
}
