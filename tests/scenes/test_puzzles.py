from fractions import Fraction
from functools import cache

import pytest

import fangtyven as ft
from fangtyven.model.errors import UserError
from fangtyven.scenes import building, puzzles
from fangtyven.text import rulebook, words

NAMES = list(building.stored("puzzles"))


def stored(name):
    arguments = dict(building.stored("puzzles")[name])
    assert set(arguments.pop("title")) == set(arguments.pop("text")) == set(words.LANGUAGES)
    dice, goal = arguments.pop("dice"), arguments.pop("goal")
    return puzzles.build(arguments, dice, goal)


def played(puzzle, choose):
    """Play a try to its end. Gives the verdict and the moves."""
    spot, moves = puzzle.start, []
    while not puzzle.verdict(spot):
        moves.append(choose(spot) if spot.state.player == puzzle.solver else puzzle.reply(spot))
        spot, _ = puzzle.after(spot, moves[-1])
    return puzzle.verdict(spot), moves


def test_every_chapter_has_one_or_two():
    chapters = [int(name[:-1]) for name in NAMES]
    assert all(chapters.count(chapter) in (1, 2) for chapter in rulebook.CHAPTERS)


@pytest.mark.parametrize("name", NAMES)
def test_the_solution_is_a_legal_game(name):
    puzzle = stored(name)
    verdict, moves = played(puzzle, puzzle.good_move)
    game = ft.Game.from_position(puzzle.start.state)
    for move in moves:
        game.play(move)
    assert verdict == "solved"
    assert puzzle.goal.met(puzzle.start.state, game.state)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_careless_play_fails_nine_times_in_ten(name):
    puzzle = stored(name)

    @cache
    def chance(spot):
        if verdict := puzzle.verdict(spot):
            return Fraction(verdict == "solved")
        moves = puzzle.moves(spot) if spot.state.player == puzzle.solver else [puzzle.reply(spot)]
        return sum(chance(puzzle.after(spot, move)[0]) for move in moves) / len(moves)

    assert 0 < chance(puzzle.start) <= Fraction(1, 10)


@pytest.mark.parametrize(
    ("name", "tempting"),
    [
        ("1a", "start a3"),
        ("6b", "walk officer2 g3"),
        ("7a", "drive e1 from e2"),
        ("9a", "buy train"),
    ],
)
def test_the_tempting_move_loses(name, tempting):
    puzzle = stored(name)

    def choose(spot):
        moves = puzzle.moves(spot)
        return next((move for move in moves if move == tempting), puzzle.good_move(spot) or moves[0])

    verdict, moves = played(puzzle, choose)
    assert tempting in moves
    assert verdict != "solved"


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"dice": [1], "goal": "money 10.000 kr"}, "cannot be solved"),
        ({"dice": [1], "goal": "reach e1"}, "solved before"),
        ({"dice": [1], "goal": "arrest"}, "money, hide"),
        ({"dice": [1], "goal": "money lots"}, "whole thousands"),
        ({"dice": {"police": [1]}, "goal": "win"}, "dice for thief1"),
        ({"dice": [6] * 8, "goal": "abroad 900000", "thieves": 5}, "too many possibilities"),
    ],
)
def test_a_bad_puzzle_names_the_cause(monkeypatch, arguments, told):
    monkeypatch.setattr(puzzles, "MOST_POSITIONS", 200)
    with pytest.raises(UserError) as caught:
        ft.puzzle("#P###H#\n.......\n.##B##.\n.......", {"thief1": "e1"}, **arguments)
    assert told in caught.value.text("en")


def test_an_unknown_puzzle_lists_the_known_ones():
    with pytest.raises(UserError, match="1a, 2a"):
        ft.puzzle("11z")
