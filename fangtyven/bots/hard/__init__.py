"""The hard bot: a short expectimax over one evaluation, which the thieves raise and the police lower.

`plans` searches over errands, which take as long as `journeys` says, for a thief's hopes. `outlook`
sets those against the `nets` of squares that the police can reach. The `weights` are fitted by
self-play. Floats are added with `fsum`, since `sum` rounds differently between Pythons.
"""

from random import Random

from fangtyven.bots.hard import thief
from fangtyven.bots.hard.police import Hunt
from fangtyven.bots.hard.weights import FITTED, Weights
from fangtyven.model.moves import Move
from fangtyven.model.state import State

WHIM = 0.3  # the share of a start's worth that a thief may pass up, so that games differ


def choose(state: State, moves: list[Move], rng: Random, weights: Weights = FITTED) -> Move:
    """Apart from where a thief starts, the same position gives the same move."""
    if state.phase != "start":
        return best_move(state, moves, weights)
    found = [worth * rng.uniform(1 - WHIM, 1) for worth in worths(state, moves, weights)]
    return moves[found.index(max(found))]


def best_move(state: State, moves: list[Move], weights: Weights = FITTED) -> Move:
    found = worths(state, moves, weights, only_best=True)
    return moves[found.index(max(found))]


def worths(
    state: State, moves: list[Move], weights: Weights = FITTED, only_best: bool = False
) -> list[float]:
    """What each move is worth to the player. Only those of one position can be compared."""
    if len(moves) == 1:
        return [1]
    if state.player == "police":
        return list(map(Hunt(state, weights).worth, moves))
    return thief.worths(state, moves, weights, only_best)
