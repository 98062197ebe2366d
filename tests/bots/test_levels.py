import os
import subprocess
import sys

import pytest
from bots.small_towns import CRAMPED, RING, played, position, positions, town

import fangtyven as ft
from fangtyven import bots
from fangtyven.bots.distance import distance, nearest
from fangtyven.bots.hard.outlook import outlook_of
from fangtyven.bots.hard.weights import FITTED
from fangtyven.model.errors import UserError
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.model.state import Thief
from fangtyven.simulation import tuning

ODD_TOWNS = {
    "no agency": town("#H#B#T# #.....# #.###.# #.....# ###P###", d5=2000),
    "no exit": town("#H#B#A# #.....# #.###.# #.....# ###P###", d5=2000),
    "only a plane, and small sums": town("#H#O#F# #.....# #.#A#.# #.....# ###P###", d5=1000),
    "exit cut off": town("#H#B#A##T #.....#.. #.###.#.. #.....### ###P#####", d5=2000),
    "a corridor": town("#B#A#T### H.......P", b2=5000),
    "a plaza": town("H....B ...... .A..T. ...... ##P###", f5=1_000_000),
    "cramped": CRAMPED,
}
NOTHING_TO_ROB = {
    "three squares": town("H.P"),
    "no banks": town("#H#A#T# #.....# #.###.# #.....# ###P###"),
    "hideout cut off": town("H.#.P ..#.B", e1=1000),
}


@pytest.mark.parametrize("name", ODD_TOWNS)
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_bots_bring_a_game_to_its_end_in_any_town(level, name):
    for seed, thieves in enumerate((1, 2, 5)):
        assert played(ODD_TOWNS[name], level, level, seed, thieves).over


@pytest.mark.parametrize("name", [*NOTHING_TO_ROB, *ODD_TOWNS])
def test_bots_and_hints_always_have_a_legal_move(name):
    for seed, level in enumerate(bots.LEVELS):
        game = ft.Game((NOTHING_TO_ROB | ODD_TOWNS)[name], 2, seed, 6, leftover_percent=50 * seed)
        for state in positions(game, level, level):
            hint = bots.hint(state)
            assert hint.move in game.legal_moves()
            assert hint.text("da") != hint.text("en")
        assert game.over


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_suggestion_is_repeatable_and_changes_nothing(level):
    game, twin = ft.Game(CRAMPED, 2, seed=4, round_limit=5), ft.Game(CRAMPED, 2, seed=4, round_limit=5)
    while not game.over:
        before, move = game.state, game.suggest(level)
        assert (game.suggest(level), game.state) == (move, before)
        assert game.play(move) == twin.play(move)  # the twin is never asked, and has the same dice


@pytest.mark.slow
def test_a_game_between_bots_is_the_same_in_every_process():
    code = (
        "import fangtyven as ft\n"
        "game = ft.Game('village', 3, seed=5, round_limit=25)\n"
        "while not game.over: print(game.play(game.suggest('hard')))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert b"robbery" in first


@pytest.mark.parametrize("level", ["clever", "", None, 3, ["hard"]])
def test_an_unknown_level_is_answered_with_the_known_ones(level):
    with pytest.raises(UserError, match="random, easy, hard"):
        ft.Game(RING).suggest(level)


def test_a_finished_game_has_no_suggestion_and_no_hint():
    game = played(RING, "random", "random", seed=1, round_limit=1)
    for ask in game.suggest, lambda: bots.hint(game.state):
        with pytest.raises(UserError, match="Spillet er slut"):
            ask()


@pytest.mark.parametrize("role", ["police", "thief"])
def test_each_level_does_better_than_the_one_below(role):
    def lead(level):
        sides = {"police": "easy", "thief": "easy", role: level}
        games = [
            played("village", **sides, seed=seed, thieves=3, rules=SHORT_GAME) for seed in range(16)
        ]
        wins = sum("police" in game.winners() for game in games)
        return wins if role == "police" else -wins

    assert lead("random") < lead("easy") < lead("hard")


def hard_move(state):
    return ft.Game.from_position(state, seed=1).suggest("hard")


def test_hard_police_do_not_keep_a_thief_shut_in_a_hideout():
    thief = {"square": "d5", "money": 5000}
    state = position(RING, "police", 3, {"car": "k2", "officer1": "d4"}, thief)
    assert hard_move(state).piece == "officer1"


def test_a_hard_thief_does_not_leave_with_too_little_to_win():
    thief = {"square": "m4", "money": 9000, "ticket": "train"}
    state = position(RING, "thief1", 2, {"car": "c2"}, thief)
    assert hard_move(state) == "walk thief1 n5"
    assert hard_move(state._replace(rewards=12_000)) != "walk thief1 n5"


def test_in_the_last_round_a_hard_thief_robs_under_the_nose_of_the_police():
    police = {"car": "l4", "officer1": "k4", "officer2": "m4"}
    state = position(RING, "thief1", 2, police, {"square": "i4"}, round=15, rules=SHORT_GAME)
    assert hard_move(state) == "walk thief1 j5"


def test_distances_respect_what_each_piece_may_pass_through():
    board = town("H...# #.#.# #.G.P #.#.# #...#")
    assert distance(board, "b3", "d3", "officer") == 2
    assert distance(board, "b3", "d3", "thief") == distance(board, "b3", "d3", "car") == 6
    assert distance(board, "b3", "a1") is None
    assert nearest(board, "b3", ["d3", "a5", "a1"]) == "a5"
    assert nearest(board, "b3", ["a1"]) is None


@pytest.mark.parametrize("richest", [1000, 2000, 3000, 4000, 7000])
@pytest.mark.parametrize("fare", [0, 1000, 50_000])
def test_a_hard_thief_makes_a_plan_with_any_sums(richest, fare):
    """Hiding small change here and there must not go round in circles."""
    harbour = ft.Board.load("harbour")
    board = tuning.Rung(richest, 0, ft.HouseRules()).town(harbour)
    game = ft.Game(board, 2, rules=ft.HouseRules(fare=lambda ticket: fare * (1 + (ticket == "plane"))))
    assert game.suggest("hard") in game.legal_moves()


def test_a_hard_thief_robs_again_and_again_to_afford_the_only_ticket():
    start = position(ODD_TOWNS["only a plane, and small sums"], "thief1", thief={"square": "b5"})
    game = ft.Game.from_position(start._replace(police=()), seed=1)
    list(positions(game, "hard", "hard", rounds=100))
    assert game.scores()["thief1"] > 0


def test_a_hard_thief_knows_that_robbing_the_till_makes_a_ticket_holder_catchable():
    state = position(RING, "thief1", 1, {"car": "k2"}, {"square": "j2", "ticket": "train"})
    state = state._replace(thieves=(*state.thieves, Thief("thief2", "in town", "d5", paid=1000)))
    assert outlook_of(state, state.thieves[0], FITTED).loss("j1") == 1
