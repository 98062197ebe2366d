// The sign in the bar: is the work getting to the class? Behind it are the personal code and the ways out.
import { button, element } from "../dom.js";
import { notify, showDialog, withdraw } from "../notices.js";
import { addressForm, leaveClass } from "./address.js";
import { codeSign } from "./door.js";
import { leaveDevice } from "./leaving.js";

const CALM_MS = 1200; // what is over by then is not shown
const WORRY_MS = 60000; // of work that cannot be sent, before the pupil is told

/** @param {import("./member.js").Member} member */
export function sign(member) {
  const { mode, line } = member;
  const label = element("span");
  const node = element("button", { type: "button", className: "class-sign", onclick: show }, label);
  const status = element("p", { role: "status" });
  const moved = element("div");
  let sync = { busy: false, unsent: false, trouble: "" }; // see launch/courier.py
  let [shown, calm, worry] = ["touch", 0, 0];

  function state() {
    if (!member.seat || member.isGone) return "outside";
    return !member.isIn ? "offline" : sync.trouble ? "stuck" : sync.busy ? "sending" : "touch";
  }

  function draw() {
    node.dataset.state = shown;
    label.textContent = mode.say(`class_sign_${shown}`);
    const why = line.refused?.message ?? (shown === "stuck" ? sync.trouble : "");
    const advice = sync.unsent && ["offline", "stuck"].includes(shown) && mode.kit.onSite ? mode.say("class_take_copy") : "";
    status.textContent = `${why} ${mode.say(`class_is_${shown}`)} ${advice}`.trim();
    moved.hidden = shown !== "offline";
  }

  function follow() {
    const settle = () => {
      clearTimeout(calm);
      [shown, calm] = [state(), 0];
      draw();
    };
    if (["touch", "outside"].includes(state()) || shown === "outside") settle();
    else calm ||= setTimeout(settle, CALM_MS);
    if (sync.unsent && ["offline", "stuck"].includes(state())) {
      const actions = { [mode.say("class_what_to_do")]: show, [mode.say("close")]() {} };
      worry ||= setTimeout(() => notify("class_unsent", mode.say("class_unsent"), actions), WORRY_MS);
    } else {
      clearTimeout(worry);
      worry = 0;
      withdraw("class_unsent");
    }
  }

  function show() {
    const { seat } = member;
    const outside = !seat || member.isGone;
    if (outside && mode.kit.onSite) return member.door.open();
    /** @type {(key: string, act: () => unknown) => HTMLElement} */
    const choice = (key, act) =>
      button(mode.say(key), () => {
        dialog.close();
        act();
      });
    const text = (/** @type {string} */ key, className = "") => element("p", { className }, mode.say(key));
    const copy = mode.menu.find(({ key }) => key === "work");
    moved.replaceChildren(addressForm(mode, "class_new_address", (address) => line.moveTo(address)));
    const dialog = showDialog(
      seat?.class || mode.say("class_sign_touch"),
      status,
      moved,
      ...(outside ? [] : [...codeSign(member), text("class_seen", "class-small")]),
      element(
        "div",
        {},
        choice("close", () => {}),
        outside ? choice("class_join", () => member.door.open()) : "",
        copy && sync.unsent ? choice(copy.key, copy.act) : "",
        outside || !member.isIn ? "" : choice("class_leave", () => leaveDevice(member)),
        mode.kit.onSite ? "" : choice("class_stop", () => leaveClass(mode)),
      ),
    );
    dialog.classList.add("class-mine");
  }

  member.node.append(node);
  member.addEventListener("change", follow);
  mode.addEventListener("turn", follow);
  mode.addEventListener("turn", draw);
  member.python.addEventListener("sync", (event) => {
    sync = /** @type {CustomEvent} */ (event).detail;
    follow();
  });
}
