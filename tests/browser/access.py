"""What keeps somebody out of a page: axe-core's serious findings, and what cannot be reached."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
LAPTOP, TABLET, ZOOMED = (1366, 657), (768, 1024), (683, 328)  # the last is the first at 200%
MOST_TABS = 150

OURS = """() => document.querySelector("dialog[open]") ?? document.querySelector("#ft-pupil")
    ?? document.documentElement"""
SERIOUS = """async ours => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run(ours, { iframes: false, resultTypes: ["violations"], rules });
    const told = ({ html, any }) => `${html.slice(0, 160)} ${any[0]?.message ?? ""}`;
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${told(node)}`));
}"""
SIDEWAYS = """ours => [document.documentElement, ours, ...ours.querySelectorAll(":scope > main")]
    .filter(box => box.scrollWidth > box.clientWidth + 1)
    .map(box => `${box.localName} scrolls sideways`)"""
# A script can scroll a box that clips, and a finger cannot. What is clipped whole is for the keyboard.
OUT_OF_REACH = """ours => [...ours.querySelectorAll(
        "a[href], button, input, select, textarea, summary, [role=slider]")]
    .filter(control => control.checkVisibility({ visibilityProperty: true }) && !control.disabled)
    .filter(control => {
        control.scrollIntoView({ block: "center", behavior: "instant" });
        for (let box = control.parentElement; box; box = box.parentElement) {
            if (getComputedStyle(box).clipPath === "inset(50%)") return false;
            if (box.scrollTop && getComputedStyle(box).overflowY === "hidden") return true;
        }
        const { x, y, width, height } = control.getClientRects()[0];
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map(control => `out of reach: ${control.outerHTML.slice(0, 160)}`)"""
SETTLED = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const ending = document.getAnimations()
        .filter(each => each.playState === "running" && each.effect.getComputedTiming().endTime < 1000);
    await Promise.allSettled(ending.map(each => each.finished));
}"""
FOCUS_IS_SEEN = """focused => {
    const { x, y, width, height } = focused.getBoundingClientRect();
    const marked = getComputedStyle(focused).outlineStyle !== "none" || focused.isContentEditable;
    return marked && focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.evaluate(SETTLED)


def faults(page):
    """At each size. The window is left as it was."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found, before = [], page.viewport_size.values()
    for size in LAPTOP, TABLET, ZOOMED:
        resize(page, size)
        ours = page.evaluate_handle(OURS)
        for check in SERIOUS, SIDEWAYS, OUT_OF_REACH:
            found += [f"{size}: {fault}" for fault in ours.evaluate(check)]
    resize(page, before)
    return found


def tab_to(control):
    """Press Tab until the control has the focus, which must then be seen."""
    control.and_(control.page.locator(":not(:disabled)")).wait_for()
    where = """control => control === document.activeElement ? "there"
        : document.activeElement.matches(".cm-content") ? "Escape" : "Tab" """
    for _ in range(MOST_TABS):
        if (key := control.evaluate(where)) == "there":
            if not control.evaluate(FOCUS_IS_SEEN):  # a new screen may have pushed it down
                control.page.wait_for_timeout(1000)
                control.page.keyboard.press("Shift+Tab")
                control.page.keyboard.press("Tab")
            assert control.evaluate(FOCUS_IS_SEEN), f"the focus is not seen on {control}"
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"Tab never comes to {control}")
