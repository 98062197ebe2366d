"""A whole lesson: a teacher who has only the site's zip and Python, and three pupils."""

import sys
import zipfile
from contextlib import ExitStack, closing

import pytest
from class_driver import AsCommand
from class_games import deal, take_turn
from class_pages import LAPTOP, TABLET, Device
from playwright.sync_api import expect
from table_driver import TURN, step_of
from together_pages import cover, lead, open_vote, projector, vote
from wall_driver import TeachersPage
from wifi import Wifi

from fangtyven.classroom.collecting import Pile

pytestmark = pytest.mark.browser
BO = "<b>=Bo</b>"


class FromTheZip(AsCommand):
    """With no library in reach but those in the zip."""

    @property
    def program(self):
        return sys.executable, "-I", "-S", self.site / "start-class.py"

    @property
    def arguments(self):
        return super().arguments[1:]


@pytest.fixture
def room(site, tmp_path, browser):
    with zipfile.ZipFile(site.with_name(f"{site.name}.zip")) as archive:
        archive.extractall(tmp_path / "unpacked")
    with ExitStack() as stack:
        served = stack.enter_context(FromTheZip(tmp_path / "unpacked", tmp_path / "class"))
        wifi = stack.enter_context(closing(Wifi(served.port)))
        devices = (served, LAPTOP, "en"), (wifi, TABLET, "en"), (served, LAPTOP, "da")
        pupils = [stack.enter_context(closing(Device(browser, *each))) for each in devices]
        yield served, wifi, stack.enter_context(closing(TeachersPage(browser, served))), pupils


def guess(pupil, *numbers):
    for number in numbers:
        pupil.write(f"guess = {number}")
        pupil.run()


def test_they_join_work_vote_and_play_through_a_dropped_line_and_a_restart(room, browser, tmp_path):
    served, wifi, teacher, pupils = room
    (anna, bo, aase), wall, pages = pupils, teacher.page, [pupil.page for pupil in pupils]
    for pupil, name in zip(pupils, ["Anna", BO, "Åse"], strict=True):
        pupil.join(name)
    expect(wall.get_by_text("3 of 3 online")).to_be_visible()

    teacher.send("exercises/01-play")
    for pupil in pupils:
        pupil.go_to_task(1)
    guess(anna, 7000)
    guess(bo, 1)
    wifi.cut()
    expect(bo.sign).to_have_text("Offline")
    expect(teacher.card(BO)).to_contain_text("Not online")
    guess(bo, 2, 3)
    wifi.on = True
    expect(teacher.queue).to_contain_text([BO])
    teacher.card(BO).click()
    expect(teacher.dialog).to_contain_text("guess = 3")
    expect(teacher.dialog).to_contain_text("3 attempts")
    expect(teacher.dialog).to_contain_text("What the pupil was told")
    teacher.press("close")

    screen = projector(browser, served, key=served.key)
    open_vote(screen, "2. ", "Thief 1 is out for a walk")
    vote(anna.page, "a1", "c3", "e3", "g1")
    vote(bo.page, "b1")
    vote(aase.page, "b1")
    expect(screen.locator(".together-stage")).to_contain_text("3 of 3")
    lead(screen, "Show the votes")
    lead(screen, "Show the answer")
    expect(cover(anna.page).get_by_role("status")).to_have_text("You guessed right!")
    assert "Anna" not in screen.content() and served.key not in screen.content() + screen.url
    lead(screen, "End")
    expect(cover(anna.page)).to_have_count(0)
    screen.context.close()

    deal(wall, 3)
    for page in pages:
        page.locator(f".ft-table {TURN}").wait_for()
    for _ in range(6):
        take_turn(pages)
    wifi.cut()
    bo.page.locator(".ft-cut-off").wait_for()
    wifi.on = True
    bo.page.locator(".ft-cut-off").wait_for(state="detached")
    for _ in range(6):
        take_turn(pages)
    made = max(map(step_of, pages))
    served.stop()  # kill -9
    for page in pages:
        page.locator(".ft-cut-off").wait_for()
    served.start()
    for page in pages:
        page.locator(".ft-cut-off").wait_for(state="detached")
        expect(page.locator(TURN)).to_have_attribute("data-step", str(made))
    while take_turn(pages):
        pass
    for page in pages:
        expect(page.locator(".ft-scores h2")).to_be_visible()
    assert (
        anna.page.locator(".ft-scores h2").inner_text() == bo.page.locator(".ft-scores h2").inner_text()
    )
    anna.page.locator(".ft-replay-button").click()
    expect(anna.page.locator(".ft-over-table [role=slider]")).to_be_visible()

    teacher.tab("Overview")
    with wall.expect_download() as spreadsheet:
        teacher.press("get_spreadsheet")
    assert BO in spreadsheet.value.path().read_text(encoding="utf-8-sig")
    teacher.tab("Class")
    with wall.expect_download() as hand_ins:
        teacher.press("get_hand_ins")
    hand_ins.value.save_as(tmp_path / "hand-ins.zip")
    work = {found.work.name: found.work.answers for found in Pile(tmp_path / "hand-ins.zip").found}
    assert work.keys() == {"Anna", BO, "Åse"}
    assert work["Anna"]["count_loot"].solved and work[BO]["count_loot"].attempts == 3
