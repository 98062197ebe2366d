"""What a pupil does with the tutor's panels, without a browser."""

import base64
import re
import time
from datetime import UTC, datetime
from html import escape
from pathlib import Path

import pressing

from fangtyven.storage import progress, pupils
from fangtyven.tutor import check, library
from fangtyven.tutor.screens.feedback import Feedback

FORMATS = Path(__file__).parent.parent / "data" / "formats"
WRONG = "def reward(loot):\n    return loot // 5000 * 1000"
RIGHT = "def reward(loot):\n    return (loot + 4999) // 5000 * 1000"
STARTER = "def reward(loot):\n    return ..."


def run(source, name="reward"):
    return Feedback(library.load(name), source, check(name, source, "en"), "en", saving=True)


def visible(widget):
    return "ft-hidden" not in widget._dom_classes


def press(panel, button):
    assert visible(button)
    button.click()
    assert panel.failure is None


def tap(panel, label, beside=None):
    """Press the button that shows this label; `beside` picks a row of the answers to move."""
    place = panel
    if beside:
        rows = panel.who.moving.steps.children
        place = next(row for row in rows if escape(beside) in row.children[0].value)
    pressing.press(place, label)
    assert panel.failure is None


def give_name(panel, name):
    if not visible(panel.who.field):
        tap(panel, "Not you?")
    panel.who.field.value = name
    press(panel, panel.who.save)


def saved(name=None):
    (pupil,) = [progress.current()] if name is None else pupils.called(name)
    return pupil.answer("reward")


def upload(page, data, name="anna.json"):
    file = {"name": name, "type": "", "size": len(data), "last_modified": datetime.now(UTC)}
    page.upload.value = ({**file, "content": memoryview(data)},)
    assert page.failure is None


def handed_in(page):
    """The file that the button downloads."""
    press(page, page.hand_in)
    return base64.b64decode(re.search(r'base64,([^"]+)', page.news.value)[1])


def take_a_break(folder=None):
    file = (folder / "saved" / "progress" if folder else pupils.root()) / progress.SEEN
    pupils.write_record(file, time=time.time() - progress.BREAK - 1)
