"""Lesson 10, the shortest way: breadth-first search. Its notebook uses these names."""

from collections.abc import Iterable
from typing import Any

from fangtyven.art import marks, svg
from fangtyven.art import pieces as pieces
from fangtyven.art.shapes import Shape as Shape
from fangtyven.art.shapes import centre as centre
from fangtyven.art.shapes import put as put
from fangtyven.engine import movement
from fangtyven.engine.game import Game as Game
from fangtyven.model.errors import UserError as UserError
from fangtyven.model.state import State as State
from fangtyven.scenes.positions import position as position
from fangtyven.scenes.reading import read_town
from fangtyven.text.words import kroner as kroner
from fangtyven.text.words import number as number
from fangtyven.tutor import Bot as Bot
from fangtyven.tutor import Function as Function
from fangtyven.tutor import Mistake as Mistake
from fangtyven.tutor import Picture as Picture
from fangtyven.tutor import Prediction as Prediction
from fangtyven.tutor import Problem as Problem
from fangtyven.tutor import Run as Run
from fangtyven.tutor import Script as Script
from fangtyven.tutor import Text as Text
from fangtyven.tutor import walk as walk
from fangtyven.tutor.exercise import tidy as tidy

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
