"""Several pupils at one computer, and one pupil at several."""

import time

import pytest
from pressing import texts

from fangtyven import tutor
from fangtyven.storage import answers, handin, progress, pupils
from fangtyven.storage.answers import Answer, Step
from fangtyven.tutor import library, link, magic
from tests.tutor.at_the_desk import (
    RIGHT,
    WRONG,
    give_name,
    handed_in,
    press,
    run,
    saved,
    take_a_break,
    tap,
    upload,
)

BOS_FIRST = "def reward(loot):\n    return 1000"
BOS_RIGHT = "def reward(loot):\n    return -(-loot // 5000) * 1000"


def sources(name):
    return [step.source for step in saved(name).steps if step.source]


@pytest.fixture
def anna():
    """She has solved the exercise."""
    pupil = progress.switch_to("Anna")
    run(RIGHT)
    return pupil


@pytest.fixture
def go_to(tmp_path, monkeypatch):
    return lambda computer: monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path / computer))


def test_work_done_under_the_wrong_name_is_moved_and_can_go_back(anna):
    panel = run(BOS_FIRST)
    press(panel, panel.hint)
    run(BOS_RIGHT)
    give_name(panel := run(BOS_RIGHT), "Bo")
    assert "Did you just work as Anna?" in texts(panel)
    tap(panel, "Move answers")
    tap(panel, "Bo", beside="All 4")
    assert sources("Anna") == []
    tap(panel, "Anna", beside=RIGHT)
    assert (sources("Anna"), sources("Bo")) == ([RIGHT], [BOS_FIRST, BOS_RIGHT])
    assert (saved("Anna").attempts, saved("Anna").hints, saved("Anna").mistakes) == (1, 0, {})
    assert (saved("Bo").attempts, saved("Bo").hints, tutor.answer("reward")) == (2, 1, BOS_RIGHT)


def test_two_who_wrote_the_same_code_both_keep_it(anna):
    give_name(panel := run(RIGHT), "Bo")
    tap(panel, "Move answers")
    for label in "Both", "Anna", "Both":
        tap(panel, label, beside=RIGHT)
    assert sources("Anna") == sources("Bo") == [RIGHT]


def test_an_earlier_hand_in_does_not_bring_moved_work_back(anna):
    panel = run(BOS_RIGHT)
    file = handed_in(page := tutor.my_page("en"))
    give_name(panel, "Bo")
    tap(panel, "Move answers")
    tap(panel, "Bo", beside=BOS_RIGHT)
    upload(page, file)
    assert progress.current() == anna and sources("Anna") == [RIGHT] and saved().attempts == 1


def test_a_cell_that_holds_anothers_code_is_not_saved_unless_claimed(anna):
    progress.switch_to("Bo")
    run(BOS_FIRST)
    panel = run(RIGHT)
    assert sources("Bo") == [BOS_FIRST]
    assert "code that Anna wrote" in texts(panel) and "return 1000" in panel.earlier.value
    tap(panel, "I wrote it myself")
    assert saved("Bo").solved and saved("Anna").solved and "Anna wrote" not in texts(panel)


def test_after_a_break_the_work_waits_for_a_name(anna):
    take_a_break()
    panel = run(BOS_FIRST)
    press(panel, panel.hint)
    assert "Who is working now?" in texts(panel) and "saved for" not in texts(panel)
    assert tutor.answer("reward") == BOS_FIRST
    give_name(panel, "Bo")
    assert (sources("Anna"), sources("Bo"), saved("Bo").hints) == ([RIGHT], [BOS_FIRST], 1)
    take_a_break()
    tap(run(WRONG), "Anna")
    assert sources("Anna") == [RIGHT, WRONG]


def test_work_that_nobody_owned_up_to_is_offered_and_not_given(anna):
    take_a_break()
    run(WRONG)
    take_a_break()
    give_name(page := tutor.my_page("en"), "Bo")
    assert saved("Bo") == Answer() and "answers with no name" in texts(page)
    tap(page, "Not you?")
    tap(page, "Anna")
    tap(page, "Move answers")
    page.who.moving.other.value = pupils.nobody()
    tap(page, "Anna", beside=WRONG)
    tap(page, "Done")
    assert sources("Anna") == [RIGHT, WRONG] and "no name" not in texts(page)


def test_a_corrected_name_keeps_the_work_and_the_id():
    ana = progress.switch_to("Ana")
    tap(panel := run(RIGHT), "Correct the spelling")
    give_name(panel, "Anna")
    assert [(pupil.name, pupil.ids) for pupil in pupils.everyone()] == [("Anna", ana.ids)]
    assert "solved 1 of" in texts(tutor.my_page("en")) and "saved for Anna" in texts(panel)


def test_a_name_that_is_taken_is_joined_only_on_a_yes(anna):
    progress.switch_to("Ana")
    tap(panel := run(WRONG), "Correct the spelling")
    give_name(panel, "anna")
    tap(panel, "No, that is somebody else")
    assert (sources("Anna"), sources("Ana")) == ([RIGHT], [WRONG]) and "last name" in texts(panel)
    give_name(panel, "Anna")
    tap(panel, "Yes, put my answers together")
    assert sources("Anna") == [RIGHT, WRONG] and len(pupils.everyone()) == 1


def test_another_annas_hand_in_is_kept_apart(go_to):
    go_to("hers")
    progress.switch_to("Anna")
    run(WRONG)
    file = handed_in(tutor.my_page("en"))
    go_to("ours")
    progress.switch_to("Anna")
    run(RIGHT)
    upload(page := tutor.my_page("en"), file)
    tap(page, "No, that is somebody else")
    upload(page, file)
    assert sorted(pupil.answer("reward").source for pupil in pupils.everyone()) == [RIGHT, WRONG]
    give_name(page, "Anna")
    assert "More than one here" in texts(page) and "Anna (2)" in texts(page)


def test_a_clock_that_is_set_back_changes_no_order(monkeypatch, go_to):
    progress.switch_to("Anna")
    run(WRONG)
    first, ahead = handed_in(page := tutor.my_page("en")), time.time_ns
    monkeypatch.setattr(answers.time, "time_ns", lambda: ahead() - 3600 * 10**9)
    run(BOS_FIRST)
    run(RIGHT)
    third = handed_in(page)
    for computer, files in (".", [first]), ("other", [third, first]), ("third", [first, third]):
        go_to(computer)
        for file in files:
            upload(page, file)
        assert sources("Anna") == [WRONG, BOS_FIRST, RIGHT]
        assert (saved().source, saved().attempts) == (RIGHT, 3)


def test_an_open_panel_does_nothing_for_a_name_that_it_does_not_show():
    nameless = run(WRONG)
    progress.switch_to("Anna")  # as another notebook does: these panels are not told
    annas, page = run(BOS_FIRST), tutor.my_page("en")
    progress.switch_to("Bo")
    for panel, button in (nameless, nameless.hint), (annas, annas.hint), (page, page.hand_in):
        press(panel, button)
        assert "saved for Bo" in texts(panel) and "press again" in texts(panel)
    assert saved("Bo") == Answer() and "base64" not in page.news.value
    press(nameless, nameless.hint)
    press(annas, annas.hint)
    assert (saved("Bo").hints, sources("Bo"), saved("Anna").hints) == (2, [], 0)
    assert handin.parse(handed_in(page), "bo.json").name == "Bo"


def test_the_panels_of_one_notebook_follow_a_switch_at_once(anna):
    panel, page = run(RIGHT), tutor.my_page("en")
    press(panel, panel.solution)
    handed_in(page)
    give_name(run("first = 2", "bags"), "Bo")
    assert "saved for Bo" in texts(panel) and "bags * 1000" not in panel.notes.value
    assert "solved 0 of" in texts(page) and "base64" not in page.news.value


def test_the_history_is_bounded_and_keeps_what_matters():
    first = [Step(RIGHT, "passed", order=0, sitting="anna"), Step(hints=2, order=1, sitting="anna")]
    answer = Answer().with_steps(first)
    for number in range(2, 200):
        status = "passed" if number == 50 else "failed"
        answer = answer.with_steps([Step(f"{number}" * number, status, order=number, sitting="bo")])
    assert (answer.attempts, answer.hints, answer.passed_source) == (199, 2, "50" * 50)
    assert len(answer.history) == answers.MOST_STEPS and answer.has(RIGHT)
    assert answer.merged(Answer().with_steps(first)) == answer


def test_a_hand_in_with_long_histories_still_fits():
    steps = [Step(f"{number:2}" * 500, "failed", order=number) for number in range(30)]
    work = handin.HandIn("Anna", {f"e{n}": Answer().with_steps(steps) for n in range(72)})
    answer = handin.parse(work.text().encode(), "anna.json").answers["e0"]
    assert (answer.source, answer.attempts) == (steps[-1].source, 30)


class Page:
    """A notebook in the browser, as far as the kernel can tell."""

    def __init__(self, *cells):
        self.cells, self.stamp = (
            {f"{n}": f"%%exercise reward\n{cell}" for n, cell in enumerate(cells)},
            "",
        )

    def stir(self, **answer):
        reply = link.reply({"stamp": self.stamp, "cells": self.cells, **answer})
        if turn := reply.get("turn"):
            self.cells, self.stamp = self.cells | turn["cells"], turn["stamp"]
        return reply.get("ask")

    @property
    def answers(self):
        return [magic.answer_in(cell) for cell in self.cells.values()]


def test_the_cells_show_the_answers_of_whoever_is_working(anna):
    starter = magic.answer_in(library.load("reward").cell("da"))
    page = Page(RIGHT, starter)
    assert not page.stir()
    page.cells["1"] = f"%%exercise reward\n{WRONG}"  # typed, and never run
    take_a_break()
    assert page.stir()["pupils"] == [(anna.folder.name, "Anna")] and page.answers == [RIGHT, WRONG]
    assert page.stir(name=" ")["trouble"] == "Skriv først dit navn."
    assert not page.stir(name="Bo") and page.answers == [starter, starter]
    page.cells["0"] = f"%%exercise reward\n{BOS_FIRST}"
    run(BOS_FIRST)
    page.stir(pupil=anna.folder.name)
    assert page.answers == [RIGHT, WRONG] and (saved().source, saved().attempts) == (RIGHT, 1)
    page.stir(name="Bo")
    assert page.answers == [BOS_FIRST, starter]


def test_code_of_no_known_pupil_stays_in_its_cell(anna, work_folder, monkeypatch):
    sent = Page(WRONG, RIGHT)
    progress.switch_to("Bo")
    take_a_break()
    assert not sent.stir() and (sent.answers, sent.stamp) == ([WRONG, RIGHT], "")
    (lessons := work_folder / "exercises" / "da").mkdir(parents=True)
    monkeypatch.chdir(lessons)
    sent.stir(name="Bo")
    assert sent.answers[0] == WRONG and sent.answers[1] != RIGHT


@pytest.mark.parametrize(
    "cell",
    ["%exercise reward\n{}", "{}\n%exercise reward", "% Exercise reward\n{}", "%%%exercise reward\n{}"],
)
def test_an_answer_under_one_percent_sign_is_checked_and_kept(cell):
    class Shell:
        def run_cell_magic(self, _magic, line, text):
            magic.run_cell(line, text)

    (code,) = magic.whole_cell(cell.format(RIGHT).splitlines(keepends=True))
    exec(code, {"get_ipython": Shell})
    assert (saved().source, saved().status) == (RIGHT, "passed")
