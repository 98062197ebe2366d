"""One game on several devices. One pupil is in a browser, and the other on a bare line."""

import pytest
from class_games import Player, deal, open_play_page, take_turn
from class_pages import LAPTOP, Device
from table_driver import HIDEOUT, TURN, step_of, tap_square, use_tool

from tests.browser.access import AXE, faults

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: run npm ci"),
]


@pytest.fixture(autouse=True)
def no_pings(monkeypatch):
    """A bare line answers them only while it is listened to."""
    monkeypatch.setattr("fangtyven.live.server.PING_EVERY", 0)


def test_a_pupil_opens_a_table_plays_through_a_restart_and_is_dealt_to_another(live, browser):
    anna, bo = Device(browser, live).join("Anna"), Player(live.join("Bo"))
    page, wall = anna.page, browser.new_page(viewport=LAPTOP)
    open_play_page(anna)
    page.locator(".ft-card-with-class").click()
    page.locator(".ft-card-open-table").press("Enter")
    bo.ask("lobby.sit", table=bo.caller.until("lobby")[0]["id"])
    page.locator(".ft-begin-game:enabled").wait_for()
    assert faults(page) == []
    page.locator(".ft-begin-game").click()
    page.get_by_text("Your turn!").wait_for()
    tap_square(page, HIDEOUT)
    bo.until(lambda table: table["turn"] == "police")
    use_tool(page, "undo")
    bo.until(lambda table: table["wish"])
    bo.do("answer", by="thief1", yes=True)
    page.locator(f"{TURN}[data-step='0']").wait_for()

    live.stop()
    page.locator(".ft-cut-off").wait_for()
    live.start()
    page.locator(".ft-cut-off").wait_for(state="detached")
    take_turn([page])
    page.get_by_text("Bo is not here right now.").wait_for()
    assert step_of(page) == 2 and faults(page) == []

    page.locator(".pupil-to-home").click()
    bo = Player(live.again(bo.caller))
    bo.until(lambda table: table["away"] == ["thief1"])
    wall.goto(live.wall)
    wall.get_by_role("button", name="Games", exact=True).click()
    wall.get_by_text("not at the table").wait_for()
    assert faults(wall) == []
    wall.get_by_role("button", name="End all games").click()
    wall.locator("dialog .ft-danger").click()
    deal(wall, 2)
    page.locator(f"{TURN}[data-step='0']").wait_for()
    assert bo.until(lambda table: table["dealt"] and not table["away"])
    wall.close()
    anna.close()
