from html import unescape

import pytest
from pressing import press, texts

from fangtyven import Board
from fangtyven.classroom import inbox, plans, teacher
from fangtyven.tutor import link
from tests.classroom.hand_ins import FIRST_MOVE, folder_of, hand_in, passed


def test_uploads_with_one_name_are_all_kept_until_cleared():
    screen = teacher.overview(lang="en")
    screen.take([("../a.json", hand_in(name)) for name in ("Anna", "Bo", "Anna")])
    assert len(list(inbox.folder().iterdir())) == 2
    assert "2 pupils." in teacher.overview(lang="en").page.value
    assert "Anna" not in repr(screen)
    screen.clear.click()
    assert inbox.folder().exists()
    screen.sure.children[1].click()
    assert not inbox.folder().exists() and "Anna" not in screen.page.value


def test_a_folder_of_the_teachers_own(tmp_path):
    screen = teacher.overview(folder_of(tmp_path / "7b", {"a.json": hand_in("Anna")}), "en")
    assert "1 pupil." in screen.page.value and "ft-hidden" in screen.clear._dom_classes
    assert "no folder" in teacher.overview(tmp_path / "7c", "en")._trouble.value


def test_a_live_classs_bots_are_no_files_to_read_again(monkeypatch):
    assert "Read the files again" in texts(teacher.tournament(lang="en"))
    monkeypatch.setattr(inbox, "LENT", [])
    inbox.lend({"a.json": hand_in("Anna", my_bot=passed(FIRST_MOVE)).decode()})
    screen = teacher.tournament(lang="en")
    assert "Anna" in screen.sources and "Read the files again" not in texts(screen)


@pytest.mark.slow
def test_a_bot_runs_only_when_it_is_ticked_and_the_button_is_pressed(tmp_path):
    for name in "Anna", "Bo":
        source = f"open({str(tmp_path / name)!r}, 'w').close()\n{FIRST_MOVE}"
        inbox.add(f"{name}.json", hand_in(name, my_bot=passed(source)))
    screen = teacher.tournament(lang="en")
    assert not (tmp_path / "Anna").exists()
    screen.entrants.children[1].value = False
    screen.start.click()
    assert (tmp_path / "Anna").exists() and not (tmp_path / "Bo").exists()
    assert screen.league.names == ["Anna", "Computer: easy"]
    screen.final.click()
    assert screen.failure is None


def test_every_choice_of_plans_and_paper_shows_a_page():
    screen = teacher.plans("da")
    for _, names in screen.choice.options:
        screen.choice.value = names
        assert unescape(screen.page.value).count('<section class="sheet') == len(names) + (
            "routes" in names
        )
    screen = teacher.paper(Board.load("city"), "da")
    screen.sheets.value = 4
    assert unescape(screen.page.value).count('<section class="sheet') == 6


@pytest.mark.parametrize("name", ["00", "06", "08-dice"])
def test_the_answers_are_not_even_sent_until_the_teacher_has_asked_twice(name):
    screen, plan = teacher.plans("en"), plans.load(name, "en")
    screen.choice.value = (name,)
    secrets = [plans.answer(exercise, "en").solution for exercise in plan.exercises]
    secrets += [max(text.split("`"), key=len) for text in (*plan.answer, plan.extra)]

    def shown():
        return [secret in unescape(unescape(screen.page.value)) for secret in secrets]

    press(screen, "Show the answers…")
    assert not any(shown())
    press(screen, "I am the teacher: show them")
    assert all(shown())
    press(screen, "Hide the answers")
    assert not any(shown())


def test_opening_the_tournaments_tab_again_ticks_no_new_code(monkeypatch):
    monkeypatch.setattr(link, "ADDRESS", "http://localhost:8888/")
    assert not teacher.tournament(lang="en").sources
    inbox.add("Anna.json", hand_in("Anna", my_bot=passed(FIRST_MOVE)))
    assert list(teacher.tournament(lang="en").ticked()) == ["Anna"]
    inbox.add("Bo.json", hand_in("Bo", my_bot=passed(FIRST_MOVE + " # mine")))
    screen = teacher.tournament(lang="en")
    assert list(screen.sources) == ["Anna", "Bo"] and list(screen.ticked()) == ["Anna"]
