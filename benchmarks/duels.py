"""Games between two ways of choosing, for the benchmarks that compare bots."""

from collections.abc import Callable
from random import Random

from fangtyven.bots.players import play_out
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.model.house_rules import PUBLISHED, SHORT_GAME, HouseRules
from fangtyven.model.moves import Move
from fangtyven.model.state import State

Bot = Callable[[State, list[Move], Random], Move]
LENGTHS = {"short": SHORT_GAME, "full": PUBLISHED}
GIVE_UP = 150  # rounds; the richest player then counts as the winner


def duel(board: Board, rules: HouseRules, thieves: int, police: Bot, thief: Bot, seed: int) -> Game:
    rng = Random(seed)

    def choose(state: State, moves: list[Move]) -> Move:
        return (police if state.player == "police" else thief)(state, moves, rng)

    return play_out(Game(board, thieves, seed, rules=rules), choose, GIVE_UP)


def police_win(game: Game) -> bool:
    scores = game.scores()
    return scores["police"] == max(scores.values())
