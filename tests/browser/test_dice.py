import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_pupil_guesses_rolls_and_sees_the_chance(lab):
    lab.open("notebooks/da/terninger.ipynb")
    lab.run_cell()
    screen = lab.page.locator(".ft-jail")
    for text in "6", "Det er mit gæt", "1000 tyve", "Vis chancen":
        screen.get_by_role("button", name=text, exact=True).click()
    expect(screen.get_by_role("status")).to_contain_text("Chancen er 66,5")
    expect(screen.get_by_role("row", name="Tyve")).to_contain_text("1.000")
