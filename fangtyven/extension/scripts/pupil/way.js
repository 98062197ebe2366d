// The way through a page: Back, a dot or a tab for each step, and Next.
import { button, element } from "../dom.js";
import { addressOf } from "./address.js";

/**
 * The link to the page that follows.
 * @param {import("./page.js").PageView} view
 */
export function onward({ kit, page }) {
  const next = kit.page(page.next);
  const href = addressOf({ lang: kit.lang, name: next?.name }, kit);
  return element("a", { className: "pupil-onward", href }, element("span", {}, next?.title ?? kit.say("home")));
}

export class Way {
  node = element("nav", { className: "pupil-way" });

  /**
   * @param {import("./page.js").PageView} view
   * @param {(step: number) => void} go
   */
  constructor(view, go) {
    const { kit, steps } = view;
    this.view = view;
    this.back = button(kit.say("back"), () => go(view.at - 1), "pupil-back-step");
    this.next = button(kit.say("next"), () => go(view.at + 1), "pupil-next-step");
    this.onward = onward(view);
    this.dots = steps.map(({ tab }, index) => button(tab, () => go(index), tab ? "pupil-tab" : "pupil-dot"));
    this.node.ariaLabel = kit.say("steps");
    this.node.classList.toggle("pupil-tabs", steps.some(({ tab }) => tab));
    this.node.append(this.back, element("div", { className: "pupil-dots" }, ...this.dots), this.next, this.onward);
  }

  draw() {
    const { at, kit, standing, steps } = this.view;
    this.back.disabled = at === 0;
    this.next.hidden = at === steps.length - 1;
    this.onward.hidden = !this.next.hidden;
    for (const [index, dot] of this.dots.entries()) {
      const { tasks, tab } = steps[index];
      const done = tasks.length > 0 && tasks.every((task) => standing.has(task));
      dot.ariaCurrent = index === at ? "step" : null;
      dot.dataset.task = done ? "done" : tasks.length ? "open" : "";
      if (!tab) dot.ariaLabel = kit.say(done ? "step_done" : "step", { n: index + 1, of: steps.length });
    }
  }
}
