"""Saved answers, the buttons under a cell, and the pupil's own page."""

import base64
import errno
import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from pressing import texts

from fangtyven import tutor
from fangtyven.storage import handin, pupils
from fangtyven.storage.answers import Answer, Step
from fangtyven.storage.handin import HandIn
from fangtyven.tutor import progress
from tests.tutor.at_the_desk import (
    FORMATS,
    RIGHT,
    STARTER,
    WRONG,
    give_name,
    handed_in,
    press,
    run,
    saved,
    tap,
    upload,
    visible,
)


def test_attempts_and_mistakes_are_counted_once_each():
    for source in STARTER, WRONG, WRONG + "  # again", "def reward(loot)", RIGHT:
        run(source)
    answer = saved()
    assert (answer.status, answer.source, answer.attempts) == ("passed", RIGHT, 3)
    assert answer.mistakes == {"rounds_down": 1, "missing_colon": 1}


def test_a_duplicated_or_reset_cell_loses_nothing():
    run(RIGHT)
    panel = run(STARTER)
    assert saved().source == RIGHT
    assert visible(panel.earlier) and "4999" in panel.earlier.value
    panel = run(WRONG)
    assert (saved().source, saved().solved, tutor.answer("reward")) == (WRONG, True, RIGHT)
    assert "4999" in panel.earlier.value and "return ..." in panel.starter.value


def test_hints_come_one_at_a_time_and_the_solution_only_after_an_attempt():
    panel = run(STARTER)
    for taken in 1, 2, 3:
        press(panel, panel.hint)
        assert panel.notes.value.count("Hint ") == saved().hints == taken
    assert not visible(panel.hint) and not visible(panel.solution)
    panel = run(WRONG)
    assert "Hint 3" in panel.notes.value and "bags * 1000" not in panel.notes.value
    press(panel, panel.shuffled)
    tap(panel, "Close")
    press(panel, panel.solution)
    assert "bags * 1000" in panel.notes.value and saved().solution_seen


def test_the_solution_needs_the_hints_first_but_is_free_after_passing():
    assert not visible(run(WRONG).solution)
    panel = run(RIGHT)
    press(panel, panel.solution)
    assert "bags * 1000" in panel.notes.value and not saved().solution_seen


def test_an_old_panel_does_not_undo_a_newer_answer():
    old = run(WRONG)
    run(RIGHT)
    press(old, old.hint)
    assert (saved().source, saved().hints, saved().attempts) == (RIGHT, 1, 2)


def test_work_from_before_the_name_goes_to_the_first_pupil_only():
    give_name(run(RIGHT), "  Åse ")
    assert progress.current().name == "Åse" and saved("A\u030aSE").solved
    assert progress.switch_to("Bo").answers() == {}
    assert [pupil.name for pupil in pupils.everyone()] == ["Bo", "Åse"]


def test_the_next_pupil_does_not_take_the_last_ones_answer():
    progress.switch_to("Anna")
    give_name(run(RIGHT), "Bo")
    assert saved("Anna").solved and saved("Bo") == Answer()


def test_an_answer_given_under_anothers_name_can_be_claimed():
    progress.switch_to("Anna")
    run(WRONG)
    annas = saved()
    panel = run(RIGHT)
    assert "Move answers" not in texts(panel)
    give_name(panel, "Bo")
    tap(panel, "Move answers")
    tap(panel, "Bo", beside=RIGHT)
    tap(panel, "Done")
    assert replace(saved("Anna"), moved=()) == annas and saved("Bo").solved
    assert "Move answers" not in texts(panel)


@pytest.mark.parametrize("name", ["../../x", "CON", "李", "<script>", "a" * 500, "Sören"])
def test_any_name_gets_a_folder_of_its_own(name):
    pupil = progress.switch_to(name)
    assert pupil.folder.parent == pupils.root()
    assert progress.current().name == name[:60]
    assert "<script>" not in run(WRONG).who.label.value
    assert pupil.folder != progress.switch_to("Søren").folder


def test_notebooks_that_save_at_once_keep_each_others_answers():
    progress.switch_to("Anna")

    def notebook(number):
        for attempt in range(10):
            progress.add(progress.current(), f"exercise{number}", [Step(f"{attempt}", "failed")])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(notebook, range(4)))
    assert [answer.attempts for answer in progress.current().answers().values()] == [10] * 4


def test_a_damaged_file_costs_one_exercise_and_is_kept():
    run("first = 2\nsecond = 1", "bags")
    file = progress.current().file("reward")
    file.write_text('{"format": "fangtyven pro')
    assert list(progress.current().answers()) == ["bags"]
    run(RIGHT)
    assert saved().solved
    assert [kept.read_text() for kept in file.parent.glob("*.damaged")] == ['{"format": "fangtyven pro']


def test_a_newer_file_is_left_alone():
    run(WRONG)
    file = progress.current().file("reward")
    file.write_text(text := json.dumps({"format": pupils.FORMAT, "version": 99}))
    assert "newer version" in run(RIGHT)._trouble.value
    assert file.read_text() == text


def test_help_still_works_when_nothing_can_be_saved(work_folder):
    (work_folder / "saved").write_text("a file in the way")
    panel = run(WRONG)
    assert "not saved" in panel._trouble.value
    press(panel, panel.hint)
    press(panel, panel.hint)
    assert "Hint 2" in panel.notes.value


def test_the_pupils_function_pays_the_police_in_the_picture():
    film = run(WRONG).film
    assert "Your function pays 2,000" in film.picture.value
    assert film.frames[-1][0] != run(RIGHT).film.frames[-1][0]
    film.go_to(0)
    assert "The thief has 12,000" in film.picture.value


def test_handing_in_and_going_on_elsewhere(work_folder):
    page = tutor.my_page("en")
    run(WRONG + "  # </pre><script>")
    press(page, page.hand_in)
    assert "name first" in page._trouble.value
    give_name(page, "Anna")
    assert "<script>" not in page.lessons.value
    run(RIGHT)  # in another notebook, after the page was drawn
    press(page, page.hand_in)
    data = base64.b64decode(re.search(r'base64,([^"]+)', page.news.value)[1])
    assert data == (work_folder / "saved" / "fangtyven-Anna.json").read_bytes()

    before = saved()
    shutil.rmtree(work_folder / "saved")
    for _ in range(2):
        upload(page, data)
        assert progress.current().name == "Anna" and saved() == before
    assert "solved 1 of" in page.lessons.value


def test_an_old_hand_in_file_does_not_undo_newer_work():
    progress.switch_to("Anna")
    run(RIGHT)
    old = Answer(WRONG, "failed", hints=2, attempts=1, time="2020-01-01T00:00:00+00:00")
    upload(page := tutor.my_page("en"), HandIn("anna", {"reward": old}).text().encode())
    tap(page, "Yes, put my answers together")
    assert (saved().source, saved().hints) == (RIGHT, 2)


@pytest.mark.parametrize(
    "data",
    [b"", b'{"nbformat": 4}', HandIn("Bo", {"a": Answer(hints=1), "../b": Answer()}).text().encode()],
)
def test_a_bad_upload_is_explained_and_changes_nothing(data, work_folder):
    page = tutor.my_page("en")
    upload(page, data)
    assert page._trouble.value and list(work_folder.iterdir()) == []


def test_the_stored_samples_still_open(work_folder):
    shutil.copytree(FORMATS / "progress-1", work_folder / "saved" / "progress")
    work = handin.read(FORMATS / "hand-in-1.json")
    assert progress.current().name == work.name == "Åse"
    assert progress.current().answers() == work.answers
    reward = work.answers["reward"]
    assert (reward.status, reward.attempts, reward.hints) == ("passed", 2, 1)
    assert (reward.mistakes, work.answers["bags"].mistake) == ({"rounds_down": 1}, "adds_first")


def test_version_1_progress_goes_on_with_a_history_and_an_id(work_folder):
    shutil.copytree(FORMATS / "progress-1", work_folder / "saved" / "progress")
    before, bags = saved(), progress.current().answer("bags")
    tap(run(WRONG), "Åse")
    work = handin.parse(handed_in(tutor.my_page("en")), "åse.json")
    reward = work.answers["reward"]
    assert (reward.source, reward.passed_source) == (WRONG, before.source)
    assert (reward.attempts, reward.hints, reward.mistakes) == (3, 1, {"rounds_down": 2})
    assert work.answers["bags"] == bags and len(work.ids) == 1 and len(pupils.everyone()) == 1


def test_the_version_2_samples_open(work_folder):
    shutil.copytree(FORMATS / "progress-2", work_folder / "saved" / "progress")
    work, pupil = handin.read(FORMATS / "hand-in-2.json"), progress.current()
    assert (pupil.name, pupil.former_names, pupil.ids) == ("Åse", ("Ase",), work.ids)
    assert pupil.answers() == work.answers
    reward = work.answers["reward"]
    assert [(step.source, step.hints) for step in reward.history] == [(WRONG, 0), ("", 1), (RIGHT, 0)]
    assert (reward.attempts, reward.mistakes, len(reward.moved)) == (2, {"rounds_down": 1}, 1)
    assert saved("Bo").mistake == "missing_colon"


def test_a_hand_in_with_no_answers_changes_nobody():
    progress.switch_to("Anna")
    upload(page := tutor.my_page("en"), HandIn("Bo", {"reward": Answer()}).text().encode())
    assert "has no answers" in texts(page) and "Welcome back" not in texts(page)
    assert [pupil.name for pupil in pupils.everyone()] == [progress.current().name] == ["Anna"]


def test_version_1_attempts_are_ordered_by_their_count_and_not_the_clock(work_folder):
    first = Answer(WRONG, "failed", attempts=1, time="2026-03-01T10:00:00+00:00")
    third = Answer(RIGHT, "passed", attempts=3, passed_source=RIGHT, time="2026-03-01T09:10:00+00:00")
    for both in first.merged(third), third.merged(first), third.merged(first).merged(first):
        assert (both.source, both.status, both.attempts) == (RIGHT, "passed", 3)


@pytest.mark.parametrize("keep", [0, 0.5])
def test_a_cut_off_file_is_shown_and_named_in_the_hand_in(keep):
    file = progress.switch_to("Anna").file("reward")
    run(RIGHT)
    whole = handed_in(page := tutor.my_page("en"))
    file.write_bytes(file.read_bytes()[: int(file.stat().st_size * keep)])
    assert handin.parse(handed_in(page), "anna.json").unreadable == ("reward",)
    assert "cannot be handed in: 6.5 Pay the police" in texts(page)
    assert "6.5 Pay the police: cannot be read" in page.lessons.value
    assert "earlier answers to this exercise cannot be read" in texts(run(WRONG))
    upload(page, whole)
    assert saved().solved and "cannot be" not in texts(page)


def test_a_pupil_whose_name_is_damaged_keeps_the_work():
    pupil = progress.switch_to("Anna")
    run(RIGHT)
    (pupil.folder / pupils.CARD).write_text("")
    assert handin.parse(handed_in(tutor.my_page("en")), "anna.json").answers["reward"].solved
    assert saved("Anna").solved


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_disk_that_refuses_is_named_and_the_work_can_still_be_handed_in(monkeypatch, code, cause):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    progress.switch_to("Anna")
    run("first = 2\nsecond = 1", "bags")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        panel, page = run(WRONG), tutor.my_page("en")
        assert list(handin.parse(handed_in(page), "anna.json").answers) == ["bags"]
        for said in texts(panel), texts(page):
            assert cause in said and "Nothing can be saved for Anna" in said and "are saved" not in said
    press(panel, panel.hint)
    assert (saved().source, saved().hints) == (WRONG, 1)
    assert "Answers are saved for Anna" in texts(panel) and cause not in texts(panel)
