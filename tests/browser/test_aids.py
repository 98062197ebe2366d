"""Reading aloud and the key row, in pupil mode."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.access import TABLET, resize

pytestmark = pytest.mark.browser

# An on-screen keyboard leaves the window as it is, and makes the visual viewport lower.
KEYBOARD = """height => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def heard(speaker):
    speaker.click()
    return " ".join(said["text"] for said in speaker.page.evaluate("speechSynthesis.finish()"))


def test_cards_questions_rules_tasks_and_verdicts_are_read_until_the_page_turns(pupil):
    page, read = pupil.page, pupil.page.get_by_role("button", name="Læs højt")
    page.add_init_script(path=Path(__file__).with_name("voices.js"))
    pupil.open_home()
    assert heard(read).startswith("Spil Lær reglerne Chancer Missioner Lær Python")

    page.click("[data-group=rules]")
    page.click("[data-page*='/05-']")
    pupil.go_to_task(3)
    assert heard(pupil.step.locator(".ft-speaker")).endswith("D2. Er det tilladt? Ja Nej")
    assert "aldrig komme ind" not in heard(read)
    pupil.step.get_by_role("button", name="Nej").click()
    assert heard(pupil.step.locator(".ft-good .ft-speaker")).startswith("Rigtigt!")
    assert "Politiet kan aldrig komme ind" in heard(read)

    pupil.home()
    page.click("[data-group=python]")
    page.locator(".pupil-card").first.click()
    pupil.give_name("Emma")
    pupil.go_to_task(1)
    assert "money lig med money plus 6000" in heard(read)
    pupil.write("guess = 7000")
    pupil.run()
    assert heard(pupil.step.locator(".ft-passed .ft-speaker")).startswith("Løst!")

    read.click()
    expect(read).to_have_attribute("aria-pressed", "true")
    pupil.next()
    expect(read).to_have_attribute("aria-pressed", "false")
    assert len(page.evaluate("speechSynthesis.finish()")) == 1


def test_the_key_row_types_at_the_cursor_and_stays_above_the_keyboard(pupil):
    page, keys, lines = pupil.page, pupil.step.locator(".ft-keys"), pupil.code.locator(".cm-line")

    def tap(*names):
        for name in names:
            keys.get_by_role("button", name=name, exact=True).tap()
            expect(pupil.code).to_be_focused()
        return lines.all_text_contents()[1:]

    resize(page, TABLET)
    pupil.open("exercises/en/01-play.ipynb")
    pupil.give_name("Emma")
    pupil.go_to_task(1)
    pupil.write("x\ny")
    page.keyboard.press("ArrowLeft")
    assert tap("open square bracket", "quotation mark", "Indent", "colon") == ["x", '    [":y']
    assert tap("Undo") == ["x", '    ["y']
    page.keyboard.press("ControlOrMeta+a")
    assert tap("Indent") == ["    x", '        ["y']
    assert tap("Unindent", "Unindent", "Unindent") == ["x", '["y']
    assert tap("hash") == ["#"]
    page.keyboard.insert_text("\N{LEFT DOUBLE QUOTATION MARK}")
    assert tap("underscore") == ['#"_']
    for attribute, off in ("autocorrect", "off"), ("autocapitalize", "off"), ("spellcheck", "false"):
        expect(pupil.code).to_have_attribute(attribute, off)

    page.keyboard.insert_text("\npass" * 15)
    page.evaluate(KEYBOARD, 600)
    row, cursor = keys.bounding_box(), lines.last.bounding_box()
    assert row["y"] + row["height"] <= 601
    assert 0 < cursor["y"] + cursor["height"] <= row["y"] + 1
