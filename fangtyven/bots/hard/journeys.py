"""How many turns a thief needs, on average, to get somewhere in a town with no other pieces.

Steps alone mislead: a bank needs an exact roll, a hideout does not, and a tram crosses the town.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from fangtyven.bots.distance import steps_to
from fangtyven.bots.hard.nets import landings
from fangtyven.model.board import EXITS, Board
from fangtyven.model.state import Ride
from fangtyven.rules import setting_up, trams, walking

MEAN_ROLL = sum(walking.PIPS) / len(walking.PIPS)
SWEEPS = 4
NEVER = 99.0


class Journey(NamedTuple):
    """The average number of turns to a goal, from each square."""

    walked: Mapping[str, float]  # after a walk, which at a stop gives the right to ride
    rolling: Mapping[str, float]  # when the next move must be a roll


@lru_cache(maxsize=4096)
def next_ride(board: Board, ride: Ride, square: str) -> Ride:
    """What the tram offers after this ride to this square."""
    return trams.get_off(setting_up.new_game(board, 1), ride, square, []).rides[-1]


@lru_cache(maxsize=1024)
def by_tram(board: Board, stop: str) -> dict[str, int]:
    """The squares that can be ridden to from a stop, and in how many turns."""
    ride = Ride("thief1", board.stops[stop])
    first = trams.destinations(ride)
    changes = [next_ride(board, ride, square) for square in first if square in board.stops]
    second = [square for change in changes for square in trams.destinations(change)]
    return dict.fromkeys(second, 2) | dict.fromkeys(first, 1)


@lru_cache(maxsize=512)
def journey(board: Board, goal: str) -> Journey:
    """Start from a guess by steps, and improve each square from those that it leads to."""
    ticket = board.places[goal] if board.places[goal] in EXITS else ""
    steps = steps_to(board, goal)
    rolling = dict.fromkeys(board.places, NEVER)
    rolling |= {square: away and 1.5 + away / MEAN_ROLL for square, away in steps.items()}
    walked = dict(rolling)
    nearest_first = [(square, landings(board, ticket, square)) for square in steps if square != goal]
    for _ in range(SWEEPS):
        for square, rolls in nearest_first:
            best = [min(map(walked.__getitem__, ends or [square])) for ends in rolls]
            walked[square] = rolling[square] = 1 + fsum(best) / len(best)
            if square in board.stops:
                rides = (turns + rolling[end] for end, turns in by_tram(board, square).items())
                walked[square] = min(rolling[square], *rides)
    return Journey(walked, rolling)
