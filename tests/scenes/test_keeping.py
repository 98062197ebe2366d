"""The screens save guesses and puzzles for whoever is working."""

from pressing import click, press, texts

import fangtyven as ft
from fangtyven.scenes import badges
from fangtyven.storage import progress, pupils
from fangtyven.tutor import link


def saved(pupil):
    return {name: outcome.right for name, outcome in pupil.scenes().items()}


def finished(screen):
    return "ft-finished" in screen._dom_classes


def solve_4a(screen):
    click(screen, "i2")
    click(screen, "k2")
    press(screen, "Hide it all")


def test_the_first_guess_is_saved_and_the_scene_goes_on_from_there():
    anna, screen = progress.switch_to("Anna"), ft.rule("5.3", "en")
    assert not finished(screen)
    yes, no = screen.guessing.buttons
    yes.click()
    no.click()  # a double tap
    assert "Not quite" in texts(screen)
    press(screen, "1")
    press(screen, "No")
    assert saved(anna) == {"5.3/1": False} and finished(screen)
    again = ft.rule("5.3", "en")
    assert again.number == 1 and finished(again) and "Rule" not in texts(again)


def test_the_page_hears_of_a_guess(monkeypatch):
    class Line(list):
        send, __hash__ = list.append, object.__hash__

    monkeypatch.setitem(link.PAGES, line := Line(), "")
    press(ft.rule("5.3", "en"), "No")
    assert line


def test_the_last_thing_in_a_chapter_hands_over_its_badge():
    anna = progress.switch_to("Anna")
    for number in "4.1", "4.2", "4.3":
        ft.rule(number, "en").guessing.buttons[0].click()
    screen = ft.puzzle("4a", "en")
    assert "4a" not in saved(anna)
    click(screen, "i2")
    assert saved(anna)["4a"] is False and not finished(screen) and "badge" not in texts(screen)
    press(screen, "Start again")
    solve_4a(screen)
    assert "badge for chapter 4" in texts(screen) and finished(screen) and badges.earned(anna) == [4]
    assert finished(ft.puzzle("4a", "en"))


def test_the_next_pupil_is_asked_afresh_but_a_first_name_keeps_its_guess():
    screen = ft.rule("5.3", "en")
    press(screen, "No")
    anna = progress.switch_to("Anna")
    link.announce()
    assert "Right!" in texts(screen) and saved(anna) == {"5.3/1": True}
    progress.switch_to("Bo")
    link.announce()
    assert "Right!" not in texts(screen) and screen.number == 0 and not finished(screen)


def test_after_a_break_the_scene_asks_whose_guess_it_was():
    bo, anna, screen = progress.switch_to("Bo"), progress.switch_to("Anna"), ft.rule("5.3", "en")
    pupils.write_record(pupils.root() / progress.SEEN, time=0)
    press(screen, "No")
    assert not saved(anna)
    press(screen, "Bo")
    assert saved(bo) == {"5.3/1": True} and not saved(anna)
    assert "Right!" in texts(screen) and "Anna" not in texts(screen)


def test_nothing_is_saved_under_nbval_or_for_a_scene_of_ones_own(monkeypatch, work_folder):
    own = ft.scene(
        "P...H", {"officer1": "d1"}, dice=1, moves="try walk officer1 e1", rule="5.3", lang="en"
    )
    press(own, "No")
    monkeypatch.setenv("FANGTYVEN_VALIDATE", "either")
    press(ft.rule("5.3", "en"), "No")
    solve_4a(ft.puzzle("4a", "en"))
    assert finished(own) and not (work_folder / "saved").exists()


def test_a_guess_that_cannot_be_saved_still_gets_its_answer(work_folder):
    (work_folder / "saved").write_text("in the way")
    screen = ft.rule("5.3", "en")
    press(screen, "No")
    assert "Right!" in texts(screen) and "not saved" in texts(screen) and screen.failure is None
