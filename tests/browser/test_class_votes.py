"""A teacher leads a vote and the dice from the projector, through a reload and a stopped server."""

import pytest
from class_pages import Device
from playwright.sync_api import expect
from together_pages import cover, lead, open_dice, open_vote, projector, vote

from tests.browser.access import faults

pytestmark = pytest.mark.browser
FITS = "stage => stage.scrollHeight <= stage.clientHeight"


def test_a_vote_and_pooled_dice(browser, live):
    screen = projector(browser, live, key=live.key)
    open_vote(screen, "2. ", "Thief 1 is out for a walk")
    expect(screen.locator(".projector-corner")).to_be_visible()
    assert live.key not in screen.url
    device = Device(browser, live).join("Annabella")  # who comes late, and sees her code first
    pupil, stage = device.page, screen.locator(".together-stage")
    status = cover(pupil).get_by_role("status")
    vote(pupil, "e3", "f1", "b1", "b1")
    expect(stage).to_contain_text("1 of 1 has voted")
    expect(status).to_contain_text("Your vote is in")
    pupil.reload()
    expect(cover(pupil).locator("[aria-pressed=true]")).to_have_text(["e3", "f1"])

    live.stop()
    expect(status).to_contain_text("No connection")
    vote(pupil, "f1", "a1", "c3", "g1", "Close")
    live.start()
    pupil.get_by_role("button", name="Vote", exact=True).click()
    expect(status).to_contain_text("Your vote is in")
    expect(screen.get_by_role("alert")).to_be_empty()
    lead(screen, "Show the votes")
    lead(screen, "Show the answer")
    expect(status).to_have_text("You guessed right!")
    expect(stage).to_contain_text("Answer: The squares a1, c3, e3 and g1")
    assert stage.evaluate(FITS)
    assert not (found := faults(screen)), found
    lead(screen, "Next question")
    vote(pupil, "No")
    assert not (found := faults(pupil)), found

    open_dice(screen, "Into the bank")
    cover(pupil).get_by_text("Into the bank").wait_for()
    vote(pupil, "Close")
    live.teacher().ask("steering.pause", paused=True)  # which brings it back, above the pause
    vote(pupil, "Roll", "10 at once", "I have a real die", "3")
    expect(stage).to_contain_text("out of 12")
    expect(cover(pupil).locator("figcaption")).to_contain_text(["out of 12", "out of 12"])
    lead(screen, "Show the chances")
    expect(status).to_contain_text("purple frames")
    assert not (found := faults(pupil)), found
    assert "Annabella" not in screen.content()
    lead(screen, "End")
    screen.get_by_role("dialog").get_by_role("button", name="End").click()
    expect(pupil.locator(".together-cover, .together-back")).to_have_count(0)
    expect(screen.locator(".projector-code")).to_be_visible()
    expect(screen.locator(".projector-count")).to_have_text("1 is in")
    device.close()
    screen.context.close()
