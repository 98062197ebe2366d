"""A class that an earlier release has stored opens whole."""

import shutil
import time
from pathlib import Path

import pytest
from class_driver import InThread
from class_games import Player

from fangtyven.live import store

SAMPLES = Path(__file__).parents[1] / "data" / "formats"
AASE, BO = "a" * 32, "b" * 32  # their devices' tokens
CODE, STORED_AT = "4P4CRX", 1798679463  # Bo's; and a minute after the sample was made


@pytest.fixture
def that_day(monkeypatch):
    """A hand, a vote and a table wear off."""
    ahead = time.time() - STORED_AT
    monkeypatch.setattr(time, "time", lambda real=time.time: real() - ahead)


def test_version_1(site, tmp_path, that_day):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "class-1.sqlite3", tmp_path / "data")
    with InThread(site, tmp_path / "data") as served:
        teacher, aase = served.teacher(), served.call().hello(token=AASE)
        assert (teacher.news["roll"]["class"], teacher.news["roll"]["open"]) == ("6.b", False)
        first, second = teacher.news["wall"]["cards"]
        assert (first["name"], second["name"]) == ("Bo", "Åse")
        assert first["hand"] and second["stuck"] and not (first["stuck"] or second["hand"])
        assert (
            aase.ask("work.get", piece="answer/reward")["source"] == "def reward(loot):\n    return 2"
        )
        assert aase.ask("work.get", piece="scenes")["scenes"]["5.3/1"]["right"]
        assert teacher.news["dice"]["name"] == "jail-try1" and served.inside(
            lambda room: room.parts["dice"].shares
        ) == {aase.id: "4"}
        assert Player(aase).game.moves_made == 1 and set(aase.news["games"]["names"].values()) == {
            "Åse",
            "Bo",
        }
        served.call().ask("door.code", code=CODE, token="c" * 32)
        assert served.call().hello(token="c" * 32).id == served.call().hello(token=BO).id


def test_a_change_to_the_tables_gets_a_version_and_a_sample(tmp_path):
    def tables(file):
        opened = store.Store(file)
        names = opened.read("SELECT name FROM sqlite_master ORDER BY name")
        found = [(name, opened.read("SELECT * FROM pragma_table_info(?)", name)) for (name,) in names]
        opened.close()
        return found

    sample = shutil.copy(SAMPLES / f"class-{store.VERSION}.sqlite3", tmp_path)
    assert tables(Path(sample)) == tables(tmp_path / "new.sqlite3")
