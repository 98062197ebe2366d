"""Tiny towns and positions for the tests of the core."""

from pathlib import Path

import fangtyven as ft

DATA = Path(__file__).parent / "data"

#   abcdefghijk
# 9 ##T###H##B#
# 8 #.........#
# 7 #.#B#.#G#.S
# 6 H.........#     red tram b6-j6, stops b6 f6 j6
# 5 #.#P#.#A#.#     blue tram b8-f8-f2, stops c8 f6 f2
# 4 #.###.....#
# 3 #.O##.##B.#
# 2 #.........H
# 1 #G#F####T##
TESTBY = ft.Board.load(DATA / "testby.toml")


def town(*rows, extra=""):
    return ft.Board.parse('name = "Test"\nmap = """\n' + "\n".join(rows) + '\n"""\n' + extra)


def game_at(player="police", board=TESTBY, thieves=2, settings=None, **pieces):
    """A game where `player` is to roll. A thief is given as a square, or as a dict of fields."""
    game = ft.Game(board, thieves=thieves, seed=1, **(settings or {}))
    for _ in range(thieves):
        game.play(game.legal_moves()[0])
    state = game.state._replace(player=player, car_from=pieces.pop("car_from", ""))
    for name, facts in pieces.items():
        if name.startswith("thief"):
            facts = {"square": facts} if isinstance(facts, str) else facts
            state = state.with_thief(state.thief(name)._replace(**facts))
        else:
            state = state.with_police(name, facts)
    return ft.Game.from_position(state, seed=1)


def play(game, *moves):
    """Play the moves, and return the rules that the last one's events cite."""
    return [[event.rule for event in game.play(move)] for move in moves][-1]


def ends(game, piece):
    return {move.square for move in game.legal_moves() if move.piece == piece}


def refused(game, move):
    return game.why_not(move).rule


def robber(square, money=5000, **facts):
    return {"square": square, "money": money, "wanted": True, **facts}
