"""Games between two plain bots, whose results stay the same when the computer's players improve."""

from functools import lru_cache

from fangtyven.bots.players import play_out
from fangtyven.bots.view import View
from fangtyven.course.lesson12 import plain_bot
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.simulation.playing import Row, Tally, row

ROUNDS, LEFTOVER = 8, 50


def played(board: Board, thieves: int, seed: int) -> Row:
    game = Game(board, thieves, seed, ROUNDS, LEFTOVER)
    play_out(game, lambda state, moves: plain_bot(View(state), moves), watch=(tally := Tally()).note)
    return row(game, tally)


@lru_cache(maxsize=16)
def trials(board: Board, games: int, thieves: int = 1) -> tuple[Row, ...]:
    return tuple(played(board, thieves, seed) for seed in range(games))
