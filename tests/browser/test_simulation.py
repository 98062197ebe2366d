import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

HELPERS = """\
import random
import fangtyven as ft
tried = []
def wander(moves):
    tried.append(1)
    while len(tried) == 4:
        try:
            while True: pass
        except: pass
    return random.choice(moves)
"""
BOT = """\
def bot(view, moves):
    return wander(moves)
short = dict(games=6, board="village", police="easy", thief=bot, round_limit=8)
results = ft.simulate(workers=2, **short)
print("same rows:", results.rows == ft.simulate(workers=1, **short).rows, tried)
results
"""


def test_a_bot_from_a_cell_plays_on_two_cores_and_the_results_show(lab):
    lab.open_cells(HELPERS, BOT, "results.to_csv('games.csv')", "results.replay(2)")
    for cell in range(4):
        lab.run_cell(cell)
        if cell == 1:
            shown = lab.page.locator(".ft-sim")
            expect(lab.page.get_by_text("same rows: True []")).to_be_visible()
            expect(shown.locator(".fault")).to_contain_text("Line 8: while True: pass")
            expect(shown.locator(".where svg")).to_be_visible()
            expect(shown.locator(".rates tr")).to_have_count(4)
            expect(lab.page.locator(".widget-hprogress")).to_have_count(0)
        if cell == 2:
            with lab.page.expect_download() as download:
                lab.page.get_by_role("link", name="Download the file").click()
            saved = lab.folder / "notebooks" / "en" / "games.csv"
            assert download.value.path().read_bytes() == saved.read_bytes()
    expect(lab.page.locator(".jp-OutputArea canvas").first).to_be_visible()
