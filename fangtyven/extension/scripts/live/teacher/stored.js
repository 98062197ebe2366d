// What is stored, where, how to delete it, and who else can read it.
import { element } from "../../dom.js";
import { facts, say } from "../facts.js";
import { card } from "./card.js";

/** @param {import("./teacher.js").Teacher} teacher */
export function stored(teacher) {
  /** @type {(key: string, text?: string, ...more: Node[]) => HTMLElement} Each line of a text is a paragraph. */
  const about = (key, text = key, ...more) =>
    card(say(`stored.${key}_heading`), ...more, ...say(`stored.${text}`).trim().split("\n").map((line) => element("p", {}, line)));
  const file = element("p");
  teacher.line.listen("school", ({ classes, chosen }) => {
    file.textContent = say("stored.file", { file: classes.find((/** @type {{id: string}} */ { id }) => id === chosen).file });
  });
  const folder = element("p", {}, say("stored.folder"), " ", element("code", {}, facts.folder));
  const network = about("network", facts.address.startsWith("https:") ? "https" : "http");
  teacher.tab(say("stored.title")).append(element("div", { className: "cards wall-wide" }, about("what"), about("where", "where", folder, file), about("delete"), network));
}
