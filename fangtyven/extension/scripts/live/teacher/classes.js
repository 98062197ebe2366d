// The class and the other classes: who may join, their names, their files, and deleting them.
import { button, element } from "../../dom.js";
import { say } from "../facts.js";
import { card } from "./card.js";
import { invitation } from "./invitation.js";
import { askName, askToDelete } from "./questions.js";
import { downloadButton } from "./reports.js";

/** @type {(...parts: Node[]) => HTMLElement} */
const row = (...parts) => element("p", { className: "row" }, ...parts);

/** @param {import("./teacher.js").Teacher} teacher */
export function classes(teacher) {
  const { line } = teacher;
  const roll = () => line.news.get("roll") ?? {};
  const chosen = () => ({ class: line.news.get("school")?.chosen });

  const [door, doorButton] = [element("p"), button("", () => teacher.act("roll.open", { open: !roll().open }))];
  const rename = () => askName(say("wall.name_class"), roll().class, (name) => teacher.act("school.rename", { ...chosen(), name }));
  const add = () => askName(say("wall.add_class"), "", (name) => teacher.act("school.add", { name }));
  const remove = () => {
    const which = chosen();
    askToDelete(roll().class || say("wall.unnamed"), say("wall.delete_class_about", { n: roll().pupils }), () => teacher.act("school.delete", which));
  };
  const list = row();
  const cards = [
    card(say("wall.classes"), element("p", {}, say("wall.classes_about")), list, row(button(say("wall.add_class"), add), button(say("wall.name_class"), rename))),
    card(say("wall.pupils"), door, row(doorButton), element("p", { className: "quiet" }, say("wall.pupils_about"))),
    card(say("wall.keep"), element("p", {}, say("wall.keep_about")), row(downloadButton(teacher, say("wall.get_hand_ins"), "hand-ins.zip"), button(say("wall.delete_class"), remove))),
  ];
  teacher.tab(say("wall.class")).append(element("div", { className: "cards" }, ...cards), invitation(teacher));

  line.listen("roll", ({ open }) => {
    door.textContent = say(open ? "wall.is_open" : "wall.is_shut");
    doorButton.textContent = say(open ? "wall.shut" : "wall.open");
  });
  line.listen("school", (school) => {
    /** @param {{id: string, name: string}} each */
    const choice = ({ id, name }) =>
      Object.assign(button(name || say("wall.unnamed"), () => teacher.act("school.choose", { class: id }), "wall-class"), { ariaPressed: String(id === school.chosen) });
    list.replaceChildren(...school.classes.map(choice));
  });
}
