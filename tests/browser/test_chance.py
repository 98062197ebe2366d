import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect

from fangtyven.chance.odds import town

pytestmark = pytest.mark.browser


def test_a_pupil_guesses_rolls_and_finds_it_all_again(pupil):
    def tap(name):
        pupil.step.get_by_role("button", name=name, exact=True).tap()

    pupil.open("notebooks/da/chance-banken.ipynb")
    pupil.go_to(4)
    tap("50")
    for rolls in range(1, 11):
        tap("Slå med terningen")
        expect(pupil.step).to_contain_text(f"ud af {rolls}.")
    tap("Lad computeren slå")
    expect(pupil.step.locator(".ft-bad")).to_contain_text("Chancen er 1 af 6")
    expect(pupil.page.locator(".pupil-dot[data-task=done]")).to_have_count(1)
    found = pupil.step.get_by_text("ud af 1000.").inner_text()
    pupil.reload()
    expect(pupil.step).to_contain_text(found)
    expect(pupil.step).to_contain_text("Dit gæt: 50 af 100")
    pupil.go_to(9)
    canvas = pupil.step.locator(".ft-board[data-live] canvas")
    canvas.tap(position=point_of(canvas, town(), "h3"))
    expect(pupil.step.locator(".ft-good")).to_contain_text("1, 3 og 5")
