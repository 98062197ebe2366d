"""Searching the streets: routes of an exact length, and distances."""

from collections.abc import Container, Iterator, Mapping
from functools import lru_cache

from fangtyven.model.board import Board

Route = tuple[str, ...]  # the start, then each square stepped on


def routes(
    board: Board,
    start: str,
    steps: int,
    no_passing: Container[str] = (),
    behind: str = "",
    any_roll: Container[str] = (),
) -> Iterator[Route]:
    """Rules 2.1 and 2.3: every route of exactly so many steps, with no square twice.

    A route may end on a square in `no_passing`, but not go on from it.
    Its first step is never onto the square `behind`. In `any_roll` it may end early.
    """
    neighbours = board.neighbours
    unfinished: list[Route] = [(start,)]
    while unfinished:
        route = unfinished.pop()
        last_step = len(route) == steps
        for step in neighbours[route[-1]]:
            if step in route or (step == behind and len(route) == 1):
                continue
            if last_step or step in any_roll:
                yield (*route, step)
            if not last_step and step not in no_passing:
                unfinished.append((*route, step))


def distances(board: Board, start: str, no_passing: Container[str] = ()) -> Mapping[str, int]:
    """The fewest steps from `start` to each square that can be reached."""
    found = {start: 0}
    queue = [start]
    for here in queue:
        if here == start or here not in no_passing:
            for step in board.neighbours[here]:
                if step not in found:
                    found[step] = found[here] + 1
                    queue.append(step)
    return found


@lru_cache(maxsize=1024)
def open_distances(board: Board, start: str) -> Mapping[str, int]:
    """Distances with nothing in the way. No piece can be quicker."""
    return distances(board, start)
