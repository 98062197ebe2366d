"""Guesses and puzzles that were made under the wrong name, or under none."""

import pytest
from pressing import texts

from fangtyven import tutor
from fangtyven.storage import handin, identity, progress, pupils
from fangtyven.storage.outcomes import Outcome
from tests.tutor.at_the_desk import give_name, handed_in, take_a_break, tap, upload


def rights(name):
    return {scene: outcome.right for scene, outcome in pupils.called(name)[0].scenes().items()}


def bo_begins_to_move():
    give_name(page := tutor.my_page("en"), "Bo")
    assert "Did you just work as Anna?" in texts(page)
    tap(page, "Move answers")
    return page


def test_they_are_moved_and_can_go_back():
    progress.switch_to("Anna")
    progress.note_scene("5.3/1", False)
    progress.note_scene("4a", True)
    page = bo_begins_to_move()
    tap(page, "Bo", beside="All 2")
    assert (rights("Anna"), rights("Bo")) == ({}, {"5.3/1": False, "4a": True})
    tap(page, "Anna", beside="5.3 Thieves only: guessed wrong in example 1")
    tap(page, "Both", beside="Puzzle 4a: solved")
    assert (rights("Anna"), rights("Bo")) == ({"5.3/1": False, "4a": True}, {"4a": True})


def test_an_earlier_hand_in_does_not_bring_them_back():
    anna = progress.switch_to("Anna")
    progress.note_scene("4a", True)
    file = handed_in(tutor.my_page("en"))
    tap(page := bo_begins_to_move(), "Bo", beside="4a")
    earlier, later = handin.parse(file, "a"), handin.parse(anna.work().text(), "b")
    assert not identity.joined(earlier, later).scenes  # as the teacher's overview has it
    assert identity.same_pupil(identity.renamed(later, "Anne"), earlier)
    upload(page, file)
    assert progress.current() == anna and not rights("Anna")


@pytest.mark.parametrize(
    ("second", "annas_is_right"), [("guessed wrong", False), ("guessed right", True)]
)
def test_no_guess_is_lost_when_both_have_one_at_the_example(second, annas_is_right):
    progress.switch_to("Bo").add_scenes({"5.3/1": Outcome(True, "2026-01-02T09:00:00+00:00")})
    progress.switch_to("Anna").add_scenes({"5.3/1": Outcome(False, "2026-01-01T09:00:00+00:00")})
    tap(page := bo_begins_to_move(), "Bo", beside="guessed wrong")
    tap(page, "Anna", beside=second)
    assert (rights("Anna"), rights("Bo")) == ({"5.3/1": annas_is_right}, {"5.3/1": not annas_is_right})


def test_guesses_that_nobody_owned_up_to_are_offered():
    progress.switch_to("Anna")
    take_a_break()
    progress.note_scene("1.1/1", True)
    take_a_break()
    tap(page := tutor.my_page("en"), "Anna")
    assert "answers with no name" in texts(page)
    tap(page, "Move answers")
    tap(page, "Anna", beside="guessed right")
    assert rights("Anna") == {"1.1/1": True} and not pupils.nobody().has_work()


def test_my_page_says_so_if_they_cannot_be_read():
    anna = progress.switch_to("Anna")
    assert "puzzles cannot be read" not in texts(tutor.my_page("en"))
    progress.note_scene("4a", True)
    file = handed_in(tutor.my_page("en"))
    (anna.folder / pupils.SCENES).write_text("{")
    page = tutor.my_page("en")
    assert "puzzles cannot be read" in texts(page)
    upload(page, file)
    assert rights("Anna") == {"4a": True} and "puzzles cannot be read" not in texts(page)
