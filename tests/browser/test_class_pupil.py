"""A pupil's ways into a class, and their work on its way there and back."""

import pytest
import websocket
from class_driver import InThread, answer, tiny_site
from class_pages import LAPTOP, TABLET, Device
from jupyterlab_driver import wait_for
from playwright.sync_api import expect

from fangtyven.live.parts.work import Work
from tests.browser import access

pytestmark = pytest.mark.browser
LESSON = "exercises/en/01-play.ipynb"
A_WEEK_LATER = """() => {
    const key = Object.keys(localStorage).find(key => key.endsWith("class seats"));
    localStorage[key] = localStorage[key].replace(/(?<="used":)\\d+/g, time => time - 7 * 24 * 3600e3);
}"""


def until_sent(served, pupil, source):
    def stored(room):
        return room.part(Work).answer(pupil, "count_loot").source == source

    wait_for(lambda: served.inside(stored), source)


def test_work_comes_back_by_a_nod_goes_on_offline_and_stays_its_pupils_own(live, browser):
    live.join("Anna").ask("work.put", piece="answer/count_loot", record=answer(("guess = 1", "failed")))
    tablet, wall = Device(browser, live, TABLET), browser.new_page(viewport=LAPTOP)
    page, door = tablet.page, tablet.door
    page.goto(f"{live.url}lab/index.html?path={LESSON}")
    expect(door).to_contain_text("Your teacher can see")
    assert not access.faults(page)
    tablet.give("Anna")
    door.get_by_text("Yes, get my work").click()
    door.get_by_text("I do not have my code").click()
    wall.goto(live.wall)
    expect(door.locator(".class-code")).to_have_text(wall.locator(".knock-number").inner_text())
    wall.get_by_text("Let in").click()
    tablet.go_in().go_to_task(1)
    wall.close()
    expect(tablet.code).to_contain_text("guess = 1")

    page.wait_for_function("performance.getEntriesByName(new URL('../fangtyven/da.json', location))[0]")
    live.stop()
    expect(tablet.sign).to_have_text("Offline")
    tablet.write("guess = 7000")
    tablet.run()
    tablet.home()
    page.locator("[data-group=missions]").click()
    page.locator(".pupil-shelf a").first.click()
    tablet.settle()
    expect(page.locator(".ft-notices > *")).to_have_count(0)
    tablet.sign.click()
    assert not access.faults(page)
    page.keyboard.press("Escape")
    live.start()
    until_sent(live, 1, "guess = 7000")

    page.evaluate("history.go(-3)")
    expect(tablet.code).to_contain_text("guess = 7000")
    tablet.give_name("Bo")
    door.get_by_role("button", name="Join", exact=True).click()
    expect(tablet.go_in().code).to_contain_text("guess = ...")
    tablet.write("guess = 2")
    tablet.run()
    until_sent(live, 2, "guess = 2")
    until_sent(live, 1, "guess = 7000")
    for name in "Anna", "Bo":
        tablet.give_name(name)
    live.teacher().ask("roll.rename", pupil=2, name="Bob")
    expect(page.locator(".pupil-name")).to_have_text("Bob")
    tablet.sign.click()
    expect(page.locator(".class-mine")).to_contain_text("ask your teacher")
    assert tablet.own_code.replace(" ", "") not in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_text("Leave this device").click()
    page.get_by_text("Yes, remove me").click()
    expect(door).to_be_visible()
    assert "Bo" not in page.evaluate("JSON.stringify(localStorage)")
    tablet.close()


def test_next_week_a_name_opens_only_a_device_of_ones_own(live, browser):
    """Nothing here waits for Python."""
    laptop, teacher = Device(browser, live).join("Anna"), live.teacher()
    page, door = laptop.page, laptop.door
    teacher.ask("school.add", name="6.b")
    page.evaluate(A_WEEK_LATER)
    page.reload()
    expect(door).to_contain_text("Anna from Class with no name has used this device")
    door.get_by_role("button", name="6.b").click()
    expect(door.locator("input")).to_have_value("")
    laptop.give("Anna")
    laptop.go_in()
    assert live.inside(lambda room: (room.name, len(room.roll.members))) == ("6.b", 1)

    page.evaluate(A_WEEK_LATER)
    page.reload()
    expect(door.get_by_label("Your first name")).to_have_value("")
    laptop.close()


def test_pupil_mode_in_jupyterlab_joins_by_the_address(pupil, tmp_path):
    page, door = pupil.page, pupil.page.locator(".class-door")
    with InThread(tiny_site(tmp_path / "site"), tmp_path / "class") as served:
        pupil.open(LESSON)
        pupil.choose_in_menu("Join a class")
        for typed in "no such thing", f"127.0.0.1:{served.port}/en.html":
            page.locator(".class-mine input").fill(typed)
            page.keyboard.press("Enter")
            if " " in typed:
                expect(page.locator(".class-mine [role=alert]")).to_contain_text("not a web address")
        door.locator("input").fill("Åse")
        page.keyboard.press("Enter")
        door.get_by_role("button", name="Start").click()
        pupil.go_to_task(1)
        pupil.write("guess = 7000")
        served.restart()
        pupil.run()
        until_sent(served, 1, "guess = 7000")

        pupil.choose_in_menu("Show as ordinary JupyterLab")
        pupil.wait_for_kernel()
        pupil.run_cell()
        page.locator(".jp-Notebook .cm-line", has_text="guess = 7000").click()
        page.keyboard.type("0")
        page.keyboard.press("Control+Enter")
        until_sent(served, 1, "guess = 70000")

        relay = f"ws{pupil.server.url.removeprefix('http')}/fangtyven/class?address={served.url}"
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            websocket.create_connection(relay, http_no_proxy=["*"])  # with no token
