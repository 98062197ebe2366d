"""The two first games, played by doing only what the table points at."""

import pytest
from pressing import buttons, click, press, tap, texts

import fangtyven as ft
from fangtyven.match import guided
from fangtyven.text import words

CARDS = {"thief": "Learn to be a thief", "police": "Learn to be the police"}
MET = {
    "thief": {"walk", "robbery", "hide", "ride", "ticket", "abroad"},
    "police": {"drive", "walk", "ride", "caught", "reward", "sentence", "telegram"},
}


def obey(app):
    table = app.table
    if table.target():
        click(app, table.target())
    elif table.board.die:
        tap(table.board, table.board.die.at)
    else:
        buttons(table.controls)[0].click()


@pytest.mark.parametrize("side", CARDS)
def test_the_child_wins_and_every_sentence_is_said_once(play, side):
    press(app := play(), CARDS[side])
    game, said = app.table.game, []
    while not game.over:
        said.append(app.table.match.line.sentence + "_pick" * app.table.picking)
        assert words.say(f"guided.{said[-1]}", "en") in texts(app.table.turn)
        obey(app)
    assert len(set(said)) == len(said) > 15
    assert game.winners() == [player for player in game.state.players if player not in game.bots]
    assert {event.kind for step in game.history for event in step.events} >= MET[side]

    press(app, "Play a real game")
    assert not app.table.guided and app.table.game.board == ft.recommended()["board"]
    assert ("police" in app.table.game.bots) == (side == "thief")


@pytest.mark.parametrize("side", CARDS)
def test_it_can_be_played_by_keyboard(play, side):
    press(app := play(), CARDS[side])
    for _ in range(2 * len(guided.script(side))):
        if not app.table.game.over:
            buttons(app.table.controls)[-1 if app.table.choosing.squares() else 0].click()
    assert app.table.game.over


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_the_sentences_are_short(lang):
    assert max(len(text.split()) for text in words.catalog("guided", lang).values()) <= 15


def test_a_tap_elsewhere_changes_nothing(play):
    press(app := play(), CARDS["thief"])
    click(app, "h9")  # a legal move, but not the prepared one
    assert "where the big arrow points" in texts(app) and not app.table.game.history


def test_it_comes_back_after_a_reload_and_can_be_skipped(play):
    press(first := play(), CARDS["police"])
    for _ in range(3):
        obey(first)
    app = play()
    assert texts(app.table.turn) == texts(first.table.turn)
    press(app, "Skip")
    assert "Be the police" in texts(app)
