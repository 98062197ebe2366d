"""The lessons on chance, from a pupil's taps to their own page, a hand-in and the teacher's pages."""

import csv
import re
from html import unescape

import pytest
from pressing import press, texts

from fangtyven import chance, tutor
from fangtyven.classroom import plans, teacher
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.launch import cli
from fangtyven.scenes import badges
from fangtyven.storage import handin, progress
from fangtyven.text.words import LANGUAGES
from tests.classroom.hand_ins import folder_of


def works(name, *presses):
    pupil, screen = progress.switch_to(name), chance.step("jail-town", "en")
    for text in presses:
        press(screen, text)
    return progress.hand_in(pupil, "en").text().encode()


def test_the_overview_has_each_first_answer_and_the_classs_misconceptions(tmp_path):
    files = {
        "anna.json": works("Anna", "Thief 1", "Thief 2"),
        "bo.json": works("<Bo>", "Thief 1"),
        "cy.json": works("Cy", "Thief 2"),
    }
    progress.switch_to("Di")
    progress.note_scene("jail-next/1", False, "<i>", "<u>")
    progress.note_scene("later-step/1", False, "x", "y")  # of a later edition
    files["di.json"] = progress.hand_in(progress.current(), "en").text().encode()
    overview = Overview(Pile(folder_of(tmp_path / "in", files)), "en")
    assert overview.chances.thoughts()[0] == ("jail-town", '"A six is due"', ["<Bo>", "Anna"], 3)
    page = overview.html()
    assert not re.search("<Bo>|<i>|<u>", page) and 'id="rules"' not in page
    assert set(re.findall(r'href="#([\w-]+)"', page)) <= set(re.findall(r'id="([\w-]+)"', page))
    rows = csv.DictReader(overview.csv().lstrip("\ufeff").splitlines())
    assert {row["Pupil"]: row["2.6 In a real game"] for row in rows} == {
        "Anna": 'Thief 1 ("A six is due")',
        "<Bo>": 'Thief 1 ("A six is due"; not finished)',
        "Cy": "Thief 2",
        "Di": "",
    }


def test_the_overview_can_be_narrowed_to_one_lesson_on_chance(tmp_path):
    progress.switch_to("Anna")
    press(chance.step("bank-near", "en"), "Certain")
    anna = progress.current()
    press(chance.step("jail-town", "en"), "Thief 1")
    folder = folder_of(tmp_path / "in", {"anna.json": progress.hand_in(anna, "en").text().encode()})
    screen, shown = teacher.overview(folder, "en"), {}
    for name in "Chance 1", "Chance 2", "Chance 3", "Lesson 1":
        screen.lesson.label = name
        page = unescape(unescape(screen.page.value))
        shown[name] = [each in page for each in ("for certain", "six is due", 'id="chances"')]
    assert shown == {
        "Chance 1": [True, False, True],
        "Chance 2": [False, True, True],
        "Chance 3": [False, False, True],
        "Lesson 1": [False, False, False],
    }


def test_my_page_has_the_first_answer_and_a_hand_in_brings_it_to_another_computer(
    tmp_path, monkeypatch
):
    work = works("Anna", "Thief 1", "Thief 2")
    monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path / "other"))
    assert badges.done(progress.load(handin.parse(work, "anna.json"))) == {"jail-town"}
    page = texts(tutor.my_page("en"))
    assert "1 of 30 steps" in page and "In a real game: Thief 1 (not right at first)" in page
    assert "Your first answer: Thief 1" in texts(chance.step("jail-town", "en"))


def test_an_answer_under_the_wrong_name_can_be_moved():
    works("Anna", "Thief 1")
    bo, page = progress.switch_to("Bo"), tutor.my_page("en")
    press(page, "Move answers")
    assert "In a real game: Thief 1" in texts(page)
    press(page, "Bo")
    assert bo.scenes()["jail-town/1"].mistake == "due"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_engine_fills_the_plans_answers(lang):
    answers = " ".join(text for name in plans.names() for text in plans.load(name, lang).answer)
    assert "17, 31, 42, 52, 60" in answers and not re.search(r"\{[a-z]+-", answers)


def test_the_teacher_chooses_the_sheets(tmp_path):
    screen = teacher.paper(lang="da")
    for _, lessons in screen.lessons.options[1:]:
        screen.lessons.value = lessons
        assert unescape(screen.page.value).count('<section class="sheet') == len(lessons)
    assert cli.main(["paper", "--dice", "--lang", "en", "--out", str(tmp_path / "d.html")]) == 0
    assert "Where is it safe?" in (tmp_path / "d.html").read_text(encoding="utf-8")
