// The pupil's button for asking the teacher for help.
import { button, element } from "../dom.js";
import { notify, withdraw } from "../notices.js";
import { OFFLINE } from "./line.js";

/** @param {import("./member.js").Member} member */
export function hand(member) {
  const { line, mode } = member;
  /** @type {boolean | null} What the pupil has asked for, until the class has heard it. */
  let wish = null;
  let whose = member.key;
  const isUp = () => wish ?? Boolean(line.news.get("wall")?.hand);
  const label = element("span");
  const node = button("", () => ask(!isUp()), "class-hand");
  node.append(label);
  member.node.append(node);

  function draw() {
    node.hidden = !member.seat || member.isGone;
    node.ariaPressed = String(isUp());
    label.textContent = mode.say(isUp() ? "hand_is_up" : "hand_raise");
  }

  /** @param {string} text */
  const tell = (text) => notify("hand", text, { [mode.say("close")]() {} });

  /** @param {boolean} up */
  async function ask(up) {
    wish = up;
    draw();
    withdraw("hand");
    const refusal = member.isIn ? await line.ask("wall.hand", { up }).catch((refusal) => refusal) : { key: OFFLINE };
    if (wish !== up) return;
    if (refusal?.key === OFFLINE) return void (up && tell(mode.say("hand_unseen")));
    wish = null;
    if (refusal) tell(refusal.message);
    else line.news.set("wall", { hand: up }); // its news comes a moment after the reply
    draw();
  }

  member.addEventListener("change", () => {
    if (whose !== (whose = member.key)) wish = null; // somebody else has sat down
    draw();
  });
  line.listen("wall", draw);
  line.addEventListener("change", () => member.isIn && wish !== null && ask(wish));
  mode.addEventListener("turn", draw); // the language may be another
  draw();
}
