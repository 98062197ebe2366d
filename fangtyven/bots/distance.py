"""How far it is, in steps, for a thief, an officer or the car in a town with no other pieces."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from fangtyven.engine import movement, paths
from fangtyven.model.board import Board

FAR = 999  # stands in for the distance to a square that cannot be reached


@lru_cache(maxsize=256)
def squares(board: Board, *places: str) -> tuple[str, ...]:
    """`board.squares`, remembered: the bots ask at every move."""
    return board.squares(*places)


@lru_cache(maxsize=2048)
def steps_to(board: Board, goal: str, role: str = "thief") -> Mapping[str, int]:
    """The fewest steps to the goal from each square that has a way there.

    The role is "thief", "officer" or "car". It decides which buildings can be passed through.
    """
    return paths.distances(board, goal, movement.ground_for(board, role).no_passing)


@lru_cache(maxsize=512)
def steps_to_any(board: Board, goals: tuple[str, ...], role: str = "thief") -> Mapping[str, int]:
    """The fewest steps to the nearest of the goals, from every square. FAR if there is no way."""
    found = dict.fromkeys(board.places, FAR)
    for goal in goals:
        for square, steps in steps_to(board, goal, role).items():
            found[square] = min(found[square], steps)
    return found


def distance(board: Board, start: str, goal: str, role: str = "thief") -> int | None:
    """The fewest steps from one square to another. None if there is no way."""
    return steps_to(board, goal, role).get(start)


def nearest(board: Board, start: str, goals: Iterable[str], role: str = "thief") -> str | None:
    """The goal that is fewest steps away. None if none can be reached."""
    away = steps_to(board, start, role)
    return min((goal for goal in goals if goal in away), key=away.__getitem__, default=None)
