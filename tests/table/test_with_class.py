"""The play page of one pupil, whose line goes to a real server. The others are bare lines."""

import json
from random import Random

import pytest
from class_driver import InThread, tiny_site
from class_games import Player
from pressing import buttons, click, press, texts

from fangtyven.engine.game import Game
from fangtyven.live import limits, tables
from fangtyven.match import shelf
from fangtyven.ui.class_line import LINE, OFFLINE


class Page:
    """What relay.js does, but only when it is told to."""

    def __init__(self, caller):
        self.caller, self.outbox = caller, []
        self.send = self.outbox.append

    def pump(self):
        while True:
            sent, self.outbox[:] = self.outbox[:], []
            ids = {self.caller.send(each["do"], **each["facts"]): each["id"] for each in sent}
            self.caller.ask("ping")
            heard, self.caller.heard = self.caller.heard, []
            for message in map(json.loads, heard):
                if "news" in message or message["id"] in ids:
                    LINE.heard(message if "news" in message else message | {"id": ids[message["id"]]})
            if not self.outbox:
                return

    def connect(self, caller):
        self.caller = caller
        self.pump()
        LINE.heard({"news": "online", "state": True})
        self.pump()


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "CHANCE", Random(1))
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 0))
    with InThread(tiny_site(tmp_path / "site"), tmp_path / "data") as served:
        yield served


@pytest.fixture
def page(served, monkeypatch):
    page = Page(served.join("Anna"))
    for name, value in {"page": page, "news": {}, "waiting": {}}.items():
        monkeypatch.setattr(LINE, name, value)
    return page


@pytest.fixture
def table(served, page, play):
    """Anna's page as the first thief, Bo as the police and Carl as the other thief."""
    app = play()
    page.connect(page.caller)
    friends = [Player(served.join(name)) for name in ("<b>Bo", "Carl")]
    for text in "Play with the class", "Open a table":
        press(app, text)
        page.pump()
    for friend in friends:
        friend.ask("lobby.sit", table=LINE.news["games"]["id"])
    page.pump()
    press(app, "Start")
    page.pump()
    return app, *friends


def play_on(page, app, friends, until):
    while not until(game := app.table.game):
        if app.table.match.persons_turn:
            app.table.play(game.suggest("easy"))
        else:
            next(each for each in friends if each.table["you"] == game.player).move()
        page.pump()


def labels(app):
    return {button.description for button in buttons(app)}


def test_the_card_is_only_for_a_pupil_in_a_class_and_leads_to_the_open_tables(served, page, play):
    app, bo = play(), Player(served.join("Bo"))
    assert "Play with the class" not in labels(app) and not page.outbox
    page.connect(page.caller)
    press(app, "Play with the class")
    page.pump()
    bo.ask("lobby.open")
    page.caller.until("lobby")
    page.pump()
    press(app, "Sit down")
    page.pump()
    assert bo.table["names"] == {"police": "Anna", "thief1": "Bo"}
    for text in "Be a thief", "Leave the table", "← Back":
        press(app, text)
        page.pump()
    assert bo.table["names"] == {"thief1": "Bo"} and "Play together" in labels(app)


def test_a_whole_game_is_saved_once_with_only_my_name_and_the_group_goes_on(page, play, table):
    app, bo, carl = table
    assert "Your turn!" in texts(app) and not {"Real die", "Finish now", "Faster"} & labels(app)
    play_on(page, app, [bo, carl], lambda game: game.player == "police")
    click(app, "a1")
    assert "Wait for <b>Bo" in texts(app) and "It is not your turn." in texts(app)
    assert not shelf.saved_games()
    play_on(page, app, [bo, carl], lambda game: game.over)
    app.close()
    app = play()
    page.pump()
    (saved,) = map(Game.load, shelf.saved_games())
    assert saved.over and saved.names == {"thief1": "Anna"}
    assert [step.move for step in saved.history] == [step.move for step in bo.game.history]
    bo.do("wish", kind="again"), carl.do("wish", kind="again")
    page.pump()
    assert "<b>Bo wants to play again" in texts(app)
    press(app, "Watch it again")
    press(app, "← Back to the game")
    press(app, "Play again")
    page.pump()
    assert not app.table.game.history and app.table.game.names == bo.table["names"]


def test_undo_is_asked_for_and_answered(page, table):
    app, bo, carl = table
    play_on(page, app, [bo, carl], lambda game: game.player == "police")
    press(app, "Undo")
    page.pump()
    assert "Waiting for the others" in texts(app)
    bo.do("answer", by="thief1", yes=False)
    page.pump()
    assert "The move stands." in texts(app) and "Undo" not in labels(app)
    carl.do("wish", kind="undo"), bo.do("answer", by="thief2", yes=True)
    page.pump()
    press(app, "Yes")
    page.pump()
    assert app.table.game.moves_made == 1 and "The move was undone." in texts(app)


def test_a_tap_while_offline_is_said_to_be_lost_and_the_page_catches_up(served, page, table):
    app, bo, carl = table
    page.caller.close()
    LINE.heard({"news": "online", "state": False})
    click(app, app.table.choosing.squares()[0])
    LINE.heard({"id": page.outbox.pop()["id"], "error": OFFLINE})
    assert "No connection" in texts(app) and "did not get through" in texts(app)
    bo.until(lambda table: table["away"])
    bo.do("replace", player="thief1")
    bo.until(lambda table: table["turn"] == "thief2")
    for friend in carl, bo, bo:
        friend.move()
    page.connect(served.again(page.caller))
    assert app.table.game.moves_made == bo.table["at"][2] >= 4 and app.table.match.persons_turn
    assert "No connection" not in texts(app) and not bo.table["bots"]


def test_the_computer_takes_over_for_one_who_is_away_and_leaving_is_asked_about(page, table):
    app, bo, carl = table
    carl.ask("games.here", here=False)
    play_on(page, app, [], lambda game: game.moves_made)
    press(app, "Let the computer take over")
    page.pump()
    assert bo.table["bots"] == ["thief2"]
    press(app, "Leave")
    assert "Do you want to leave?" in texts(app) and not page.outbox
    press(app, "Leave the table")
    page.pump()
    assert "Open a table" in labels(app) and bo.table["bots"] == ["thief1", "thief2"]


def test_a_removed_pupil_is_not_left_waiting_for_the_class(page, table):
    for topic in "roll", "games", "online":  # as the page tells it
        LINE.heard({"news": topic, "state": None})
    assert "Play together" in labels(table[0]) and "No connection" not in texts(table[0])
