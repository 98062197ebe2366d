"""Hand-in files for the tests."""

import io
import zipfile

from fangtyven.storage.answers import Answer
from fangtyven.storage.handin import HandIn

RIGHT = "def reward(loot):\n    return (loot + 4999) // 5000 * 1000"
WRONG = "def reward(loot):\n    return loot // 5000 * 1000"
FIRST_MOVE = "def bot(view, moves):\n    return moves[0]"


def at(minute):
    return f"2026-01-05T09:{minute:02}:00+00:00"


def passed(source=RIGHT, minute=1, attempts=1, **more):
    return Answer(source, "passed", attempts=attempts, passed_source=source, time=at(minute), **more)


def failed(source=WRONG, minute=2, attempts=4, kind="rounds_down"):
    return Answer(source, "failed", kind, {kind: attempts}, attempts, time=at(minute))


def hand_in(name, minute=30, **answers):
    return HandIn(name, answers, "da", at(minute)).text().encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def folder_of(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    return folder
