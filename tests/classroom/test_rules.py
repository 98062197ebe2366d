"""Guesses, puzzles and badges, in the teacher's overview and on the pupil's own page."""

import csv
import shutil

from pressing import press, texts
from towns import DATA

from fangtyven import tutor
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.storage import progress
from fangtyven.storage.handin import HandIn
from fangtyven.storage.outcomes import Outcome
from tests.classroom.hand_ins import at, folder_of, hand_in, passed

CHAPTER_4 = {"4.1/1": True, "4.2/1": True, "4.2/2": False, "4.3/1": True, "4a": True}


def guesses(name, scenes, minute=30):
    scenes = {scene: Outcome(right, at(1)) for scene, right in scenes.items()}
    return HandIn(name, {}, "en", at(minute), ids=(name,), scenes=scenes).text().encode()


def overview(folder, lesson=None):
    files = {
        "anna.json": guesses("Anna", CHAPTER_4),
        "anna-early.json": guesses("Anna", {"4.1/1": True}, minute=5),
        "bo.json": guesses("<Bo>", {"4.1/1": False, "4.2/2": False, "4a": False, "99.9/1": False}),
        "cy.json": hand_in("Cy", reward=passed()),
        "cut.json": b"{",
    }
    return Overview(Pile(folder_of(folder, files)), "en", lesson)


def test_the_rules_that_most_guessed_wrong_come_first(tmp_path):
    found = overview(tmp_path)
    wrong = [(one.rule, one.example, len(one.wrong), one.guessed) for one in found.rules.misjudged()]
    assert wrong == [("4.2", 2, 2, 2), ("4.1", 1, 1, 2)]
    page = found.html()
    assert "4.2 Past the police" in page and "2 of 2" in page and "<Bo>" not in page
    assert [pupil.name for pupil in found.pupils if not pupil.has_succeeded] == ["<Bo>"]


def test_the_spreadsheet_has_them_after_the_exercises_and_counts_none_as_one(tmp_path):
    head, *rows = csv.reader(overview(tmp_path).csv().splitlines())
    assert {len(row) for row in rows} == {len(head)}
    by_name = {row[0]: row for row in rows}
    assert head[-8:-4] == ["Badges", "Guesses", "Right guesses", "Puzzles solved"]
    assert by_name["Anna"][-8:-4] == ["1", "4", "3", "1"] and by_name["Anna"][2] == "0"
    assert by_name["Anna"][-3] == "1 of 2 guesses right"
    assert [by_name[name][-1] for name in ("Anna", "<Bo>", "Cy")] == ["solved", "tried", ""]
    assert "Badges" not in overview(tmp_path, lesson=6).csv()


def test_my_page_shows_badges_but_no_title_of_a_rule_that_is_still_to_guess(work_folder):
    page = tutor.my_page("en")
    page.load_file("a.json", (DATA / "formats/hand-in-3.json").read_bytes())
    shown = texts(page)
    assert "guesses and puzzles were loaded" in shown and "You have 1 of 10 badges" in shown
    assert "Past the police: 1 of 2 guesses right" in shown and "Puzzle 5a: tried" in shown
    assert "Thieves only" not in shown and "solved 0 of" in shown
    press(page, "Hand in")
    assert "your guesses and puzzles in it" in texts(page)
    saved = progress.current().scenes()
    (file,) = (work_folder / "saved").glob("*.json")
    assert Pile(shutil.copy(file, work_folder)).found[0].work.scenes == saved
