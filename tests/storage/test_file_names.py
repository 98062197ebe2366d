"""What the table and the town editor save is found again by its name."""

import os

import pytest
from disks import CAUSES, refusing
from pressing import click, press, texts

import fangtyven as ft
from fangtyven import editor as town
from fangtyven.classroom import teacher
from fangtyven.storage.file_names import hand_in_name


def played(name):
    press(app := ft.play("village", lang="en"), "More …")
    press(app, "3")
    app.setup.name.value = name
    for seat in app.setup.seats:
        seat.kind.value = ""
    press(app, "Start!")
    move(app)
    return app


def move(app):
    click(app, app.table.game.legal_moves()[0].square)


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("friday", None),
        ("friday", "friday"),
        ("friday", "friday.json"),
        ("Friday", "fridaY.JSON"),
        ("Åse's game 2.0", "A\u030ase's game 2.0"),
    ],
)
def test_a_game_from_the_table_is_replayed(name, asked):
    played("monday")
    history = played(name).table.game.history
    assert history
    move(other := ft.play("monday"))
    os.utime(other.table.match.autosave.file, (1, 1))
    assert ft.replay(asked).recording.steps == tuple(history)


def test_a_name_that_is_taken_is_found_by_its_number():
    first, second = played("friday"), played("friday")
    move(second)
    assert ft.Game.load("friday").history == first.table.game.history
    assert ft.Game.load("Friday (2)").history == second.table.game.history


def test_a_game_goes_on_in_its_own_file_but_one_from_elsewhere_is_left_alone(tmp_path, monkeypatch):
    played("friday")
    move(app := ft.play("friday.json", "en"))
    assert 'Saved as "friday"' in texts(app) and len(ft.Game.load("friday").history) == 2
    monkeypatch.chdir(tmp_path)
    ft.Game("city").save("friday.json")
    move(app := ft.play("friday.json", "en"))
    assert app.table.game.board == ft.Board.load("city") and not ft.Game.load("friday.json").history


def test_a_town_from_the_editor_is_found_by_its_name():
    played("Roskilde")
    editor = town.draw("en")
    editor.name.value = "Roskilde"
    board = editor.finish()
    for name in "Roskilde.toml", "roskilde":
        assert ft.Board.load(name) == ft.Game(name).board == ft.play(name).town == board
        assert teacher.paper(name).town.value == board
    assert ft.play("Roskilde.json").table.game.history


@pytest.mark.parametrize("name", ["monday", "monday.json", "", "?", "*", "elsewhere/1.json", "x" * 300])
def test_a_name_that_nothing_has_finds_nothing(name):
    played("1")
    for ask in ft.replay, ft.play:
        with pytest.raises((ft.SaveError, ft.BoardError)):
            ask(name)


@pytest.mark.parametrize("cause", CAUSES)
def test_the_table_says_why_it_cannot_save_until_it_can(cause):
    app = played("friday")
    with refusing(cause):
        move(app)
    assert f"Not saved! {CAUSES[cause]}" in texts(app) and "Saved as" not in texts(app)
    assert len(ft.Game.load("friday").history) == 1
    move(app)
    assert "Not saved" not in texts(app) and ft.Game.load("friday").history == app.table.game.history


@pytest.mark.parametrize(
    ("pupil", "file"),
    [
        ("Anne - Marie", "fangtyven-Anne-Marie.json"),
        ("../李_2", "fangtyven-李_2.json"),
        ("🙂", "fangtyven.json"),
        ("a" * 60, f"fangtyven-{'a' * 60}.json"),
    ],
)
def test_a_hand_in_is_named_after_the_pupil(pupil, file):
    assert hand_in_name(pupil) == file
