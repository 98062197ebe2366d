// Tells the teacher's wall which page and step the pupil is at.

/** @param {import("./member.js").Member} member */
export function whereabouts(member) {
  const { line, mode } = member;
  let told = "";

  function tell() {
    if (!member.isIn || !mode.isOn || document.hidden) return; // of two tabs, it is the one in sight
    const { view } = mode;
    const page = mode.kit.page(mode.place.name ?? "");
    const { n: done, of: tasks } = mode.standing.count(page ? [page] : []);
    const task = view?.steps[view.at].tasks[0] ?? "";
    const place = { page: page?.name ?? "", task, step: (view?.at ?? 0) + 1, steps: view?.steps.length ?? 0, done, tasks };
    if (told === (told = JSON.stringify(place))) return;
    line.ask("wall.at", { ...place, clock: Date.now() }).catch(() => (told = ""));
  }

  const anew = () => {
    told = "";
    tell();
  };
  for (const event of ["turn", "standing"]) mode.addEventListener(event, () => setTimeout(tell)); // once it has turned
  line.addEventListener("change", () => {
    if (member.isIn) line.ask("wall.clock", { clock: Date.now() }).catch(() => {}); // work is sent from a hidden page too
    anew();
  });
  document.addEventListener("visibilitychange", anew);
}
