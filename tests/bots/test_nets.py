"""The hard bot's quick reckoning, against the engine."""

import pytest
from bots.small_towns import town

import fangtyven as ft
from fangtyven import engine
from fangtyven.bots import hard
from fangtyven.bots.hard import nets
from fangtyven.engine import movement

PLAZA = town("H....B ...... .A..T. ...... ##P###", f5=1000)
COLUMN = town("H . . . . B . P", a3=1000)
TOWNS = [ft.Board.load("village"), ft.Board.load("harbour"), PLAZA, COLUMN]


@pytest.mark.parametrize("board", TOWNS, ids=["village", "harbour", "plaza", "column"])
@pytest.mark.parametrize(("role", "ticket"), [("thief", ""), ("thief", "train"), ("officer", "")])
def test_a_net_holds_every_landing_and_hardly_any_other(board, role, ticket):
    ground, number, true, false = movement.ground_for(board, role, ticket), nets.numbers(board), 0, 0
    for start in board.squares("street", "bank", "hideout", "station"):
        net = nets.spread(board, nets.net_of(ground, start, (1, 2, 3, 4, 5, 6), "", 0))
        for side in range(6):
            exact = {end for _, end in movement.reach(ground, start, side + 1, "", ()).endings}
            quick = {square for square in number if net[number[square]] >> side & 1}
            assert exact <= quick, (start, side + 1)
            true, false = true + len(exact), false + len(quick - exact)
    assert false < 0.1 * true


def test_the_best_move_is_the_one_that_is_worth_most():
    game = ft.Game("village", 2, seed=3, round_limit=12)
    while not game.over:
        moves = engine.legal_moves(game.state)
        worths, best = hard.worths(game.state, moves), hard.best_move(game.state, moves)
        assert worths[moves.index(best)] == max(worths)
        game.play(best)
