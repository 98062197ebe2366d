import random
from fractions import Fraction

import pytest

import fangtyven as ft
from fangtyven import bots, engine
from fangtyven.board import EXITS
from fangtyven.bots.danger import danger
from fangtyven.moves import PASS, WAIT, read_move

# So cramped that surrounding, trams, the agency and the telegraph all come up often.
CRAMPED = ft.Board.parse(
    '''
name = "Cramped"
map = """
#T#H#G#
#.....#
B.#A#.O
#.....#
#.P#B.#
"""
[loot]
a3 = 2000
g3 = 3000
e1 = 9000
[[tram]]
name = "red"
route = ["b4", "f4"]
stops = ["b4", "f4"]
[[tram]]
name = "blue"
route = ["f4", "f2", "e2"]
stops = ["f4", "e2"]
'''.replace("#.P#B.#", "##P#B.#")
)


def by_brute_force(state, name, square):
    """Put the thief there, let the other thieves stand still, and play every police move."""
    status = "waiting" if state.board.places[square] in EXITS else "in town"
    thief = state.thief(name)._replace(status=status, square=square, wanted=True, guard="", sentence=0)
    state = state.with_thief(thief)
    state, _ = engine.apply(state, PASS)
    while state.player not in ("police", ""):
        state, _ = engine.apply(state, WAIT if state.phase == "jail" else PASS)
    if state.phase == "over":
        return 0

    def catches(position):
        moves = [move for move in engine.legal_moves(position) if move != "roll"]
        return any(
            engine.apply(position, move)[0].thief(name).arrests > thief.arrests for move in moves
        )

    if catches(state):
        return 1
    rolled = [engine.apply(state, read_move(f"roll {die}"))[0] for die in range(1, 7)]
    return Fraction(sum(map(catches, rolled)), 6)


def thieves_turns(board, seed, **settings):
    game, rng = ft.Game(board, seed=seed, **settings), random.Random(seed)
    while not game.over:
        if game.player != "police" and game.state.phase in ("move", "jail"):
            yield game.state
        game.play(bots.choose("random", game.state, game.legal_moves(), rng))


@pytest.mark.parametrize("seed", range(6))
def test_danger_is_what_playing_every_police_move_gives(seed):
    states = list(thieves_turns(CRAMPED, seed, thieves=1 + seed % 3, round_limit=12))
    for state in states[::-2]:
        found = danger(state, state.player)
        assert found == {square: by_brute_force(state, state.player, square) for square in found}
