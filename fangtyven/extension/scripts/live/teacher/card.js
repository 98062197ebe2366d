// A card on one of the teacher's tabs.
import { element } from "../../dom.js";

/** @type {(title: string, ...parts: Node[]) => HTMLElement} */
export const card = (title, ...parts) => element("div", { className: "card" }, element("h2", {}, title), ...parts);
