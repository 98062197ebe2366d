"""The hard bot: it shuns danger as a thief, and takes any arrest as the police."""

from random import Random

from fangtyven.bots import easy
from fangtyven.bots.danger import Threat, arrested_by
from fangtyven.moves import Move
from fangtyven.rules.arrest import catchable
from fangtyven.state import State


def choose(state: State, moves: list[Move], rng: Random) -> Move:
    if state.phase == "move" and state.player == "police":
        moves = [move for move in moves if arrested_by(state, move)] or moves
    elif state.phase == "move" and catchable(thief := state.thief(state.player)):
        threat = Threat(state, thief)
        moves = [move for move in moves if threat.rolls(move.square) < 3] or moves
    return easy.choose(state, moves, rng)
