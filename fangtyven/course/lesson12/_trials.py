"""Games between two plain bots, whose results stay the same when the computer's players improve."""

from collections.abc import Mapping
from functools import lru_cache

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.view import View
from fangtyven.course.lesson12 import plain_bot
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.simulation.playing import Row, row

ROUNDS, LEFTOVER = 8, 50


def played(board: Board, thieves: int, seed: int) -> Row:
    game = Game(board, thieves, seed, ROUNDS, LEFTOVER)
    while not game.over:
        moves = game.legal_moves()
        game.play(moves[0] if len(moves) == 1 else plain_bot(View(game.state), moves))
    return row(game)


@lru_cache(maxsize=16)
def trials(board: Board, games: int, thieves: int = 1) -> tuple[Row, ...]:
    return tuple(played(board, thieves, seed) for seed in range(games))


def heat(counts: Mapping[str, int]) -> list[Shape]:
    most = max(counts.values(), default=0) or 1
    return [
        shape
        for square, count in counts.items()
        for shape in marks.shade(square, count / most) + marks.label(square, count)
    ]
