// The tab for votes and dice. It shows what the projector does.
import { element } from "../../dom.js";
import { say } from "../facts.js";
import { Controls } from "../together/controls.js";
import { Stage } from "../together/stage.js";
import { projectorLink } from "./invitation.js";

/** @param {import("./teacher.js").Teacher} teacher */
export function together(teacher) {
  const controls = new Controls(teacher.line, (action, facts) => teacher.act(action, facts));
  const tab = teacher.tab(say("projector.tab"));
  tab.classList.add("together-tab");
  tab.append(controls.node, new Stage(teacher.line).node, element("p", { className: "quiet" }, say("projector.about"), " ", projectorLink("", say("wall.show_on_projector"))));
}
