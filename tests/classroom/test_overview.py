import csv
import io
import os
import shutil
import sys
import zipfile
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangtyven import Game
from fangtyven.classroom import ClassroomError, collecting
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.launch import cli
from fangtyven.storage import progress
from fangtyven.storage.answers import Answer, Step
from fangtyven.storage.handin import HandIn
from tests.classroom.hand_ins import RIGHT, WRONG, failed, folder_of, hand_in, passed, zipped
from tests.tutor.at_the_desk import FORMATS, run

ANNA = hand_in("Anna", reward=passed())


@pytest.fixture
def read(tmp_path):
    return lambda files, lang="en": Overview(Pile(folder_of(tmp_path / "in", files)), lang)


def names(overview):
    return [pupil.name for pupil in overview.pupils]


def causes(entries):
    return {file: cause.key for file, cause in entries}


def table(overview):
    text = overview.csv().removeprefix("\ufeff")
    return list(csv.DictReader(io.StringIO(text), delimiter=";" if overview.lang == "da" else ","))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids += [value for name, value in attributes if name == "id"]
        self.links |= {value for name, value in attributes if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


def test_the_grid_has_each_pupils_verdict(read):
    overview = read(
        {
            "1.json": hand_in("Åse", reward=passed(solution_seen=True)),
            "2.json": hand_in("Øjvind", reward=failed()),
            "3.json": hand_in("Ærø", bags=passed()),
            "4.json": hand_in("bo", reward=Answer(WRONG, "failed", passed_source=RIGHT)),
        }
    )
    column = overview.heading("reward")
    assert [(row["Pupil"], row[column]) for row in table(overview)] == [
        ("bo", "passed"),
        ("Ærø", "not started"),
        ("Øjvind", "not yet right"),
        ("Åse", "passed after seeing the solution"),
    ]
    assert {each.lesson for each in overview.columns} == {6}
    assert [pupil.stuck_on for pupil in overview.pupils] == [[], [], ["reward"], []]


def test_mistakes_are_counted_by_pupil(read):
    overview = read(
        {
            "a.json": hand_in("A", reward=failed(kind="printed", attempts=40)),
            "b.json": hand_in("B", reward=failed()),
            "c.json": hand_in("C", reward=passed(mistakes={"rounds_down": 1})),
        }
    )
    found = [(each.kind, each.met, [p.name for p in each.still]) for each in overview.common_mistakes()]
    assert found == [("rounds_down", 2, ["B"]), ("printed", 1, ["A"])]
    assert "pays only for each full 5000" in overview.html()
    assert overview.common_slips() == [(overview.mistake_name("reward", "printed"), 1)]


def test_one_lesson_alone(tmp_path):
    folder = folder_of(
        tmp_path, {"a.json": hand_in("A", reward=failed(), my_bot=passed(), own=passed())}
    )
    overview = Overview(Pile(folder), "en", lesson=11)
    assert {column.lesson for column in overview.columns} == {11}
    assert (overview.pupils[0].solved, overview.common_mistakes()) == (1, [])


def test_each_file_of_a_messy_folder_is_read_or_listed(read, tmp_path):
    Game("village").save(tmp_path / "game.json")
    overview = read(
        {
            "anna.json": ANNA,
            "anna (1).json": ANNA,
            "7b/Søren/svar.txt": hand_in("Søren").decode().encode("utf-16"),
            "all.zip": zipped(
                {"Bo/inner.zip": zipped({"bo.json": hand_in("Bo")}), "__MACOSX/._x": b"x"}
            ),
            "unnamed.json": hand_in(""),
            "empty.json": b"",
            "cut.json": ANNA[:90],
            "cut.zip": zipped({"a.json": ANNA})[:-30],
            "nothing.zip": zipped({}),
            "lesson.ipynb": b'{"nbformat": 4, "cells": []}' + b" " * 3_000_000,
            "essay.docx": zipped({"[Content_Types].xml": b"", "word/document.xml": b""}),
            "photo.jpg": b"\xff\xd8" * 1_500_000,
            "huge.json": b" " * 3_000_000,
            "game.json": (tmp_path / "game.json").read_bytes(),
            "class.7z": b"7z",
            "bzip.zip": zipped({"a.json": ANNA}, zipfile.ZIP_BZIP2),
            ".DS_Store": b"x",
        }
    )
    assert names(overview) == ["Anna", "Bo", "Søren", "unnamed"]
    assert causes(overview.repeats) == {"anna (1).json": "overview.copy"}
    assert causes(overview.skipped) == {
        "empty.json": "handin.empty",
        "cut.json": "handin.cut_off",
        "cut.zip": "overview.broken_zip",
        "nothing.zip": "handin.empty",
        "lesson.ipynb": "handin.notebook",
        "essay.docx": "handin.other",
        "photo.jpg": "handin.other",
        "huge.json": "file.too_large",
        "game.json": "handin.game",
        "class.7z": "overview.unpack",
        "bzip.zip/a.json": "overview.unpack",
    }
    page = Page(overview.html())
    assert all(file in page.text and cause.text("en") in page.text for file, cause in overview.skipped)
    assert len(table(overview)) == 4 + len(overview.skipped)


def test_a_later_hand_in_replaces_the_same_pupils_earlier_one(read):
    first = hand_in("Anna", 10, bags=passed(), reward=failed())
    second = hand_in("anna", 20, bags=passed(), reward=passed(minute=15, attempts=5))
    overview = read({"anna.json": second, "anna (1).json": first})
    assert [pupil.solved for pupil in overview.pupils] == [2]
    assert causes(overview.repeats) == {"anna (1).json": "overview.older"}


def test_two_pupils_with_one_name_keep_a_row_each(read):
    files = {
        "anna.json": hand_in("Anna", reward=failed(attempts=1)),
        "anna (1).json": hand_in("Anna", reward=passed(minute=9, attempts=3)),
        "third.json": hand_in("Anna (1)"),
    }
    overview = read(files)
    assert sorted(names(overview)) == ["Anna (1)", "Anna (2)", "Anna (3)"]
    assert [bool(row["Remark"]) for row in table(overview)] == [True, True, False]


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_danish_names_in_a_zip_that_does_not_say_its_encoding(read, encoding):
    name = "Søren Æå.json".encode(encoding)
    data = zipped({"x" * len(name): ANNA}).replace(b"x" * len(name), name)
    assert read({"a.zip": data}).pupils[0].file == "a.zip/Søren Æå.json"


def test_a_locked_or_damaged_member_does_not_stop_the_others(read):
    data = bytearray(zipped({"a.json": ANNA, "b.json": hand_in("Bo"), "c.json": hand_in("Cy")}, 0))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    overview = read({"x.zip": bytes(data).replace(b'"Bo"', b'"Xx"')})
    assert names(overview) == ["Cy"]
    assert list(causes(overview.skipped).values()) == ["overview.locked", "overview.broken_zip"]


@given(place=st.integers(0, 10**6), byte=st.integers(0, 255))
def test_any_damage_to_a_zip_is_read_or_listed(read, place, byte):
    data = bytearray(zipped({"a.json": ANNA}))
    data[-1 - place % 90] = byte  # its table of contents
    overview = read({"x.zip": bytes(data), "bo.json": hand_in("Bo")})
    assert "Bo" in names(overview)
    assert len(overview.pupils) + len(overview.skipped) == 2


def test_limits(read, monkeypatch):
    nested = ANNA
    for _ in range(collecting.MAX_ZIP_DEPTH + 1):
        nested = zipped({"z": nested})
    many = hand_in("Many", **{f"e{n}": Answer() for n in range(collecting.MAX_ANSWERS + 1)})
    files = {"deep.zip": nested, "many.json": many, "swells.zip": zipped({"a.json": b" " * 9_000_000})}
    assert causes(read(files).skipped) == {
        "deep.zip/z/z/z": "overview.deep_zip",
        "many.json": "overview.too_many_answers",
        "swells.zip/a.json": "file.too_large",
    }
    monkeypatch.setattr(collecting, "MAX_TOTAL_MB", 1)
    assert causes(read({}).skipped)["swells.zip/a.json"] == "overview.too_much"
    monkeypatch.setattr(collecting, "MAX_FILES", 5)
    with pytest.raises(ClassroomError, match=r"\b5\b"):
        read({f"{n}.json": ANNA for n in range(6)})


@pytest.mark.skipif(sys.platform == "win32", reason="links and pipes need Unix")
def test_links_and_pipes_neither_hang_nor_stop_it(read, tmp_path):
    folder = folder_of(tmp_path / "in", {"anna.json": ANNA})
    (folder / "circle").symlink_to(folder)
    (folder / "gone.json").symlink_to(folder / "nowhere")
    os.mkfifo(folder / "pipe.json")
    overview = read({})
    assert names(overview) == ["Anna"]
    assert list(causes(overview.skipped)) == ["gone.json", "pipe.json"]


@pytest.mark.parametrize("lang", ["da", "en"])
def test_names_and_code_stay_text_and_nothing_is_run(read, tmp_path, lang):
    markup = '"><script>alert(1)</script><img src=x>'
    code = f"\nopen({str(tmp_path / 'ran')!r}, 'w')  # </pre>{markup}"
    own = {"=1+1": passed(), markup: failed(kind=markup)}
    files = {"a.zip": zipped({markup: b"", "b": hand_in(markup, reward=failed(code), **own)})}
    overview = read(files | {"c.json": hand_in("=SUM(A1)")}, lang)
    page = Page(overview.html())
    assert not page.tags & {"script", "img"}
    assert code in page.text
    assert page.links - {"data:,"} <= {f"#{name}" for name in page.ids}
    assert len(page.ids) == len(set(page.ids))
    cells = [cell for row in table(overview) for cell in (*row, *row.values())]
    assert {"'=SUM(A1)", "'=1+1"} <= set(cells)
    assert not any(cell.startswith("=") for cell in cells)
    assert not (tmp_path / "ran").exists()


def test_the_command(tmp_path, capsys):
    folder = folder_of(tmp_path / "in", {"anna.json": ANNA, "tom.json": b""})
    command = ["overview", str(folder), "--out", str(folder / "o.html"), "--csv", str(folder / "o.csv")]
    for _ in range(2):  # the second time, its own output is in the folder
        assert cli.main(command) == 0
        assert "1 elev. 1 fil kunne ikke læses." in capsys.readouterr().out
    assert "elevens egen enhed" in (folder / "o.html").read_text(encoding="utf-8")
    assert (folder / "o.csv").read_bytes().startswith(b"\xef\xbb\xbfElev;")


def test_a_terminal_that_lacks_a_letter_does_not_stop_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(folder_of(tmp_path, {"anna.json": ANNA, "Søren.json": b""}))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert cli.main(["overview", "."]) == 0
    assert (tmp_path / "overblik.html").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["nowhere"], "no folder"),
        (["empty"], "no files"),
        (["in", "--lesson", "13"], "from 1 to 12"),
        (["in", "--out", "in/anna.json"], "ends in .html"),
        (["in", "--out", "nowhere/o.html"], "could not be saved"),
    ],
)
def test_the_command_names_what_is_wrong(tmp_path, monkeypatch, capsys, arguments, said):
    monkeypatch.chdir(folder_of(tmp_path, {"in/anna.json": ANNA}))
    (tmp_path / "empty").mkdir()
    assert cli.main(["overview", *arguments, "--lang", "en"]) == 1
    assert said in capsys.readouterr().err
    assert (tmp_path / "in/anna.json").read_bytes() == ANNA


def test_a_pupils_hand_ins_make_one_row_and_a_namesakes_another(read, tmp_path, monkeypatch):
    files = {}

    def hand_in_now():
        files[f"{len(files)}.json"] = progress.hand_in(progress.current(), "en").text().encode()

    for computer, answers in ("one", [WRONG, RIGHT]), ("two", [WRONG]):
        monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path / computer))
        progress.switch_to("Ana")
        hand_in_now()
        progress.rename(progress.current(), "Anna")
        for source in answers:
            run(source)
            hand_in_now()
    overview = read(files)
    rows = [(pupil.name, pupil.file, pupil.solved) for pupil in overview.pupils]
    assert rows == [("Anna (1)", "2.json", 1), ("Anna (2)", "4.json", 0)]
    assert list(causes(overview.repeats)) == ["0.json", "1.json", "3.json"]


def test_old_and_new_hand_ins_mix(read, work_folder):
    shutil.copytree(FORMATS / "progress-1", work_folder / "saved" / "progress")
    progress.rename(progress.switch_to("Åse"), "Åse B")
    run(WRONG)
    run("first = 2\nsecond = 1", "bags")
    files = {
        "old.json": (FORMATS / "hand-in-1.json").read_bytes(),
        "new.json": progress.hand_in(progress.current(), "da").text().encode(),
        "another.json": (FORMATS / "hand-in-2.json").read_bytes(),
    }
    overview = read(files)
    assert [(pupil.name, pupil.file) for pupil in overview.pupils] == [
        ("Åse", "another.json"),
        ("Åse B", "new.json"),
    ]
    assert causes(overview.repeats) == {"old.json": "overview.older"}


def test_a_pair_that_parts_with_one_file_gets_two_rows(read):
    def file(name, **answers):
        return HandIn(name, answers, ids=("pair",), former_names=("Anna og Bo",)).text().encode()

    files = {"a.json": file("Anna", reward=passed()), "b.json": file("Bo", reward=passed(attempts=2))}
    assert names(read(files)) == ["Anna", "Bo"]


def test_a_borrowed_file_under_a_new_name_does_not_hide_its_owner(read):
    lent = Answer().with_steps([Step(WRONG, "failed")])
    annas = lent.with_steps([Step(RIGHT, "passed", order=1)])
    bos = lent.with_steps([Step("1", "failed", order=1), Step(RIGHT, "passed", order=2)])
    files = {
        "a.json": HandIn("Anna", {"reward": annas}, ids=("one",)).text().encode(),
        "b.json": HandIn("Bo", {"reward": bos}, ids=("one",), former_names=("Anna",)).text().encode(),
    }
    assert names(read(files)) == ["Anna", "Bo"]


def test_an_answer_that_was_damaged_is_pointed_out(read):
    overview = read({"a.json": HandIn("Anna", {}, unreadable=("reward",)).text().encode()})
    assert "not in the file: 6.5 Pay the police" in table(overview)[0]["Remark"]
    assert "not in the file: 6.5 Pay the police" in Page(overview.html()).text
