"""What helps a child who is stuck: stepping, the jigsaw, and an ordinary cell's error and Stop."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_step_through_by_keyboard_and_lay_the_jigsaw_by_touch(pupil):
    def tap(name):
        pupil.step.get_by_role("button", name=name, exact=True).tap()

    pupil.open("exercises/en/07-the-route.ipynb")
    pupil.give_name("Anna")
    pupil.go_to_task(3)
    pupil.run()
    tap("Step through my code")
    expect(pupil.step.locator(".ft-walk .ft-main")).to_be_focused()
    for _ in range(3):
        pupil.page.keyboard.press("Enter")
    expect(pupil.step.locator(".ft-told")).to_have_text("stops is now [4].")
    expect(pupil.step.locator(".ft-now")).to_contain_text("stops.append(x + die)")
    expect(pupil.step.locator(".ft-moment svg")).to_be_in_viewport()

    for name in "Close", *(f"Give me hint {n} of 3" for n in (1, 2, 3)), "Give me the code as a jigsaw":
        tap(name)
    for line in "stops = []", "for die in range(1, 7):", "stops.append(x + 2 * die)":
        tap(line)
        expect(pupil.step.locator(".ft-built .ft-chosen")).to_have_text(line)
    tap("→ Indent")
    tap("Does it fit?")
    expect(pupil.step.locator(".ft-shuffled [role=status]")).to_contain_text("It fits!")
    tap("Use it as my code")
    expect(pupil.code).to_contain_text("range(1, 7)")
    pupil.run()
    expect(pupil.step.locator(".ft-verdict.ft-finished")).to_be_visible()


def test_a_flood_is_cut_and_stopped_and_an_error_is_explained(lab):
    lab.open_cells("n = 0\nwhile True:\n    n += 1\n    print(n)", "print(n / 0)")
    page = lab.page
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell'); }")
    expect(page.get_by_text("the rest is left out")).to_be_visible()
    page.locator("#ft-running").get_by_role("button", name="Stop").click()
    expect(page.get_by_text("You stopped the code in line").first).to_be_visible()
    lab.run_cell(1)
    expect(page.locator(".ft-mishap.ft-failed")).to_contain_text(
        "ZeroDivisionError"
    )  # so `n` has lived
    expect(page.locator(".ft-mishap pre:visible, [data-mime-type$=stderr]:visible")).to_have_count(0)
