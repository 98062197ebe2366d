// The whole overview, which follows the class while it is in sight.
import { element } from "../../dom.js";
import { facts, say } from "../facts.js";
import { parsed, patch } from "./patch.js";
import { downloadButton, fetchReport } from "./reports.js";

const LEAST_REST_MS = 2000;
const REST = 4; // times as long as the last one took, so that a large class keeps most of the server

/** @param {import("./teacher.js").Teacher} teacher */
export function overview(teacher) {
  const { line } = teacher;
  const lessons = [["", say("wall.all_lessons")], ...facts.lessons].map(([value, label]) => new Option(label, value));
  const lesson = element("select", { ariaLabel: say("wall.show") }, ...lessons);
  const status = element("span", { className: "quiet", role: "status" });
  // Its links lead to places in it, and no script runs there.
  const frame = element("iframe", { title: say("wall.overview"), srcdoc: '<!doctype html><base href="about:srcdoc">' });
  frame.sandbox.add("allow-same-origin");
  const files = [["wall.get_page", "overview.html"], ["wall.get_spreadsheet", "overview.csv"]];
  const buttons = files.map(([key, report]) => downloadButton(teacher, say(key), report, () => lesson.value));
  const section = teacher.tab(say("wall.overview"));
  section.classList.add("wall-overview");
  section.append(element("div", { className: "row" }, lesson, ...buttons, status), frame);

  let [shown, busy, restsUntil] = ["", false, 0];
  const wanted = () => JSON.stringify([lesson.value, line.news.get("school")?.chosen, line.news.get("wall")?.cards.map((/** @type {any} */ card) => [card.name, card.changes])]);

  async function follow() {
    const page = frame.contentDocument;
    if (section.hidden || document.hidden || busy || !line.welcome || !page?.querySelector("base")) return;
    if (performance.now() < restsUntil || shown === (shown = wanted())) return;
    const began = performance.now();
    busy = true;
    if (!page.body.hasChildNodes()) status.textContent = say("wall.reading");
    try {
      const fresh = parsed(await (await fetchReport(teacher, "overview.html", lesson.value)).text());
      fresh.head.replaceChildren(/** @type {Node} */ (page.querySelector("base")).cloneNode(), ...fresh.head.querySelectorAll("style"));
      page.documentElement.lang = fresh.documentElement.lang;
      patch(page.documentElement, fresh.documentElement);
      status.textContent = "";
    } catch (error) {
      [shown, status.textContent] = ["", /** @type {Error} */ (error).message];
    }
    busy = false;
    restsUntil = performance.now() + Math.max(LEAST_REST_MS, REST * (performance.now() - began));
  }

  const atOnce = () => {
    restsUntil = 0;
    follow();
  };
  lesson.onchange = atOnce;
  section.addEventListener("show", atOnce);
  line.addEventListener("change", () => (shown = "")); // a server that starts anew counts the changes anew
  line.listen("school", () => (restsUntil = 0));
  setInterval(follow, 300);
}
