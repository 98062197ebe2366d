"""The hard bot. Apart from where a thief starts, it makes the same move in the same position.

`journeys` counts turns, `long_game` and `short_game` string journeys into a `plan`, and `nets` tell
where the police can strike. The `thief` follows the plan around the nets; the `police` spoil it.
The weights in these files are rules of thumb, checked by letting the bots play each other.
Floats are added with `fsum`, since `sum` rounds differently from one Python to the next.
"""

from random import Random

from fangtyven.bots.hard import police, thief
from fangtyven.model.moves import Move
from fangtyven.model.state import State

WHIM = 0.3  # the share of a start's worth that a thief may pass up, so that games differ


def choose(state: State, moves: list[Move], rng: Random) -> Move:
    if state.phase == "start":
        return max(moves, key=lambda move: thief.start_worth(state, move) * rng.uniform(1 - WHIM, 1))
    return best_move(state, moves)


def best_move(state: State, moves: list[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    return police.choose(state, moves) if state.player == "police" else thief.choose(state, moves)


def worths(state: State, moves: list[Move]) -> list[float]:
    """What each move is worth to the player. Only those of one position can be compared."""
    if state.phase == "move" and state.player != "police" and len(moves) > 1:
        outlook = thief.Outlook(state, state.thief(state.player))
        return [outlook.worth(move) * outlook.safety(move.square) for move in moves]
    best = best_move(state, moves)
    return [float(move == best) for move in moves]
