"""Searching the streets: routes of an exact length, and distances."""

from collections.abc import Container, Iterator, Mapping
from functools import lru_cache

from fangtyven.board import Board

Route = tuple[str, ...]  # the start, then each square stepped on


def routes(
    board: Board, start: str, steps: int, no_passing: Container[str] = (), behind: str = ""
) -> Iterator[Route]:
    """Rules 2.1 and 2.3: every route of exactly so many steps, with no square twice.

    A route may end on a square in `no_passing`, but not go on from it.
    Its first step is never onto the square `behind`.
    """
    neighbours = board.neighbours
    unfinished: list[Route] = [(start, step) for step in neighbours[start] if step != behind]
    while unfinished:
        route = unfinished.pop()
        if len(route) > steps:
            yield route
        elif route[-1] not in no_passing:
            for step in neighbours[route[-1]]:
                if step not in route:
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
