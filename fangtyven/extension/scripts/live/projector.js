// The projector view begins here. It has a line of its own, on which no name ever comes.
import { button, element } from "../dom.js";
import { notify, withdraw } from "../notices.js";
import { facts, lang, say, shortAddress } from "./facts.js";
import { Line } from "./line.js";
import { takeKey } from "./teacher/key.js";
import { Controls } from "./together/controls.js";
import { Stage } from "./together/stage.js";

const key = takeKey();
const line = new Line(new URL("class/projector", location.href), {
  lang: () => lang,
  hello: () => (key ? { key } : {}),
  offline: () => say("projector.offline"),
});

const address = shortAddress();
const code = element("div", { className: "projector-code", innerHTML: facts.code });
const [title, invitation, count, trouble] = [element("h1"), element("p"), element("p", { className: "projector-count" }), element("p", { role: "alert" })];
const words = element("div", {}, title, invitation, element("p", { className: "projector-address" }, address), count);
words.style.setProperty("--letters", address.length);
const stage = new Stage(line);
const foot = element("footer", {}, element("p", { className: "projector-corner" }, address), trouble);
document.body.classList.add("projector");
document.body.append(element("main", {}, stage.node, element("div", { className: "projector-rest" }, code, words)), foot);

line.listen("roll", (roll) => {
  title.textContent = roll.class || "Fang tyven";
  invitation.textContent = say(roll.open ? "projector.join" : "projector.closed");
  count.textContent = say("projector.in", { n: roll.online });
});
line.addEventListener("change", () => (trouble.textContent = line.welcome ? "" : (line.refused?.message ?? say("projector.offline"))));

if (key) {
  const controls = new Controls(line, (action, given) =>
    line.ask(action, given).then(
      () => withdraw("refused"),
      ({ message }) => notify("refused", message, { [say("wall.close")]: () => {} }),
    ));
  const fill = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  if (document.fullscreenEnabled) controls.node.prepend(button(say("projector.full"), fill));
  foot.append(controls.node);
  // What a presenter's clicker sends.
  addEventListener("keydown", ({ key, repeat }) => {
    if (["PageDown", "ArrowRight"].includes(key) && !repeat && !document.querySelector("dialog[open]")) controls.main.click();
  });
}
