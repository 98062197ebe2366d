"""What has been acknowledged stays, and a file that is not ours is left alone."""

import errno
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from class_driver import AsCommand, InThread, Refused, answer

from fangtyven.live import LiveError, store


def put(pupil, exercise, source="x = 1"):
    pupil.ask("work.put", piece=f"answer/{exercise}", record=answer((source, "failed")))


def stored(served, pupil, exercise):
    return served.again(pupil).ask("work.get", piece=f"answer/{exercise}").get("source")


def fill_up(pupil):
    """Returns the answers that were acknowledged, and the refusal of the next."""
    for n in range(150):
        try:
            put(pupil, f"task{n}", f"{n} " * 5000)
        except Refused as refusal:
            return n, refusal
    raise AssertionError("The disk was never full")


@pytest.mark.slow
def test_what_was_acknowledged_survives_kill_9(site, tmp_path):
    with AsCommand(site, tmp_path / "data") as served:
        anna, key = served.join("Anna"), served.key
        for n in range(40):
            put(anna, f"task{n}", f"x = {n}")
        for n in range(40, 80):  # it dies in the middle of these
            anna.send("work.put", piece=f"answer/task{n}", record=answer(("?", "failed")))
        served.restart()
        anna = served.again(anna)
        sources = [anna.ask("work.get", piece=f"answer/task{n}")["source"] for n in range(40)]
        assert (sources, served.key) == ([f"x = {n}" for n in range(40)], key)


def test_a_full_disk_is_reported_and_loses_nothing(served):
    anna, teacher = served.join("Anna"), served.teacher()
    served.inside(lambda room: room.store.read("PRAGMA max_page_count = 60"))
    kept, refusal = fill_up(anna)
    assert refusal.key == "live.not_kept" and str(served.data) not in refusal.text
    assert "The disk is full" in teacher.until("roll", lambda roll: roll["trouble"])["trouble"]
    assert stored(served, anna, f"task{kept}") is None

    served.inside(lambda room: room.store.read("PRAGMA max_page_count = 10000"))
    put(anna, "later")
    teacher.until("roll", lambda roll: not roll["trouble"])
    served.restart()
    assert stored(served, anna, f"task{kept - 1}") == f"{kept - 1} " * 5000


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
def test_a_system_that_refuses_to_write_loses_nothing_either(site, tmp_path):
    import resource

    with AsCommand(site, tmp_path / "data") as served:
        anna, teacher = served.join("Anna"), served.teacher()
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (500_000, 500_000))
        kept, _ = fill_up(anna)
        assert "disk full" in teacher.until("roll", lambda roll: roll["trouble"])["trouble"]
        served.restart()
        assert kept and all(stored(served, anna, f"task{n}") for n in range(kept))


def test_a_removed_pupil_is_nowhere_in_the_folder(served):
    anna, bo = served.join("Annemette"), served.join("Bodil")
    put(anna, "reward", "secret_of_hers = 1")
    put(bo, "reward")
    served.teacher().ask("roll.remove", pupil=anna.id)
    data = b"".join(file.read_bytes() for file in served.data.iterdir())
    assert b"Annemette" not in data and b"secret_of_hers" not in data and b"Bodil" in data
    assert not served.again(anna).welcome["in"]


def newer(file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(f"PRAGMA application_id = {store.APPLICATION}; PRAGMA user_version = 99")


def foreign(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE recipes (name)")


def cut_off(file):
    store.Store(file).close()
    file.write_bytes(file.read_bytes()[:6000])


def scratched(file):
    """Past its list of tables, so that it opens."""
    with closing(store.Store(file)) as made:
        ((page,),) = made.read("SELECT rootpage FROM sqlite_master WHERE name = 'pupils'")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(bytes(4096))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer Fang tyven"),
        (foreign, "is not a class"),
        (lambda file: file.write_text("Kære dagbog" * 50), "is not a class"),
        (cut_off, "is damaged"),
        (scratched, "is damaged"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_left(site, tmp_path, make, cause):
    (tmp_path / "data").mkdir()
    make(file := tmp_path / "data" / "6b.sqlite3")
    before = file.read_bytes()
    with InThread(site, file.parent) as served:
        (unread,) = served.teacher().news["school"]["unread"]
        assert cause in unread and "6b.sqlite3" in unread and served.join("Anna").welcome["in"]
    assert file.read_bytes() == before


def test_a_second_server_keeps_off_the_same_folder(served):
    with pytest.raises(LiveError, match="kører allerede"):
        InThread(served.site, served.data)
    assert served.join("Anna").welcome["in"]


def test_a_class_can_be_moved_to_a_server_of_its_own(served, tmp_path):
    put(anna := served.join("Anna"), "reward")
    served.stop()
    (file,) = served.data.glob("*.sqlite3*")
    (tmp_path / "6b").mkdir()
    file.rename(tmp_path / "6b" / "6.b.sqlite3")
    with InThread(served.site, tmp_path / "6b") as own:
        assert stored(own, anna, "reward") == "x = 1" and own.key != served.key


def test_a_class_that_cannot_be_deleted_stays_on_the_list_and_goes_on(served, monkeypatch):
    put(anna := served.join("Anna"), "reward")
    (file,) = served.data.glob("*.sqlite3")

    def unlink(*_, **__):
        raise OSError(errno.EROFS, "read-only")

    with monkeypatch.context() as patch, pytest.raises(Refused, match="read-only"):
        patch.setattr(Path, "unlink", unlink)
        served.teacher().ask("school.delete", **{"class": file.stem})
    assert served.teacher().news["school"]["chosen"] == file.stem
    assert stored(served, anna, "reward") == "x = 1"


def test_the_only_class_stays_if_no_new_one_can_be_made(served, monkeypatch, tmp_path):
    anna, teacher = served.join("Anna"), served.teacher()
    monkeypatch.setattr(served.server.school, "folder", tmp_path / "unplugged")
    with pytest.raises(Refused):
        teacher.ask("school.delete", **{"class": teacher.news["school"]["chosen"]})
    assert served.again(anna).welcome["in"]
