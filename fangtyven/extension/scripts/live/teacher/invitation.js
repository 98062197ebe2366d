// How the pupils get in.
import { element } from "../../dom.js";
import { facts, lang, say, shortAddress } from "../facts.js";
import { parsed } from "./patch.js";

// With an opener, the new tab gets this one's key.
export const projectorLink = (className = "", text = say("wall.projector")) =>
  element("a", { href: `projector?lang=${lang}`, target: "_blank", rel: "opener", className }, text);

/** @param {import("./teacher.js").Teacher} teacher */
export function invitation(teacher) {
  const closed = element("p", { className: "warning" }, say("wall.is_closed"));
  teacher.line.listen("roll", (roll) => (closed.hidden = roll.open));
  const others = facts.other_addresses.join("  ");
  const words = element(
    "div",
    {},
    element("h2", {}, say("wall.invite")),
    facts.only_here ? element("p", { className: "warning" }, say("wall.only_here")) : "",
    closed,
    element("p", {}, say("wall.invite_how")),
    element("p", { className: "wall-address" }, shortAddress()),
    element("p", {}, projectorLink("button ft-main", say("wall.show_on_projector"))),
    element("p", { className: "quiet" }, say("wall.same_network"), others && ` ${say("wall.other_addresses", { others })}`),
  );
  return element("div", { className: "card wall-invitation" }, words, ...parsed(facts.code).body.children);
}
