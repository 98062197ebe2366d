"""The cards, the settings behind "more", and coming back to a game."""

import json
import os
import subprocess
import sys
import time

import pytest
from pressing import click, press, texts
from towns import DATA, TESTBY

import fangtyven as ft
from fangtyven.match import lineup, shelf
from fangtyven.storage import progress

HIDEOUT = ft.recommended()["board"].squares("hideout")[0]


@pytest.mark.parametrize(
    ("card", "me", "bots"),
    [
        ("Be a thief", "thief1", {"police", "thief2"}),
        ("Be the police", "police", {"thief1", "thief2"}),
        ("Play together", "thief1", {"thief2"}),
    ],
)
def test_one_tap_starts_a_short_game(play, card, me, bots):
    app = play()
    app.start.rows.children[0].name.value = "  Åse "
    press(app, "More …")
    press(app, "← Back")  # and the name is still there
    press(app, card)
    game = app.table.game
    assert (game.board, game.rules.round_limit, game.player) == (ft.recommended(2)["board"], 20, me)
    assert (game.names, set(game.bots)) == ({me: "Åse"}, bots)


def test_a_pupil_who_has_given_a_name_need_not_type_it_for_their_first_game(play):
    progress.switch_to("Emma")
    press(app := play(), "Be a thief")
    assert app.table.game.names == {"thief1": "Emma"}


def test_a_figure_is_worn_saved_and_offered_again(play):
    app = play()
    picks = app.start.rows.children[0].figures
    picks["thief1"].value, picks["police"].value = "cat", "owl"
    assert app.start.people("police") == [lineup.Person("", "owl")]
    press(app, "Be a thief")
    worn = ft.Game.load(shelf.saved_games()[0]).figures
    assert worn == app.table.board.figures == {"thief1": "cat", "thief2": "frog"}  # usually the cat
    press(app, "New game")
    assert play().start.people("thief") == [lineup.Person("", "cat")]


def test_the_stored_game_with_figures_opens():
    game = ft.Game.load(DATA / "formats" / "game-3.json")
    assert (game.names["thief1"], game.figures["thief1"], game.moves_made) == ("Åse", "cat", 6)


def test_friends_play_together(play):
    app = play()
    for name in "Bo", "Cai", "Dina":
        press(app, "+ A friend")
        app.start.rows.children[-1].name.value = name
    press(app, "Play together")
    assert app.table.game.names == {"police": "Bo", "thief2": "Cai", "thief3": "Dina"}
    assert app.table.game.bots == {}


@pytest.mark.parametrize("friends", range(2, 6))
def test_the_cards_start_the_recommended_game(friends):
    game = lineup.quick_game("together", [lineup.Person()] * (friends + 1))
    assert game.start == ft.Game(**ft.recommended(friends, "short")).start


def test_the_cards_need_neither_the_canvas_nor_the_bots():
    slow = {"ipycanvas", "fangtyven.bots"}
    check = f"import sys, fangtyven as ft; ft.play(); print({slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).split()[-1] == "set()"


def test_every_setting_is_behind_more(play):
    press(app := play(lang=None), "Mere …")
    assert "Husregler" in texts(app)
    press(app, "3")
    app.setup.town.value, app.setup.short.value = "city", False
    app.setup.seats[1].name.value = "  Åse "
    app.setup.seats[2].kind.value = "hard"
    press(app, "Start!")
    game = app.table.game
    assert (game.board, game.state.round_limit) == (ft.Board.load("city"), None)
    assert game.names == {"thief1": "Åse"}
    assert game.bots == {"police": "easy", "thief2": "hard", "thief3": "easy"}

    press(app, "Nyt spil")
    assert app.start.people("thief")[0].name == "Åse"
    press(app, "Mere …")
    press(app, "Start!")
    new = app.table.game
    assert new is not game and (new.start, new.names, new.bots) == (game.start, game.names, game.bots)


@pytest.mark.parametrize("length", ["short", "full"])
@pytest.mark.parametrize("thieves", range(1, 6))
def test_the_settings_begin_with_the_fair_game_for_any_group(play, thieves, length):
    press(app := play(), "More …")
    press(app, str(thieves))
    app.setup.short.value = length == "short"
    assert "That is a fair game" in texts(app)
    press(app, "Start!")
    assert app.table.game.start == ft.Game(**ft.recommended(thieves, length)).start
    press(app, "New game")
    press(app, "Be a thief")
    assert app.table.game.start == ft.Game(**ft.recommended(2, "short")).start


def test_a_game_that_was_going_on_comes_back_by_itself(play):
    press(first := play(), "Be a thief")
    click(first, HIDEOUT)
    app = play()
    assert app.table.game.history == first.table.game.history
    press(app, "New game")
    assert "Be a thief" in texts(app) and "Be a thief" in texts(play())


@pytest.mark.parametrize("how", ["an hour ago", "Finish now", "New game"])
def test_any_other_is_offered_as_a_card(play, how):
    press(first := play(), "Be a thief")
    click(first, HIDEOUT)
    if how == "an hour ago":
        os.utime(shelf.saved_games()[0], (time.time() - 3600,) * 2)
    else:
        press(first, how)
    app = play()
    assert "Be a thief" in texts(app)
    press(app, "Go on playing")
    assert app.table.game.history == play().table.game.history == first.table.game.history


def test_a_new_game_never_overwrites_one(play):
    for name in "Friday", "friday", "../con?", "CON":
        press(app := play(TESTBY), "More …")
        app.setup.name.value = name
        press(app, "Start!")
        click(app, "g9")
    assert {file.stem for file in shelf.saved_games()} == {"Friday", "friday (2)", "con (2)", "CON (3)"}
    assert play().table.game.square_of("thief1") == "g9"


def test_two_windows_on_one_game_keep_both(play):
    click(play(ft.Game(TESTBY, thieves=3)), "a6")
    for app, square in zip((play(), play()), ["g9", "k2"], strict=True):
        click(app, square)
    assert {ft.Game.load(file).square_of("thief2") for file in shelf.saved_games()} == {"g9", "k2"}


def test_a_damaged_save_or_town_gets_a_message(play, work_folder):
    for path, text in ("games/a.json", json.dumps([])), ("towns/b.toml", 'name = "b"'):
        (work_folder / "saved" / path).parent.mkdir(parents=True)
        (work_folder / "saved" / path).write_text(text)
    press(app := play(), "More …")
    press(app, "Open")
    assert '"a.json" is not a saved game' in texts(app)
    app.setup.town.label = "b.toml"
    press(app, "Start!")
    assert 'The town has no "map"' in texts(app)
