"""A match, with no widget and no real clock."""

import subprocess
import sys

import pytest
from towns import TESTBY, game_at

import fangtyven as ft
from fangtyven.match import shelf
from fangtyven.match.match import BOT_PAUSE, Match, View
from fangtyven.match.seats import Seats
from fangtyven.match.shelf import Autosave
from fangtyven.model.errors import UserError
from fangtyven.model.state import Thief

SHOWING = 2  # seconds for each move


class Watcher(View):
    """A view that takes notes, and a clock that moves only when it is told to."""

    def __init__(self, match):
        match.view = match.clock = self
        self.heard, self.faults, self.due, self.pauses = [], [], None, []

    def moved(self, step, fault):
        self.heard.append(step.move.kind)
        self.faults += [fault] if fault else []
        return SHOWING

    def changed(self):
        self.heard.append("changed")

    def saved(self):
        self.heard.append("saved")

    def later(self, seconds, action):
        self.due = action
        self.pauses.append(seconds)
        return True

    def cancel_later(self):
        self.due = None

    def tick(self):
        self.due()


def against(police="easy", rules=None, autosave=None):
    game, seats = ft.Game(TESTBY, thieves=1, seed=1, rules=rules), Seats({"police": police})
    game.bots["police"] = seats.wish_for("police")
    return Match(game, seats, autosave)


def test_it_loads_no_widgets_and_no_event_loop():
    check = "import sys, fangtyven.match.match; print({'ipywidgets', 'asyncio'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_a_bot_moves_when_the_move_before_has_been_shown():
    watcher = Watcher(match := against())
    match.play("start a6")
    assert (watcher.heard, watcher.pauses) == (["start"], [SHOWING + BOT_PAUSE])
    watcher.tick()
    assert watcher.heard == ["start", "roll"] and not match.persons_turn
    watcher.tick()
    assert match.persons_turn and watcher.due is None


def test_hurried_bots_wait_less():
    watcher = Watcher(match := against())
    match.play("start a6")
    match.hurry()
    assert watcher.pauses[-1] == BOT_PAUSE / match.speed < BOT_PAUSE


def test_a_thief_who_is_abroad_skips_to_the_same_end():
    def abroad():
        start = game_at(settings={"round_limit": 40}).state
        game = ft.Game.from_position(start.with_thief(Thief("thief1", "abroad", money=5000)), seed=1)
        game.bots = {"police": "random", "thief2": "random"}
        return Match(game, autosave=Autosave("a"))

    (watched := abroad()).run()
    watcher = Watcher(match := abroad())
    assert match.only_watching and not against().only_watching
    match.skip_to_end()
    assert not match.ended, "the buttons get a turn in a long game"
    while watcher.due:
        watcher.tick()
    assert set(watcher.heard) == {"changed", "saved"}
    assert match.game.history == watched.game.history == ft.Game.load(match.autosave.file).history


def test_the_pace_does_not_change_the_game():
    def played(paced):
        game = ft.Game(TESTBY, seed=3, round_limit=5)
        game.bots = dict.fromkeys(game.state.players, "easy")
        match = Match(game)
        watcher = Watcher(match) if paced else None
        match.run()
        while paced and watcher.due:
            watcher.tick()
        assert game.over and not match.can_undo
        return game.history

    assert played(paced=True) == played(paced=False)


def test_nobody_moves_for_a_bot_or_after_a_stop():
    Watcher(match := against())
    match.play("start a6")
    with pytest.raises(UserError, match="computerens tur"):
        match.play("roll")
    match.stop()
    with pytest.raises(UserError, match="stoppet"):
        match.play("roll")
    assert len(match.game.history) == 1


def test_a_refused_move_is_neither_told_nor_saved():
    watcher = Watcher(match := against(autosave=Autosave("a")))
    with pytest.raises(ft.IllegalMove):
        match.play("start b6")
    assert watcher.heard == shelf.saved_games() == []


@pytest.mark.parametrize(
    ("hold", "go_on"), [(Match.pause, Match.run), (Match.stop, lambda m: m.stop(False))]
)
def test_the_bots_can_be_made_to_wait(hold, go_on):
    watcher = Watcher(match := against())
    match.play("start a6")
    hold(match)
    assert watcher.due is None
    go_on(match)
    watcher.tick()
    assert watcher.heard[-1] == "roll"


def test_undo_in_the_middle_of_a_bots_turn_calls_the_rest_off_and_is_saved():
    watcher = Watcher(match := against(autosave=Autosave("a")))
    match.play("start a6")
    watcher.tick()
    match.undo()
    assert watcher.heard == ["start", "saved", "roll", "saved", "changed", "saved"]
    assert watcher.due is None and match.game.history == ft.Game.load("a").history == []


def test_a_bots_own_first_moves_cannot_be_undone():
    game = game_at()
    game.bots["police"] = "easy"
    match = Match(game)
    match.run()
    match.undo()
    assert len(game.history) == 2 and not match.can_undo


def test_a_failed_save_is_known_until_one_works(work_folder):
    (work_folder / "saved").write_text("a file in the folder's place")
    match = against(autosave=Autosave("a"))
    match.play("start a6")
    assert isinstance(match.autosave.trouble, ft.SaveError) and match.persons_turn
    (work_folder / "saved").unlink()
    match.play("roll")
    assert match.autosave.trouble is None and ft.Game.load("a").state == match.game.state


def test_a_level_may_have_capitals_and_a_pupils_fault_is_told():
    assert against("Hard").game.bots == {"police": "hard"}
    watcher = Watcher(match := against("def bot(view, moves):\n    return moves[99]"))
    match.play("start a6")
    watcher.tick()
    watcher.tick()
    assert [fault.line for fault in watcher.faults] == [2] and match.persons_turn


def test_a_house_rule_that_fails_stops_the_bots_until_a_move_is_taken_back():
    watcher = Watcher(match := against(rules=ft.HouseRules(car_steps=lambda die: -1)))
    match.play("start a6")
    watcher.tick()
    match.run()
    assert match.trouble.name == "car_steps" and len(match.game.history) == 1
    assert watcher.heard == ["start", "changed"] and watcher.due is None
    match.undo()
    assert match.trouble is None and match.persons_turn


def test_a_game_without_its_functions_is_left_as_it_is():
    against(rules=ft.HouseRules(car_steps=lambda die: die), autosave=Autosave("a")).play("start a6")
    match = Match(ft.Game.load("a"))
    match.undo()
    match.stop(False)
    assert match.missing == ["car_steps"] and match.ended and len(match.game.history) == 3
