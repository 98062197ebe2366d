"""The teacher's page of a live class, with a real pupil's page at the other end."""

import zipfile
from contextlib import closing

import pytest
from class_driver import answer
from class_pages import TABLET, Device
from jupyterlab_driver import launch
from playwright.sync_api import expect
from wall_driver import TeachersPage

from fangtyven.tutor import library
from fangtyven.tutor.exercise import code_in
from tests.browser.access import faults
from tests.site.driver import NAME

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def browser(playwright):
    """By `NAME`, the class is no secure context, as on a tablet in the room."""
    with closing(
        launch(playwright, f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server")
    ) as browser:
        yield browser


def test_the_teacher_steers_a_pupil_and_sees_them_get_stuck(browser, live):
    with (
        closing(TeachersPage(browser, live)) as teacher,
        closing(Device(browser, live, TABLET, "da")) as anna,
    ):
        expect(teacher.page.locator(".wall-address").first).to_have_text(f"127.0.0.1:{live.port}")
        teacher.send("exercises/01-play")
        anna.join("Anna")
        anna.settle()
        assert "exercises/da/01" in anna.page.url
        anna.go_to_task(1)
        expect(teacher.card("Anna")).to_contain_text(library.load("count_loot").heading("en"))

        teacher.card("Anna").click()
        for number in range(3):
            anna.write(f"loot = '<b>{number}")
            anna.run()
            expect(teacher.dialog.locator("pre")).to_contain_text(f"'<b>{number}")
        expect(teacher.dialog).to_contain_text("Stuck on")
        expect(teacher.dialog).to_contain_text("a missing quote")
        expect(teacher.dialog.locator(".wall-feedback")).to_be_visible()

        # The hand goes up while the server is away, and the pupil is not sent again when it is back.
        anna.home()
        live.stop()
        (hand := anna.page.locator(".class-hand")).click()
        expect(anna.page.locator("#ft-hand")).to_be_visible()
        live.start()
        expect(teacher.queue).to_contain_text("Hand up")
        assert not faults(teacher.page)
        assert not faults(anna.page)
        teacher.press("lower")
        expect(hand).to_have_attribute("aria-pressed", "false")
        expect(anna.page.locator(".pupil-front")).to_be_visible()
        assert not faults(teacher.page)

        teacher.send("exercises/01-play")
        anna.write("loot = 1")
        teacher.press("pause")
        expect(anna.page.locator(".class-pause")).to_be_visible()
        anna.page.keyboard.type("2")
        teacher.press("resume")
        expect(anna.page.locator(".class-pause")).to_have_count(0)
        anna.page.keyboard.type("3")
        expect(anna.code).to_contain_text("loot = 13")


def test_the_class_is_downloaded_over_plain_http_and_its_bots_play_without_the_key(browser, live):
    live.server.place.names.add(NAME)
    bot = code_in(library.load("my_bot").solution, "en")
    for name in "Anna", "Bo":
        live.join(name).ask("work.put", piece="answer/my_bot", record=answer((bot, "passed")))
    with closing(TeachersPage(browser, live, url=f"http://{NAME}:{live.port}/")) as teacher:
        teacher.tab("Overview")
        asked = []
        teacher.page.on("request", lambda request: asked.append(request.url))
        teacher.page.reload()
        expect(teacher.page.frame_locator("iframe").locator(".pupil h3")).to_have_text(["Anna", "Bo"])
        assert live.key not in " ".join(asked)
        teacher.tab("Class")
        with teacher.page.expect_download() as download:
            teacher.press("get_hand_ins")
        with zipfile.ZipFile(download.value.path()) as archive:
            assert len(archive.namelist()) == 2

        teacher.tab("Tournament")
        with teacher.context.expect_page() as opened:
            teacher.page.get_by_role("link", name="Open the tournament").click()
        contest = opened.value
        expect(contest.locator(".ft-entrants label:has(input:checked)")).to_have_text(["Anna", "Bo"])
        expect(contest.locator("dialog")).to_have_count(0)
        held = contest.evaluate(
            "JSON.stringify([sessionStorage, localStorage, document.cookie, !opener])"
        )
        assert live.key not in held + contest.url + teacher.page.url and held.endswith("true]")
        assert live.teacher().news["roll"]["pupils"] == 2
