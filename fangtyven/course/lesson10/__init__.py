"""Lesson 10, the shortest way: breadth-first search. Its notebook uses these names."""

from collections.abc import Iterable
from typing import Any

from fangtyven.art import marks, svg
from fangtyven.engine import movement
from fangtyven.scenes.reading import read_town

town = read_town(
    [
        "#H#######H#",
        "#.........#",
        "#.###.###.#",
        "#.#B......P",
        "#.###.#.###",
        "#.......#H#",
        "#######...#",
    ]
)
hideouts = list(town.squares("hideout"))

_closed = movement.ground_for(town, "thief").closed
neighbours = {
    here: [there for there in town.neighbours[here] if there not in _closed]
    for here in town.places
    if here not in _closed
}


def paint(squares: Iterable[str]) -> Any:
    """The town, with the squares numbered in the order that they come."""
    from IPython.display import SVG

    numbers = [marks.label(square, place) for place, square in enumerate(squares, 1)]
    return SVG(svg.board(town, numbers))  # type: ignore[no-untyped-call]
