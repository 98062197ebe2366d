import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_mission_is_filmed_up_to_its_refusal_and_then_solved(pupil):
    pupil.open("exercises/da/missioner-1.ipynb")
    expect(pupil.step.locator(".ft-briefing svg")).to_be_in_viewport(ratio=0.99)
    pupil.write("højre(3)\nop(3)")
    pupil.run()
    film = pupil.step.locator(".ft-mission")
    expect(film.locator(".ft-stopped .ft-now")).to_contain_text("op(3)")
    expect(film.locator(".ft-told")).to_contain_text("Regel 2.6")
    expect(film.locator(".ft-board")).to_be_in_viewport(ratio=0.99)
    film.get_by_text("Afspil igen").click()
    expect(film.locator(".ft-board[data-playing]")).to_be_attached()
    pupil.write("højre(3)\nop(2)\nhøjre(5)")
    pupil.run()
    expect(pupil.step.locator(".ft-passed.ft-filmed")).to_have_css("opacity", "1")
    expect(pupil.step.get_by_label("3 af 3 stjerner").last).to_be_visible()
    expect(pupil.page.locator(".pupil-dot[data-task=done]")).to_have_count(1)
