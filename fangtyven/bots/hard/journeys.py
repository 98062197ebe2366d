"""How many turns a thief needs, on average, to get somewhere in a town with no other pieces.

Steps alone mislead: a bank needs an exact roll, a hideout does not, and a tram crosses the town.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from fangtyven.bots.distance import FAR, steps_to_any
from fangtyven.engine import movement
from fangtyven.model.board import EXITS, Board
from fangtyven.model.state import Ride, Thief
from fangtyven.rules import setting_up, trams, walking

MEAN_ROLL = sum(walking.PIPS) / len(walking.PIPS)
SWEEPS = 12
NEVER = 99.0


class Journey(NamedTuple):
    """The average number of turns to a goal, from each square."""

    walked: Mapping[str, float]  # after a walk, which at a stop gives the right to ride
    rolling: Mapping[str, float]  # when the next move must be a roll


@lru_cache(maxsize=16)
def hops(board: Board, ticket: str) -> dict[str, list[list[str]]]:
    """Where each side of the die can take a thief from each square."""
    empty = setting_up.new_game(board, 1)._replace(police=())
    closed = movement.ground_for(board, "thief").closed
    found = {}
    for square in board.places:
        if square not in closed or square == board.station:
            thief = Thief("thief1", "in town", square, ticket=ticket)
            rolls = [movement.thief_moves(empty, thief, die) for die in walking.PIPS]
            found[square] = [[move.square for move in moves] or [square] for moves in rolls]
    return found


@lru_cache(maxsize=4096)
def bottlenecks(board: Board, ticket: str, start: str) -> list[dict[str, frozenset[str]]]:
    """For each side of the die and each square that it leads to: the squares on every route there."""
    ground = movement.ground_for(board, "thief", ticket)
    found: list[dict[str, frozenset[str]]] = []
    for die in walking.PIPS:
        ends: dict[str, frozenset[str]] = {}
        found.append(ends)
        for route in movement.routes(ground, start, die, set(ground.no_passing)):
            if (end := route[-1]) not in ground.closed:
                ends[end] = ends[end].intersection(route) if end in ends else frozenset(route[1:])
    return found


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
def journey(board: Board, goals: tuple[str, ...]) -> Journey:
    """Start from a guess by steps, and improve each square from those that it leads to."""
    place = board.places[goals[0]] if goals else ""
    table, steps = hops(board, place if place in EXITS else ""), steps_to_any(board, goals)
    rolling = {
        square: NEVER if away == FAR else away and 1 + away / MEAN_ROLL
        for square, away in steps.items()
    }
    walked = dict(rolling)
    nearest_first = sorted(
        (square for square in table if 0 < steps[square] < FAR), key=steps.__getitem__
    )
    for _ in range(SWEEPS):
        for square in nearest_first:
            best = [min(map(walked.__getitem__, ends)) for ends in table[square]]
            walked[square] = rolling[square] = 1 + fsum(best) / len(best)
            if square in board.stops:
                walked[square] = min(
                    rolling[square],
                    *(turns + rolling[end] for end, turns in by_tram(board, square).items()),
                )
    return Journey(walked, rolling)


def turns(board: Board, start: str, *goals: str) -> float:
    """The average number of turns from a square to the nearest of the goals."""
    return journey(board, goals).walked[start]
